// The JSON of the Mythras Encounter Generator: a list of creatures, or a named party of them.
import { array, number, object, optional, record, string, union, unknown } from 'zod/mini';
import type { ExportFormat } from '../../method/index.ts';
import { combatStyle } from './skills.ts';

/** Each entry is an object with one name in it: `{ "Athletics": 52 }`. */
const named = array(record(string(), unknown()));
const creature = object({
  name: string(),
  stats: named,
  skills: named,
  combat_styles: optional(array(object({ name: string(), value: union([number(), string()]) }))),
});
const encounter = union([array(creature), object({ enemies: array(creature) }), creature]);

const percentage = (value: unknown): string => `${String(value).replace('%', '')}%`;

export const encounterGenerator: ExportFormat = {
  title: 'a Mythras Encounter Generator export',
  read(json) {
    const { data } = encounter.safeParse(json);
    if (!data) return undefined;
    return ('enemies' in data ? data.enemies : [data].flat()).map(
      ({ name, stats, skills, combat_styles = [] }) => ({
        name,
        values: [
          ...stats.flatMap(Object.entries).map(([trait, score]) => [trait, String(score)] as const),
          ...skills.flatMap(Object.entries).map(([skill, value]) => [skill, percentage(value)] as const),
          ...combat_styles.map((style) => [combatStyle(style.name), percentage(style.value)] as const),
        ],
      }),
    );
  },
};
