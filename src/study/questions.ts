// What each part of a study asks. The page and `oddsmith run` both go through here, so that they agree.
import {
  without,
  type Character,
  type Input,
  type Method,
  type Params,
  type System,
} from '../method/index.ts';
import { ratedSkills } from '../party/edit.ts';
import type { Member, Party } from '../party/party.ts';
import { sampleParty } from '../party/sample.ts';
import { sweepable } from '../report/axes.ts';
import {
  findMethod,
  findSystem,
  ratingSystem,
  takesRatings,
  type MethodRef,
} from '../catalogue/catalogue.ts';
import { memberOf, sheetOf } from '../party/skills.ts';
import { ladderParameters } from '../analysis/settings.ts';
import { EXAMPLE_MECHANICS } from '../catalogue/example-mechanics.ts';
import type { FairOptions } from '../analysis/fair.ts';
import { exampleRange } from '../analysis/typed-values.ts';
import { startingParams } from '../catalogue/starting-params.ts';
import type { SavedMechanic, Study } from './study.ts';
import type { TableOptions } from '../analysis/table.ts';

export interface Asked {
  readonly method: MethodRef;
  readonly params: Params;
}

export function oddsQuestion({ odds: { method, params }, mechanics }: Study): Asked {
  return { method, params: params ?? findMethod(method, mechanics).example };
}

export function compareQuestion({ compare, ladders }: Study): Study['compare'] & Pick<Study, 'ladders'> {
  return { ...compare, baseline: Math.min(compare.baseline, compare.series.length), ladders };
}

/** The study's party for a game, or else the game's sample. */
export function partyIn({ parties }: Study, system: System): Party {
  return parties[system.id] ?? (system.sheet ? sampleParty(system) : { characters: [] });
}

export function characterIn({ characters: { system, built } }: Study): Character {
  return built[system] ?? sheetOf(findSystem(system)).example;
}

export const SAMPLE_CHARACTER_NOTE = 'This is a sample character.';

/** Who is in the builder: one of the party, the character being built for it, or else the game's example. */
export function memberIn(study: Study): { member: Member; isInParty: boolean; isExample: boolean } {
  const { system, built, member: id } = study.characters;
  const member =
    id === undefined ? undefined : study.parties[system]?.characters.find((one) => one.id === id);
  return member
    ? { member, isInParty: true, isExample: false }
    : {
        member: memberOf(findSystem(system), characterIn(study)),
        isInParty: false,
        isExample: !(system in built),
      };
}

export const OPENING_MECHANIC: SavedMechanic = { ...EXAMPLE_MECHANICS[0]!, id: 'mechanic/1' };

/** The mechanic being edited; in a study that has none, an example. */
export function currentMechanic({ mechanics, mechanic: { id } }: Study): SavedMechanic {
  return mechanics.find((one) => one.id === id) ?? mechanics[0] ?? OPENING_MECHANIC;
}

/** The parameters that are scanned for a fair setting when the user has picked none. */
export const usualParametersToSet = (method: Method): string[] =>
  method.opponent ? [method.opponent] : ladderParameters(method.difficulty);

export interface FairQuestion extends Asked, FairOptions {
  readonly party: Party | undefined;
  readonly skill: string | undefined;
  readonly need: string;
  /** The parameters that the party fills. */
  readonly fromParty: readonly string[];
  /** Those, and the ones that are scanned. */
  readonly unset: readonly string[];
}

export function fairQuestion(study: Study): FairQuestion {
  const { difficulty: section, ladders } = study;
  const method = findMethod(section.method, study.mechanics);
  const party = section.forParty && takesRatings(method) ? partyIn(study, ratingSystem(method)) : undefined;
  const skills = party ? ratedSkills(ratingSystem(method).sheet, party) : [];
  const fromParty = party ? [...ladderParameters(method.skill), ...Object.values(method.group ?? {})] : [];
  const range = section.by === undefined ? usualParametersToSet(method) : [section.by];
  const unset = [...fromParty, ...range.filter((name) => method.parameters[name]?.type !== 'list')];
  const params = without({ ...startingParams(method), ...section.params }, unset);
  return {
    ...section,
    params,
    ladders,
    party,
    skill: skills.find((skill) => skill === section.skill) ?? skills[0],
    fromParty,
    unset,
  };
}

export interface TableQuestion extends TableOptions {
  readonly method: MethodRef;
  readonly terms: Input;
  readonly swept: readonly string[];
}

/** A fresh table for a method: skill down the side, and opponent or difficulty along the top. */
function startingSweeps(method: Method): Study['tables']['sweeps'] {
  const rungs = (name: string): string | undefined =>
    name === method.difficulty?.parameter
      ? [...new Set(method.difficulty.ladder.map((setting) => setting[name]))].join(',')
      : undefined;
  return sweepable(method)
    .slice(0, 2)
    .map((name) => ({ name, values: rungs(name) ?? exampleRange(method.parameters[name]!) }));
}

export function tableQuestion({ tables: section, simulation, mechanics }: Study): TableQuestion {
  const method = findMethod(section.method, mechanics);
  const usable = section.sweeps.filter(({ name }) => name in method.parameters);
  const sweeps = usable.length > 0 ? usable : startingSweeps(method);
  const swept = sweeps.map(({ name }) => name);
  const formulas = Object.entries(section.formulas).filter(
    ([name, text]) => text.trim() && name in method.parameters && !swept.includes(name),
  );
  const held = without({ ...startingParams(method), ...section.params }, [
    ...swept,
    ...formulas.map(([name]) => name),
  ]);
  const terms = {
    ...Object.fromEntries(sweeps.map(({ name, values }) => [name, values])),
    ...held,
    ...Object.fromEntries(formulas),
  };
  return {
    method: section.method,
    terms,
    swept,
    outcomes: section.outcomes,
    title: section.title,
    trials: method.exactOnly ? undefined : section.trials,
    seed: simulation.seed,
  };
}
