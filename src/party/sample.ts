import { InputError } from '../dice/index.ts';
import { traitNamed, type System } from '../method/index.ts';
import type { Party } from './party.ts';

/** The party that a game ships, to try things on. */
export function sampleParty({ sheet, title }: System): Party {
  if (!sheet) throw new InputError(`${title} has no sample party.`);
  const { headings, rows } = sheet.sampleParty;
  return {
    skills: headings.filter((heading) => !traitNamed(sheet, heading)),
    characters: Object.entries(rows).map(([name, values]) => {
      const entries = (isTrait: boolean): Record<string, number> =>
        Object.fromEntries(
          headings.flatMap((heading, i) =>
            values[i] !== null && Boolean(traitNamed(sheet, heading)) === isTrait
              ? [[heading, values[i]!]]
              : [],
          ),
        );
      return { name, skills: entries(false), traits: entries(true) };
    }),
  };
}
