// Plays a scene by throwing its dice. The solver only tells the players when to spend, and where play can never end.
import { Generator, Thrower } from '../dice/index.ts';
import type { Branch } from './moments.ts';
import type { PlannedScene } from './planned.ts';
import { SceneRules, stateKey, type SceneState } from './rules.ts';
import { FLOATS, TooBig } from './solve/arithmetic.ts';
import { strategyFor } from './solve/solve.ts';
import type { Strategy } from './solve/strategy.ts';
import { resultOf, usualTactic, type Tactic } from './tactics.ts';

/** A trial that has made this many rolls is cut short, and counted as such. */
export const MAX_ROLLS = 10_000;
const MAX_REMEMBERED = 300_000;

interface Position {
  readonly state: SceneState;
  readonly tactic: Tactic;
  /** By result: the next position, or the place of the trial's outcome. */
  readonly after: (Position | number)[];
}

/** Undefined where the scene is too big even for floating point. */
export function strategyIfAny(scene: PlannedScene): Strategy | undefined {
  try {
    return strategyFor(scene);
  } catch (error) {
    if (error instanceof TooBig) return undefined;
    throw error;
  }
}

/** The states that play can reach, but from which it can reach no ending. */
function trapsOf(strategy: Strategy): Set<number> {
  const [sources, canEnd] = [new Map([[0, [] as number[]]]), new Set<number>()];
  for (const place of sources.keys()) {
    for (const [target] of strategy.arrows(FLOATS, place)) {
      if (target < 0) canEnd.add(place);
      else if (!sources.get(target)?.push(place)) sources.set(target, [place]);
    }
  }
  for (const place of canEnd) sources.get(place)!.forEach((source) => canEnd.add(source));
  return new Set([...sources.keys()].filter((place) => !canEnd.has(place)));
}

/** Counts each ending, then endless play, then the trials that were cut. With no strategy, `best` plays as `always`. */
export function scenePlayer(scene: PlannedScene): (trials: number, seed: number, chunk: number) => number[] {
  const strategy = strategyIfAny(scene);
  const [rules, traps] = strategy
    ? [strategy.rules, trapsOf(strategy)]
    : [new SceneRules(scene), new Set<number>()];
  const [endless, cut] = [scene.endings.length, scene.endings.length + 1];
  const [generator, thrower] = [new Generator(), new Thrower()];
  const [dice, positions] = [
    new Map<Branch, (generator: Generator) => number>(),
    new Map<string, Position>(),
  ];

  const thrown = (branch: Branch): number => {
    if (!dice.has(branch)) dice.set(branch, thrower.prepare(branch.roll));
    return dice.get(branch)!(generator);
  };
  const positionOf = (state: SceneState | number): Position | number => {
    if (typeof state === 'number') return ~state;
    const key = stateKey(state);
    const place = strategy?.graph.places.get(key);
    if (traps.has(place!)) return endless;
    const position = positions.get(key) ?? {
      state,
      after: [],
      tactic: strategy?.tactic(place!) ?? usualTactic(rules.rollAt(state), rules.pointsAt(state)),
    };
    if (positions.size < MAX_REMEMBERED) positions.set(key, position);
    return position;
  };
  const rolled = ({ state, tactic, after }: Position): Position | number => {
    let [moment, spent] = [thrown(tactic.roll.first), 0];
    for (let next; (next = tactic.next(moment, spent)); spent = next.spent) moment = thrown(next.branch);
    const result = resultOf(tactic.roll, tactic.roll.moments[moment]!.effect, spent);
    const position = after[result] ?? positionOf(rules.after(state, result));
    if (positions.size < MAX_REMEMBERED) after[result] = position;
    return position;
  };

  const start = positionOf(rules.start());
  return (trials, seed, chunk) => {
    const counts = Array.from({ length: cut + 1 }, () => 0);
    generator.seed(seed, chunk);
    for (let trial = 0; trial < trials; trial++) {
      let position = start;
      for (let rolls = 0; typeof position !== 'number'; rolls++)
        position = rolls < MAX_ROLLS ? rolled(position) : cut;
      counts[position]!++;
    }
    return counts;
  };
}
