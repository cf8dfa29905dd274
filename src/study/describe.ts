// Says in a sentence what a change did, for Undo to show.
import { midSentence, quoted, spellOut } from '../base/index.ts';
import { findMethod } from '../catalogue/catalogue.ts';
import { isSame } from '../dice/index.ts';
import type { Input } from '../method/index.ts';
import { systemIn } from '../questions/declare/request.ts';
import type { Study } from './format.ts';
import { KINDS, LIST_NAMES, nameOf, thingsIn } from './kinds.ts';
import { SECTION_OPTIONS, SECTIONS, type Section } from './views.ts';

const MAX_VALUE_LENGTH = 24;

/** Fields that only group others, and would say nothing to the user. */
const GROUPINGS = [
  'steps',
  'fight',
  'foes',
  'members',
  'params',
  'characters',
  'skills',
  'traits',
  'training',
  'on',
  'add',
  'options',
];

interface Difference {
  readonly path: readonly string[];
  readonly from: unknown;
  readonly to: unknown;
}

const isObject = (value: unknown): value is Input => typeof value === 'object' && value !== null;

/** `hitPoints` is "hit points". A name that starts with a capital is the user's own. */
const inWords = (key: string): string =>
  /^[a-z]/.test(key) ? key.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`) : key;

/** The one value that differs, or else the part that holds all that do. An item of a list goes by its name. */
function differenceIn(from: unknown, to: unknown, path: readonly string[] = []): Difference {
  const [before, after] = [from ?? {}, to ?? {}];
  if (!isObject(before) || !isObject(after)) return { path, from, to };
  const keys = Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]));
  const key = keys[0];
  if (key === undefined || keys.length > 1) return { path, from, to };
  const { name } = (after[key] ?? before[key] ?? {}) as Input;
  const label = Array.isArray(after)
    ? typeof name === 'string'
      ? name
      : `number ${Number(key) + 1}`
    : inWords(key);
  return differenceIn(before[key], after[key], GROUPINGS.includes(label) ? path : [...path, label]);
}

function valueText(value: unknown): string | undefined {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text !== '' && text.length <= MAX_VALUE_LENGTH ? text : undefined;
}

/** "Changed Lock, grade from hard to easy". */
function differenceText(what: string, { from, to }: Difference): string {
  const [was, is] = [valueText(from), valueText(to)];
  if (to === undefined) return `Cleared ${what}`;
  if (is === undefined) return `Changed ${what}`;
  return was === undefined ? `Set ${what} to ${is}` : `Changed ${what} from ${was} to ${is}`;
}

function workChange(before: Study, after: Study): string | undefined {
  for (const list of LIST_NAMES.toReversed()) {
    const { noun } = KINDS[list];
    const [earlier, later] = [thingsIn(before, list), thingsIn(after, list)];
    const gone = earlier.find(({ id }) => !later.some((thing) => thing.id === id));
    if (gone) return `Deleted the ${noun} ${quoted(nameOf(list, gone))}`;
    const made = later.find(({ id }) => !earlier.some((thing) => thing.id === id));
    if (made) return `Made the ${noun} ${quoted(nameOf(list, made))}`;
  }
  for (const list of LIST_NAMES) {
    for (const thing of thingsIn(after, list)) {
      const old = thingsIn(before, list).find(({ id }) => id === thing.id)!;
      if (isSame(old, thing)) continue;
      const name = quoted(nameOf(list, thing));
      if (old.name !== thing.name) return `Renamed ${quoted(nameOf(list, old))} to ${name}`;
      // The order of a party's columns is written along with any edit.
      const difference = differenceIn(old, 'characters' in old ? { ...thing, skills: old.skills } : thing);
      const isPlain = difference.path.length > 0 && valueText(difference.to ?? difference.from) !== undefined;
      return isPlain
        ? `${differenceText(difference.path.join(', '), difference)} in ${name}`
        : `Edited ${name}`;
    }
  }
  if (!isSame(before.ladders, after.ladders)) return 'Changed a ladder';
  return before.name === after.name ? undefined : 'Renamed the study';
}

function settingChange(before: Study, after: Study, section: Section): string | undefined {
  const [earlier, later]: Input[] = [before[section], after[section]];
  const name = Object.keys(SECTION_OPTIONS[section]).find((one) => !isSame(earlier![one], later![one]));
  if (name === undefined) return undefined;
  const { label, control } = SECTION_OPTIONS[section][name]!;
  const methodIn = (option: string): ReturnType<typeof findMethod> =>
    findMethod(later![option] as string, { games: after.games });
  if (control?.kind === 'method') return `Chose ${methodIn(name).title}`;
  const difference = differenceIn(earlier![name], later![name]);
  const [parameter] = difference.path;
  if (control?.kind === 'params' && parameter)
    return differenceText(quoted(methodIn(control.of).parameters[parameter]?.label ?? parameter), difference);
  const what = quoted(label || spellOut(name));
  return parameter || control?.kind === 'proportion' ? `Changed ${what}` : differenceText(what, difference);
}

export function describeChange(before: Study, after: Study): string {
  const text =
    workChange(before, after) ??
    (before.game === after.game ? undefined : `Chose ${systemIn(after).title}`) ??
    SECTIONS.map((section) => settingChange(before, after, section)).find(Boolean);
  return `${text ?? 'Changed the settings'}.`;
}

/** "Undone: removed Ash." */
export const afterWord = (word: string, message: string): string => `${word}: ${midSentence(message)}`;
