// The contest of a game's file, as a method.
import { listOf, midSentence, oneLine } from '../base/index.ts';
import {
  contestOutcomes,
  forOpponent,
  remark,
  type Game,
  type GameRoll,
  type MethodDefinition,
  type Parameters,
  type Params,
} from '../method/index.ts';
import { isSameName } from '../notation/names.ts';
import { laddersFor, luckWorking, parametersFor } from './check-method.ts';
import { plainContest } from './contest.ts';
import { contestNames, playOfContest } from './play.ts';
import { rolling, type WithRoll } from './rolling.ts';
import { ownValues, shareableValues, valuesOfContest } from './sides.ts';
import { valuesUsedIn, withLinesUsed } from './uses.ts';
import { valuesFor } from './values.ts';
import { linesWorking } from './working.ts';

export function contestOf(
  game: Game,
  id: string,
  check: MethodDefinition,
  withRoll: WithRoll,
): MethodDefinition {
  const { by, standoff = false, rules } = game.contest!;
  const [roll] = Object.values(game.rolls) as [GameRoll];
  const used = valuesOfContest(game);
  const ladders = laddersFor(game, id, used);
  // Both sides are given the difficulty, but it is the contest's only where it bears on what is compared.
  const goesByOutcome = standoff || by.some((one) => isSameName(String(one).trim(), 'outcome'));
  const compared = goesByOutcome ? used : valuesUsedIn(game, withLinesUsed(roll, by));
  const skill = ladders.skill?.parameter;
  const { luck, ...values } = parametersFor(game, roll, used);
  const opponent = skill && {
    ...values[skill]!,
    label: 'Opponent',
    help: `The other side’s ${skill}.`,
    default: undefined,
    unset: `the same ${skill}`,
    derive: (params: Params) => params[skill]!,
  };
  const own = ownValues(game);
  const forTheOtherSide = <T>(valueOf: (name: string) => T): Record<string, T> =>
    Object.fromEntries(own.map((name) => [forOpponent(name), valueOf(name)]));
  const theirValues = forTheOtherSide((name) => ({
    ...values[name]!,
    label: `Opponent’s ${midSentence(values[name]!.label)}`,
    help: 'The same, for the opponent.',
  }));
  const theirs = (params: Params): Params => ({
    ...params,
    ...Object.fromEntries(own.map((name) => [name, params[forOpponent(name)]])),
    ...(skill && { [skill]: params.opponent }),
  });
  const shared = shareableValues(game)
    .filter((name) => compared.includes(name) && !own.includes(name))
    .map((name) => midSentence(values[name]!.label));
  const outcomes = contestOutcomes.filter(({ name }) => contestNames(standoff).includes(name));
  const played = rolling(roll, outcomes, withRoll, (read, params) =>
    playOfContest(read, valuesFor(game, params), valuesFor(game, theirs(params)), standoff),
  );
  const rule = `The higher ${by.join(', and then the higher ')} wins${standoff ? '. If neither side succeeds, it is a standoff' : ''}`;
  const asWritten = roll.rules
    ? []
    : [{ source: 'lines' as const, text: `In a contest, both sides roll. ${rule}.` }];
  let plain: ReturnType<typeof plainContest> | undefined;
  return {
    ...check,
    ...played,
    skill: ladders.skill,
    difficulty: laddersFor(game, id, compared).difficulty,
    id: `${id}/opposed`,
    name: 'opposed',
    ...(check.calledBy && { calledBy: `the opposed roll of ${check.calledBy}` }),
    title: 'Opposed roll',
    summary: `Both sides roll${shared.length > 0 ? `, with the same ${listOf(shared)}` : ''}. ${rule}.`,
    parameters: {
      ...values,
      ...(opponent && { opponent }),
      ...theirValues,
      ...(luck && { luck }),
    } as Parameters,
    example: {
      ...check.example,
      ...forTheOtherSide((name) => check.example[name] ?? values[name]!.default),
      ...(skill && { opponent: check.example[skill] ?? values[skill]!.default }),
    },
    ...(skill && { opponent: 'opponent' }),
    rules: [
      ...(rules ?? asWritten).map(({ source, text }) => ({ source, text: oneLine(text) })),
      ...check.rules.map((one) =>
        one.when ? { ...one, when: (params: Params) => one.when!(params) || one.when!(theirs(params)) } : one,
      ),
    ],
    limit: undefined,
    amounts: ['margin'],
    roll: (params) =>
      (params.luck !== true &&
        withRoll((read) =>
          (plain ??= plainContest(read, standoff))(valuesFor(game, params), valuesFor(game, theirs(params))),
        )) ||
      played.roll(params),
    working: (params) =>
      withRoll((read) => [
        ...linesWorking(roll, read, valuesFor(game, params)),
        remark(rule),
        ...luckWorking(roll, params),
      ]),
  };
}
