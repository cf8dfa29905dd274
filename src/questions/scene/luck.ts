// What luck is worth in a scene, and who spends it.
import { toChance, type Chance } from '../../dice/index.ts';
import { stateKey, type SceneRules, type SceneState } from '../../scene/rules.ts';
import { FLOATS } from '../../scene/solve/arithmetic.ts';
import type { Flow } from '../../scene/solve/flow.ts';
import type { Strategy } from '../../scene/solve/strategy.ts';
import { adviceOf } from './advice.ts';
import { fractionOf } from './figures.ts';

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

/** By member, on average. */
function pointsSpent(strategy: Strategy, { visits }: Flow<number>): number[] {
  const spent = strategy.rules.scene.members.map(() => 0);
  for (const [place, times] of visits) {
    const [tactic, member] = [strategy.tactic(place), strategy.rules.rollerAt(strategy.graph.states[place]!)];
    tactic
      .results(FLOATS)
      .forEach(
        (chance, result) => (spent[member]! += times * chance * Math.floor(result / tactic.roll.effects)),
      );
  }
  return spent;
}

/** Undefined where no luck is in play. The strategy must know the states of `startsWithoutLuck`. */
export function luckFigures(strategy: Strategy, flow: Flow<number>): LuckFigures | undefined {
  const { members, spend } = strategy.rules.scene;
  if (spend === 'never' || members.every(({ luck }) => luck === 0)) return undefined;
  const [without, ...lacking] = startsWithoutLuck(strategy.rules).map((state) =>
    strategy.worth(strategy.graph.places.get(stateKey(state))!),
  );
  const spent = pointsSpent(strategy, flow);
  return {
    without: toChance(fractionOf(without!)),
    members: members.map(({ name, luck }, i) => ({
      name,
      luck,
      spent: spent[i]!,
      without: toChance(fractionOf(lacking[i]!)),
    })),
    advice: spend === 'best' ? adviceOf(strategy, flow) : [],
  };
}
