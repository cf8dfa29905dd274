// One roll of a game's file, as a method.
import { listOf, oneLine, quoted } from '../base/index.ts';
import {
  flag,
  outcome,
  remark,
  type Game,
  type GameOutcome,
  type GameRoll,
  type MethodDefinition,
  type Outcome,
  type Parameters,
  type Params,
  type WorkingLine,
} from '../method/index.ts';
import { Throw } from '../notation/graph/throw.ts';
import { isSameName } from '../notation/names.ts';
import type { Expression } from '../notation/syntax.ts';
import { playOfCheck, isSuccess } from './play.ts';
import { rulesOf } from './prose.ts';
import { bestFirst, lineNamed, type ReadRoll } from './read.ts';
import { rolling, type WithRoll } from './rolling.ts';
import { textsOf, valuesUsedIn } from './uses.ts';
import { ladderOf, parameterOf, valuesFor } from './values.ts';
import { checkWorking } from './working.ts';

const TONES = { critical: 1, success: 0.55, partial: 0.25, failure: -0.55, fumble: -1 };

/** Those of one kind get shades of its colour. */
function outcomesOf(written: readonly GameOutcome[]): Outcome[] {
  return bestFirst(written).map((one) => {
    const { name, label = name, counts } = one;
    const kin = written.filter((other) => other.counts === counts);
    const shade = (kin.indexOf(one) + 0.5) / kin.length - 0.5;
    const tone = TONES[counts] - (counts === 'partial' ? 0.2 : 0.6) * shade;
    const kind = counts === 'success' || counts === 'failure' ? undefined : counts;
    return outcome(name, { label: oneLine(label), success: isSuccess(counts), tone, ...(kind && { kind }) });
  });
}

function luckHelp({ luck = [] }: GameRoll): string {
  const names = luck.map(({ name }) => quoted(name));
  return `On a failure, spend a point ${names.length === 0 ? 'to roll again' : names.length === 1 ? `on ${names[0]}` : `on the likeliest of ${listOf(names)}`}.`;
}

/** Its values, and luck. A program's variable may have taken that name. */
export function parametersFor(game: Game, roll: GameRoll, used: readonly string[]): Parameters {
  const values = Object.fromEntries(used.map((name) => [name, parameterOf(game, name)]));
  if (used.some((name) => isSameName(name, 'luck'))) return values;
  return { ...values, luck: flag({ label: 'Luck', help: luckHelp(roll), spendsLuck: true }) };
}

/** A ladder belongs to each roll that uses its value. */
export function laddersFor(
  game: Game,
  id: string,
  used: readonly string[],
): Pick<MethodDefinition, 'skill' | 'difficulty'> {
  const [skill, difficulty] = (['skill', 'difficulty'] as const)
    .map((kind) => ladderOf(game, kind, id))
    .map((ladder) => (ladder && used.includes(ladder.parameter) ? ladder : undefined));
  return { skill, difficulty: difficulty?.parameter === skill?.parameter ? undefined : difficulty };
}

export const luckWorking = (roll: GameRoll, params: Params): WorkingLine[] =>
  params.luck === true ? [remark(luckHelp(roll).slice(0, -1))] : [];

/** A roll's method, but for what it is called. */
export function checkOf(
  game: Game,
  id: string,
  roll: GameRoll,
  withRoll: WithRoll,
): Omit<MethodDefinition, 'id' | 'title'> {
  const used = valuesUsedIn(game, textsOf(roll));
  const parameters = parametersFor(game, roll, used);
  const holds = (params: Params, when: (read: ReadRoll) => Expression): boolean =>
    withRoll((read) => {
      const term = new Throw(valuesFor(game, params)).number(when(read));
      return term.kind === 'constant' && term.value !== 0;
    });
  const stated = used
    .filter((name) => parameters[name]!.isAlwaysStated)
    .map((name) => [name, parameters[name]!.default]);
  return {
    summary: oneLine(roll.summary ?? ''),
    parameters,
    example: { ...Object.fromEntries(stated), ...roll.example } as Params,
    ...laddersFor(game, id, used),
    rules: rulesOf(game, roll, used).map(({ source, text, when }, i) => ({
      source,
      text: oneLine(text),
      ...(when !== undefined && {
        when: (params: Params) => holds(params, ({ ruleWhens }) => ruleWhens[i]!),
      }),
    })),
    ...(roll.limit && {
      limit: (params) => (holds(params, ({ limitWhen }) => limitWhen) ? roll.limit!.text : undefined),
    }),
    amounts: (roll.amounts ?? []).flatMap((name) => lineNamed(roll, name) ?? []),
    ...rolling(roll, outcomesOf(roll.outcomes), withRoll, (read, params) =>
      playOfCheck(read, valuesFor(game, params)),
    ),
    working: (params) =>
      withRoll((read) => [
        ...checkWorking(roll, read, valuesFor(game, params)),
        ...luckWorking(roll, params),
      ]),
  };
}
