// Two whole games on their ladders: what converting a party, a scene and a table have in common.
import { ladderRange, oddsAt } from '../../analysis/settings.ts';
import { findMethod, methodPhrase, systemOf, type MethodRef } from '../../catalogue/catalogue.ts';
import { onLadders, requireLadder, rungSetting } from '../../catalogue/ladders.ts';
import { canonicalJson, InputError, type Chance } from '../../dice/index.ts';
import {
  parametersPhrase,
  phrase,
  readParams,
  RUNGS,
  type DifficultyRung,
  type Input,
  type LadderEdits,
  type Params,
} from '../../method/index.ts';
import { fitTogether, type Check, type Task, type Together } from './joint.ts';
import type { Side } from './match.ts';
import type { ConvertRequest } from './question.ts';

export interface Games {
  readonly from: Side;
  readonly to: Side;
  /** Only the standard one, where either game has no difficulty. */
  readonly rungs: readonly DifficultyRung[];
  readonly ladders: LadderEdits;
}

function wholeGame(ref: MethodRef, values: Input): Side {
  const method = findMethod(ref);
  const given = readParams(method, values);
  if (systemOf(method).check !== method)
    throw new InputError(
      phrase`A party, a scene or a table goes between whole games, not ${methodPhrase(method)}.`,
    );
  requireLadder(method, 'skill');
  const set = onLadders(method).filter((name) => name in given);
  if (set.length > 0)
    throw new InputError(
      phrase`Every rating and difficulty is converted, so leave out ${parametersPhrase(method, set)}.`,
    );
  return { method, given };
}

export function gamesOf({ method, params, to: other, toParams, ladders }: ConvertRequest): Games {
  const [from, to] = [wholeGame(method, params), wholeGame(other, toParams)];
  return {
    from,
    to,
    ladders,
    rungs: from.method.difficulty && to.method.difficulty ? RUNGS.difficulty : ['standard'],
  };
}

/** A rating's chance at each rung. `params` hold the rating, and whatever else its character brings. */
export function chancesOf({ from, rungs, ladders }: Games, params: Params): Chance[] {
  return rungs.map((rung) => {
    const odds = oddsAt(from.method, params, rungSetting(from.method, 'difficulty', rung, ladders));
    if (!odds) throw new InputError('The game does not allow these values on every rung of its ladder.');
    return odds.success;
  });
}

/** The other game's rungs of difficulty, held where its ladder has them or free to move. */
export function ladderTasks({ to: { method, given }, rungs, ladders }: Games, areFree: boolean): Task[] {
  return rungs.map((rung) => {
    const start = rungSetting(method, 'difficulty', rung, ladders);
    const others =
      areFree && method.difficulty && rungs.length > 1 ? ladderRange(method, 'difficulty').settings : [];
    // An edited ladder may have a rung that is not among the settings.
    const isListed = others.some((setting) => canonicalJson(setting) === canonicalJson(start));
    return { method, given, start, settings: isListed ? others : [start, ...others] };
  });
}

export const ladderChecks = (curves: readonly (readonly Chance[])[], weight = 1): Check[] =>
  curves.flatMap((curve, rating) => curve.map((before, task) => ({ rating, task, before, weight })));

/** A party's sheet holds a rating as a number, so only those are offered. */
export const ratingsOf = ({ to: { method } }: Games): number[] =>
  ladderRange(method, 'skill')
    .settings.map((setting) => setting[method.skill!.parameter])
    .filter((rating) => typeof rating === 'number');

/** Each rating's own best match, with the difficulties as the ladders have them. */
export function ownMatches(games: Games, curves: readonly (readonly Chance[])[]): readonly number[] {
  const { method } = games.to;
  const middle = Number(rungSetting(method, 'skill', 'proficient', games.ladders)[method.skill!.parameter]);
  return fitTogether(
    ratingsOf(games),
    curves.map(() => middle),
    ladderTasks(games, false),
    ladderChecks(curves),
  ).ratings;
}

/** The ratings and the rungs of difficulty, fitted together. */
export function alongLadders(games: Games, curves: readonly (readonly Chance[])[]): Together {
  // A large party has the same few ratings many times over.
  const keys = curves.map((curve) => curve.map(({ fraction }) => fraction).join());
  const places = new Map([...new Set(keys)].map((key, i) => [key, i]));
  const [distinct, counts]: [(readonly Chance[])[], number[]] = [[], []];
  keys.forEach((key, i) => {
    const place = places.get(key)!;
    [distinct[place], counts[place]] = [curves[i]!, (counts[place] ?? 0) + 1];
  });
  const checks = ladderChecks(distinct).map((check) => ({ ...check, weight: counts[check.rating]! }));
  const { ratings, settings, after } = fitTogether(
    ratingsOf(games),
    ownMatches(games, distinct),
    ladderTasks(games, true),
    checks,
  );
  const width = games.rungs.length;
  return {
    settings,
    ratings: keys.map((key) => ratings[places.get(key)!]!),
    after: keys.flatMap((key) => after.slice(places.get(key)! * width, (places.get(key)! + 1) * width)),
  };
}
