// Plays a scene by throwing its dice. The solver only tells the players what to choose, and where play can never end.
import { Generator, Throwers } from '../../dice/index.ts';
import type { Action } from '../../dice/solver/index.ts';
import type { PlannedScene } from '../plan/planned.ts';
import { Position } from './position.ts';
import { solvedIfPossible, type SolvedScene } from './solve.ts';
import type { SceneTally } from './tally.ts';
import { diceOf } from './turns.ts';

/** A trial that has had this many rolls, choices and effects is cut short, and counted as such. */
export const MAX_TURNS = 10_000;

const MAX_ROLLS_WITH_TABLES = 200;

/** Counts each ending, then endless play, then the trials that were cut. */
export type ScenePlayer = (trials: number, seed: number, chunk: number) => number[];

/** The dice of every action that has been played. */
class Dice {
  readonly generator = new Generator();
  readonly throwers: Throwers;
  readonly #known = new Map<Action, { thrower: number | undefined; result: number }>();

  constructor({ steps }: PlannedScene) {
    const rolls = steps.reduce((count, { roll }) => count + (roll?.rollers.length ?? 0), 0);
    this.throwers = new Throwers(rolls <= MAX_ROLLS_WITH_TABLES);
  }

  /** An action with no dice has no thrower, and just one result. */
  of(action: Action): { thrower: number | undefined; result: number } {
    let found = this.#known.get(action);
    if (found) return found;
    const dice = diceOf(action);
    found =
      typeof dice === 'number'
        ? { thrower: undefined, result: dice }
        : { thrower: this.throwers.add(dice), result: 0 };
    this.#known.set(action, found);
    return found;
  }
}

/** Each state that play can reach is worked out as play first comes to it. */
const [UNSEEN, THROWN, CERTAIN, TRAPPED] = [0, 1, 2, 3];

/** Follows the listed states, which is many times quicker than following the rules. */
function playerOfStates({ scene, graph, best: { policy } }: SolvedScene): ScenePlayer {
  const { size, targets, offsets } = graph;
  const endless = scene.endings.length;
  const dice = new Dice(scene);
  const { generator, throwers } = dice;
  const kinds = new Uint8Array(size);
  /** A state's thrower, or else its one result. */
  const details = new Int32Array(size);
  const learn = (state: number): number => {
    const loop = graph.loopOf(state);
    const states = loop ? [...graph.statesIn(loop)] : [state];
    const canLeave = loop && graph.statesThatCanLeave(loop, policy);
    for (const one of states) {
      const { thrower, result } = dice.of(policy(one));
      kinds[one] = canLeave?.has(one) === false ? TRAPPED : thrower === undefined ? CERTAIN : THROWN;
      details[one] = thrower ?? result;
    }
    return kinds[state]!;
  };
  return (trials, seed, chunk) => {
    const counts = new Int32Array(endless + 2);
    generator.seed(seed, chunk);
    for (let trial = 0; trial < trials; trial++) {
      let [state, kind] = [0, UNSEEN];
      for (let turns = 0; state < size && turns < MAX_TURNS; turns++) {
        kind = kinds[state] || learn(state);
        if (kind === TRAPPED) break;
        const result = kind === THROWN ? throwers.result(details[state]!, generator) : details[state]!;
        state = targets[offsets[state]! + result]!;
      }
      counts[state >= size ? state - size : kind === TRAPPED ? endless : endless + 1]!++;
    }
    return Array.from(counts);
  };
}

/** The same scene, played by habit where it was to be played as well as it can be. */
export const byHabit = (scene: PlannedScene): PlannedScene => ({
  ...scene,
  spend: scene.spend === 'best' ? 'always' : scene.spend,
  choices: 'first',
});

/** Follows the rules, by habit, for a scene whose states are too many to list. A tally is told of every turn. */
export function playerOfRules(scene: PlannedScene, tally?: SceneTally): ScenePlayer {
  const position = new Position(byHabit(scene));
  const dice = new Dice(scene);
  return (trials, seed, chunk) => {
    const counts = new Int32Array(scene.endings.length + 2);
    dice.generator.seed(seed, chunk);
    for (let trial = 0; trial < trials; trial++) {
      position.start();
      let now = 0;
      for (let turns = 0; now >= 0 && turns < MAX_TURNS; turns++) {
        const turn = position.turn();
        const { thrower, result } = dice.of(turn.first);
        const came =
          turn.results[thrower === undefined ? result : dice.throwers.result(thrower, dice.generator)]!;
        now = tally ? tally.advance(position, came, 1) : position.advance(came);
      }
      counts[now < 0 ? ~now : counts.length - 1]!++;
    }
    return Array.from(counts);
  };
}

/** `isTooBig` spares trying to solve it. */
export function scenePlayer(scene: PlannedScene, isTooBig: boolean): ScenePlayer {
  const solved = isTooBig ? undefined : solvedIfPossible(scene);
  return solved ? playerOfStates(solved) : playerOfRules(scene);
}
