// Holds a well-shaped study to the games: its methods exist, and its values are ones that they take.
import { InputError } from '../dice/index.ts';
import { parameterName, pickName, readParams, type Params } from '../method/index.ts';
import { MOST_MEMBERS, type Party } from '../party/party.ts';
import { systems } from '../systems/index.ts';
import { findMethod, findSystem } from './catalogue.ts';
import { sheetOf, skillsOf } from './character-sheet.ts';
import { MOST_SERIES } from './compare.ts';
import { readLadders } from './ladders.ts';
import { readNumberFormat } from './numbers.ts';
import { MOST_MECHANICS } from './study-mechanics.ts';
import type { Study } from './study.ts';
import { readWidth } from './width.ts';

function bySystem<T>(
  ids: readonly string[],
  table: Readonly<Record<string, T>>,
  check: (id: string, value: T) => T,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(table).map(([typed, value]) => [pickName(typed, ids, 'game'), check(typed, value)]),
  );
}

const traitsFor = (id: string, traits: Params | undefined): Params | undefined =>
  traits && readParams({ id, parameters: sheetOf(findSystem(id)).traits }, traits);

function checkParty(id: string, party: Party): Party {
  if (party.characters.length > MOST_MEMBERS)
    throw new InputError(`A party can have at most ${MOST_MEMBERS} characters.`);
  return {
    ...party,
    characters: party.characters.map((member) => ({ ...member, traits: traitsFor(id, member.traits) })),
  };
}

/** Also turns values as people type them, such as `"65%"`, into the ones that controls show. */
export function checkStudy(study: Study): Study {
  const { mechanics } = study;
  const mechanicIds = new Set(mechanics.map((mechanic) => findMethod(mechanic).id));
  if (mechanicIds.size < mechanics.length || mechanics.length > MOST_MECHANICS)
    throw new InputError(`A study takes at most ${MOST_MECHANICS} mechanics, each with an id of its own.`);
  const ids = [...systems.map(({ id }) => id), ...mechanicIds];

  const checked = <Part extends { method: string; params?: Params | undefined }>(part: Part): Part => {
    const method = findMethod(part.method, mechanics);
    return { ...part, params: part.params && readParams(method, part.params) };
  };
  const { compare, convert, tables, characters } = study;
  if (compare.series.length === 0 || compare.series.length > MOST_SERIES)
    throw new InputError(`A comparison takes 1 to ${MOST_SERIES} series.`);
  readNumberFormat(study.output);
  readWidth(study.output.width);
  // A table keeps the names of variables that its program has lost, in case they come back.
  const named = (typed: string): string =>
    mechanicIds.has(tables.method) ? typed : parameterName(findMethod(tables.method), typed);

  return {
    ...study,
    odds: checked(study.odds),
    compare: { ...compare, series: compare.series.map(checked) },
    convert: {
      ...checked(convert),
      toParams: readParams(findMethod(convert.to, mechanics), convert.toParams),
    },
    balance: checked(study.balance),
    difficulty: checked(study.difficulty),
    tables: {
      ...checked(tables),
      sweeps: tables.sweeps.map(({ name, values }) => ({ name: named(name), values })),
      formulas: Object.fromEntries(
        Object.entries(tables.formulas).map(([name, text]) => [named(name), text]),
      ),
    },
    characters: {
      ...characters,
      system: pickName(characters.system, ids, 'game'),
      built: bySystem(ids, characters.built, (id, character) => {
        skillsOf(findSystem(id), character);
        return { ...character, traits: traitsFor(id, character.traits) };
      }),
    },
    parties: bySystem(ids, study.parties, checkParty),
    ladders: readLadders(study.ladders),
  };
}
