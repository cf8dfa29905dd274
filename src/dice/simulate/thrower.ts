// For play that chooses its next roll from what it has seen.
import type { Roll } from '../roll.ts';
import type { Generator } from './generator.ts';
import { samplerOf, type Sampler } from './sampler.ts';
import { TABLE_LIMITS, unfolded, type Step, type Throw } from './steps.ts';
import { resultFrom, tableOf } from './table.ts';

/** A roll, and for each of its results the next stage or the end. Results and ends are whole numbers from 0. */
export interface Stage {
  readonly roll: Roll<number>;
  readonly next: (result: number) => Stage | number;
}

/** A scene may have thousands of tables. */
const MAX_ENTRIES = 1 << 15;

/** Many stages share a roll, which is unfolded only once. */
const unfoldings = new WeakMap<Roll<number>, Step | undefined>();

/** The throws of all the stages, each leading straight into the next. Undefined where they are too many. */
function joined(first: Stage): Step | undefined {
  const copies = new Map<Stage, Map<Throw, Throw>>();
  const waiting: [copy: Throw, original: Throw, stage: Stage][] = [];
  const startOf = (stage: Stage | number): Step | undefined => {
    if (typeof stage === 'number') return stage;
    if (!unfoldings.has(stage.roll)) unfoldings.set(stage.roll, unfolded(stage.roll, TABLE_LIMITS));
    return copyOf(unfoldings.get(stage.roll), stage);
  };
  const copyOf = (step: Step | undefined, stage: Stage): Step | undefined => {
    if (typeof step !== 'object') return step === undefined ? undefined : startOf(stage.next(step));
    if (!copies.has(stage)) copies.set(stage, new Map());
    const inStage = copies.get(stage)!;
    if (!inStage.has(step)) {
      const copy = { sides: step.sides, after: [] };
      inStage.set(step, copy);
      waiting.push([copy, step, stage]);
    }
    return inStage.get(step);
  };
  const start = startOf(first);
  let entries = 0;
  for (const [copy, original, stage] of waiting)
    for (const step of original.after) {
      const next = copyOf(step, stage);
      if (next === undefined || ++entries > MAX_ENTRIES) return undefined;
      copy.after.push(next);
    }
  return start;
}

function stageSampler(first: Stage): Sampler<number> {
  return (generator) => {
    let stage: Stage | number = first;
    while (typeof stage !== 'number') stage = stage.next(samplerOf(stage.roll)(generator));
    return stage;
  };
}

/** Rolls by number. Their tables lie end to end in one array, so that no pointer is followed between two throws. */
export class Throwers {
  #tables = new Int32Array(MAX_ENTRIES);
  #used = 0;
  readonly #samplers: Sampler<number>[] = [];

  /** Without `hasTables`, each is slower to throw, but takes no time or memory to set up. */
  constructor(private readonly hasTables = true) {}

  /** Its number: where its table starts, or `~index` among the samplers if it has none. */
  add(first: Stage): number {
    const step = this.hasTables ? joined(first) : undefined;
    const table = typeof step === 'object' ? tableOf(step, MAX_ENTRIES) : undefined;
    if (!table) {
      this.#samplers.push(typeof step === 'number' ? () => step : stageSampler(first));
      return ~(this.#samplers.length - 1);
    }
    const start = this.#used;
    this.#used += table.length;
    if (this.#used > this.#tables.length) {
      const larger = new Int32Array(2 * this.#used);
      larger.set(this.#tables);
      this.#tables = larger;
    }
    this.#tables.set(table, start);
    return start;
  }

  result(thrower: number, generator: Generator): number {
    return thrower < 0 ? this.#samplers[~thrower]!(generator) : resultFrom(this.#tables, thrower, generator);
  }
}
