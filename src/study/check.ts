// Holds a well-shaped study to the games: its methods exist, and its values are ones that they take.
import { InputError } from '../dice/index.ts';
import { parameterName, pickName, readParams, readWhole, type Params, type System } from '../method/index.ts';
import { MAX_LUCK, MAX_MEMBERS, type Member, type Party } from '../party/party.ts';
import { systems } from '../systems/index.ts';
import { findMethod, findSystem } from '../catalogue/catalogue.ts';
import { memberOf, readTraining, readTraits, sheetOf } from '../party/skills.ts';
import { MAX_SERIES } from '../analysis/compare.ts';
import { readLadders } from '../catalogue/ladders.ts';
import { readNumberFormat } from '../report/numbers.ts';
import type { Study } from './study.ts';
import { readWidth } from '../report/width.ts';

export const MAX_MECHANICS = 20;

function bySystem<T>(
  ids: readonly string[],
  table: Readonly<Record<string, T>>,
  check: (id: string, value: T) => T,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(table).map(([typed, value]) => [pickName(typed, ids, 'game'), check(typed, value)]),
  );
}

function checkMember(system: System, member: Member): Member {
  const { traits, training, luck } = member;
  return {
    ...member,
    ...(traits && { traits: readTraits(system, traits) }),
    ...(training && { training: readTraining(sheetOf(system), training) }),
    ...(luck !== undefined && { luck: readWhole('luck', luck, 0, MAX_LUCK) }),
  };
}

function checkParty(system: System, party: Party): Party {
  if (party.characters.length > MAX_MEMBERS)
    throw new InputError(`A party can have at most ${MAX_MEMBERS} characters.`);
  return { ...party, characters: party.characters.map((member) => checkMember(system, member)) };
}

/** Also turns values as people type them, such as `"65%"`, into the ones that controls show. */
export function checkStudy(study: Study): Study {
  const { mechanics } = study;
  const mechanicIds = new Set(mechanics.map((mechanic) => findMethod(mechanic).id));
  if (mechanicIds.size < mechanics.length || mechanics.length > MAX_MECHANICS)
    throw new InputError(`A study takes at most ${MAX_MECHANICS} mechanics, each with an id of its own.`);
  const ids = [...systems.map(({ id }) => id), ...mechanicIds];

  const checked = <Part extends { method: string; params?: Params | undefined }>(part: Part): Part => {
    const method = findMethod(part.method, mechanics);
    return { ...part, params: part.params && readParams(method, part.params) };
  };
  const { compare, convert, tables, characters } = study;
  if (compare.series.length === 0 || compare.series.length > MAX_SERIES)
    throw new InputError(`A comparison takes 1 to ${MAX_SERIES} series.`);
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
        memberOf(findSystem(id), character);
        return { ...character, traits: character.traits && readTraits(findSystem(id), character.traits) };
      }),
    },
    parties: bySystem(ids, study.parties, (id, party) => checkParty(findSystem(id, mechanics), party)),
    ladders: readLadders(study.ladders),
  };
}
