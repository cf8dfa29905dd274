// What luck is worth in a scene, who spends it, and advice that a player can follow.
import { toChance, type Chance } from '../../dice/index.ts';
import { listOf } from '../../method/index.ts';
import { stateKey, type SceneRules, type SceneState } from '../../scene/rules.ts';
import { FLOATS } from '../../scene/solve/arithmetic.ts';
import type { Flow } from '../../scene/solve/flow.ts';
import type { Strategy } from '../../scene/solve/strategy.ts';
import { STAND } from '../../scene/tactics.ts';
import { fractionOf } from './figures.ts';

/** A habit that holds in this share of cases is put as a rule. */
const AS_A_RULE = 0.85;
/** What comes up more seldom than this is not worth a player's remembering. */
const SELDOM = 0.005;

export interface LuckFigures {
  /** The chance of success if nobody spends any. */
  readonly without: Chance;
  readonly members: readonly {
    readonly name: string;
    readonly luck: number;
    /** On average. */
    readonly spent: number;
    /** The chance of success without this member's points. */
    readonly without: Chance;
  }[];
  readonly advice: readonly string[];
}

/** The start with no luck at all, and then without each member's. */
export function startsWithoutLuck(rules: SceneRules): SceneState[] {
  const luck = rules.scene.members.map((member) => member.luck);
  return [luck.map(() => 0), ...luck.map((_, member) => luck.with(member, 0))].map((points) =>
    rules.start(points),
  );
}

interface Habit {
  /** By the points in hand: how often a failure could be spent on, and how often it is. */
  readonly offered: number[];
  readonly taken: number[];
  spent: number;
}

function habitsOf(strategy: Strategy, { visits }: Flow<number>): Habit[][] {
  const { rules, graph } = strategy;
  const habits = rules.scene.members.map(() =>
    rules.scene.steps.map((): Habit => ({ offered: [], taken: [], spent: 0 })),
  );
  for (const [place, times] of visits) {
    const [state, tactic] = [graph.states[place]!, strategy.tactic(place)];
    const [points, habit] = [rules.pointsAt(state), habits[rules.rollerAt(state)]![state.step]!];
    if (points === 0) continue;
    const { first, moments, effects } = tactic.roll;
    first.moments.forEach((moment, i) => {
      if (moments[moment]!.isSuccess || moments[moment]!.purchases.length === 0) return;
      const chance = times * first.weights[i]!.float;
      habit.offered[points] = (habit.offered[points] ?? 0) + chance;
      habit.taken[points] = (habit.taken[points] ?? 0) + (tactic.choices[moment] === STAND ? 0 : chance);
    });
    for (const [result, chance] of tactic.results(FLOATS))
      habit.spent += times * chance * Math.floor(result / effects);
  }
  return habits;
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** `spend`, `keep`, `depends`, or the fewest points in hand at which to spend. */
function ruleOf({ offered, taken }: Habit): string | number | undefined {
  if (sumOf(offered) < SELDOM) return undefined;
  const share = sumOf(taken) / sumOf(offered);
  if (share >= AS_A_RULE || share <= 1 - AS_A_RULE) return share >= AS_A_RULE ? 'spend' : 'keep';
  const fitOf = (fewest: number): number =>
    sumOf(offered.map((times, points) => (points >= fewest ? taken[points]! : times - taken[points]!))) /
    sumOf(offered);
  const fewest = offered.findIndex((_, points) => points > 1 && fitOf(points) >= AS_A_RULE);
  return fewest < 0 ? 'depends' : fewest;
}

function adviceFor(name: string, habits: readonly Habit[], steps: readonly string[]): string[] {
  const rules = habits.map(ruleOf);
  const where = (rule: string | number): string =>
    listOf(
      steps.filter((_, i) => rules[i] === rule),
      'or',
    );
  const firstKept = rules.findIndex((rule) => rule === 'keep' || typeof rule === 'number');
  const later = habits.map(({ spent }, i) =>
    firstKept >= 0 && i > firstKept && rules[i] === 'spend' ? spent : 0,
  );
  const savedFor = steps[later.indexOf(Math.max(SELDOM, ...later))];
  const parts = [
    where('spend') && `spend on a failure at ${where('spend')}`,
    ...[...new Set(rules.filter((rule) => typeof rule === 'number'))].map(
      (fewest) => `spend at ${where(fewest)} only with ${fewest} or more in hand`,
    ),
    where('keep') && `let a failure at ${where('keep')} stand`,
  ].filter(Boolean);
  const depends =
    where('depends') && ` At ${where('depends')} it depends on the roll, and on how things stand.`;
  if (parts.length === 0) return depends ? [`${name}:${depends}`] : [];
  return [`${name} should ${savedFor ? `save a point for ${savedFor}: ` : ''}${parts.join('; ')}.${depends}`];
}

/** Undefined where no luck is in play. The strategy must know the states of `startsWithoutLuck`. */
export function luckFigures(strategy: Strategy, flow: Flow<number>): LuckFigures | undefined {
  const { members, steps, spend } = strategy.rules.scene;
  if (spend === 'never' || members.every(({ luck }) => luck === 0)) return undefined;
  const [without, ...lacking] = startsWithoutLuck(strategy.rules).map((state) =>
    strategy.worth(strategy.graph.places.get(stateKey(state))!),
  );
  const habits = habitsOf(strategy, flow);
  return {
    without: toChance(fractionOf(without!)),
    members: members.map(({ name, luck }, i) => ({
      name,
      luck,
      spent: sumOf(habits[i]!.map(({ spent }) => spent)),
      without: toChance(fractionOf(lacking[i]!)),
    })),
    advice:
      spend === 'best'
        ? members.flatMap(({ name }, i) =>
            adviceFor(
              name,
              habits[i]!,
              steps.map((step) => step.name),
            ),
          )
        : [],
  };
}
