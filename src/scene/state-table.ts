import { Throwers } from '../dice/index.ts';
import type { Destination, PlannedScene } from './planned.ts';
import { SceneRules, stateKey, type SceneState } from './rules.ts';
import { FLOATS } from './solve/arithmetic.ts';
import type { Strategy } from './solve/strategy.ts';
import { mostSpent, usualTactic, type Tactic } from './tactics.ts';

export const HEADER = 2;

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

/**
 * The states that play has met, each as a row of one table, since play spends most of its time waiting for memory.
 * A row holds the number of its thrower, its own number, and an entry for each result: the next row, `~outcome` where
 * the trial ends, or 0 if that is not yet known. A full table starts afresh, which changes no throw.
 */
export class StateTable {
  readonly entries: Int32Array;
  readonly throwers: Throwers = new Throwers();
  readonly #throwerNumbers = new Map<Tactic, number>();
  readonly #rows = new Map<string, number>();
  #states: SceneState[] = [];
  #used = 1;
  readonly #rules: SceneRules;
  readonly #traps: ReadonlySet<number>;

  constructor(
    scene: PlannedScene,
    private readonly strategy: Strategy | undefined,
    private readonly maxEntries: number,
  ) {
    this.#rules = strategy?.rules ?? new SceneRules(scene);
    const widths = this.#rules.rolls.flat().map(({ levels, effects }) => HEADER + levels.length * effects);
    // The last row may run over, and so may the two that a fresh table starts with.
    this.entries = new Int32Array(1 + maxEntries + 2 * Math.max(...widths));
    this.#traps = strategy ? trapsOf(strategy) : new Set();
  }

  /** The first row of a trial, which is always the first of the table. */
  start(): number {
    return this.#used > 1 ? 1 : this.#entryOf(this.#rules.start());
  }

  /** Works out an entry that is not yet known. */
  after(row: number, result: number): number {
    const state = this.#rules.after(this.#states[this.entries[row + 1]!]!, result);
    if (this.#used < this.maxEntries) return (this.entries[row + HEADER + result] = this.#entryOf(state));
    this.entries.fill(0);
    this.#rows.clear();
    [this.#states, this.#used] = [[], 1];
    this.start();
    return this.#entryOf(state);
  }

  #entryOf(state: SceneState | Destination): number {
    if (typeof state === 'number') return state;
    const key = stateKey(state);
    const [known, place] = [this.#rows.get(key), this.strategy?.graph.places.get(key)];
    if (known !== undefined) return known;
    if (this.#traps.has(place!)) return ~this.#rules.scene.endings.length;
    const [roll, points, row] = [this.#rules.rollAt(state), this.#rules.pointsAt(state), this.#used];
    const tactic = this.strategy?.tactic(place!) ?? usualTactic(roll, points);
    if (!this.#throwerNumbers.has(tactic)) this.#throwerNumbers.set(tactic, this.throwers.add(tactic.dice()));
    this.entries[row] = this.#throwerNumbers.get(tactic)!;
    this.entries[row + 1] = this.#states.push(state) - 1;
    this.#used += HEADER + (mostSpent(roll, points) + 1) * roll.effects;
    this.#rows.set(key, row);
    return row;
  }
}
