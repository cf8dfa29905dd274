// Unfolds a roll into single throws. Paths that hand equal values to the same continuation meet in one step, which
// is what keeps the simulator's tables small.
import { keyOf, type Key } from '../key.ts';
import type { Loop, Roll } from '../roll.ts';
import { trapFinder } from './traps.ts';

/**
 * A die that is waiting to be thrown, and what follows from each face.
 *
 * Not an object literal: V8 would see the remembered ones live long, and put all later ones in its old heap too.
 */
export class Throw {
  readonly sides: number;
  readonly next: (face: number) => Step;
  /** The simulator's notes: the larger die that it throws here, and its row in the table. 0 until known. */
  span = 0;
  row = 0;

  constructor(sides: number, next: (face: number) => Step) {
    this.sides = sides;
    this.next = next;
  }
}

/** A throw, or the index of the trial's outcome. */
export type Step = Throw | number;

type Continuation<T> = (value: T) => Step;

export class Unfolder {
  #room: number;
  readonly #traps = new WeakMap<object, (state: unknown) => boolean>();

  /** Past `room` remembered steps, it works each new one out afresh: slower, but the same dice and results. */
  constructor(room: number) {
    this.#room = room;
  }

  get hasRoom(): boolean {
    return this.#room > 0;
  }

  unfold<T>({ node }: Roll<T>, continuation: Continuation<T>): Step {
    const next = continuation as Continuation<unknown>;
    switch (node.kind) {
      case 'always':
        return next(node.value);
      case 'die':
        return new Throw(node.sides, next);
      case 'known':
        throw new Error('Known odds have no dice to throw.');
      case 'map':
        return this.unfold(node.source, (value) => next(node.read(value)));
      case 'chain':
        return this.#then(node.source, (value) => this.unfold(node.next(value), next));
      case 'combine':
        return this.#both(node.first, node.second, (a, b) => next(node.join(a, b)));
      case 'versus': {
        const { verdicts } = node;
        return this.#both(node.first, node.second, (a, b) =>
          next(a > b ? verdicts.higher : a < b ? verdicts.lower : verdicts.equal(a)),
        );
      }
      case 'higher':
        return this.#both(node.first, node.second, (a, b) => next(Math.max(a, b)));
      case 'add':
        return this.#both(node.first, node.second, (a, b) => next(a + b));
      case 'sum':
        return this.#oneByOne<number>(
          node.count,
          node.die,
          0,
          (total, face) => total + face,
          (total) => next(Math.min(total, node.enough)),
        );
      case 'keep': {
        const best = (faces: readonly number[], face: number): number[] =>
          [...faces, face].sort((a, b) => b - a).slice(0, node.skipped + node.kept);
        return this.#oneByOne(node.count, node.die, [], best, (faces) =>
          next(faces.slice(node.skipped).reduce((total, face) => total + face, 0)),
        );
      }
      case 'pool':
        return this.#oneByOne(node.count, node.die, [], withFace, (faces) => {
          let state = node.reading.start;
          for (let i = 0; i < faces.length; i += 2) state = node.reading.add(state, faces[i]!, faces[i + 1]!);
          return next(state);
        });
      case 'repeat':
        return this.#loop(node.loop, next);
    }
  }

  #then<T>(roll: Roll<T>, next: Continuation<T>): Step {
    return this.unfold(roll, this.#remember(next));
  }

  /** The longer roll goes first, since each result of the first needs its own copy of the second's steps. */
  #both<A, B>(first: Roll<A>, second: Roll<B>, next: (a: A, b: B) => Step): Step {
    return lengthOf(second) > lengthOf(first)
      ? this.#then(second, (b) => this.unfold(first, (a) => next(a, b)))
      : this.#then(first, (a) => this.unfold(second, (b) => next(a, b)));
  }

  #oneByOne<S>(
    count: number,
    die: Roll<number>,
    start: S,
    add: (state: S, face: number) => S,
    finish: Continuation<S>,
  ): Step {
    const stages: Continuation<S>[] = [];
    const stage = (thrown: number): Continuation<S> =>
      thrown === count
        ? finish
        : (stages[thrown] ??= this.#remember((state) =>
            this.unfold(die, (face) => stage(thrown + 1)(add(state, face))),
          ));
    return stage(0)(start);
  }

  #loop(loop: Loop<unknown, unknown>, finish: Continuation<unknown>): Step {
    if (!this.#traps.has(loop)) this.#traps.set(loop, trapFinder(loop));
    const isTrapped = this.#traps.get(loop)!;
    const round: Continuation<unknown> = this.#remember((state) =>
      isTrapped(state)
        ? finish(loop.stuck)
        : this.unfold(loop.step(state), (turn) => ('done' in turn ? finish(turn.done) : round(turn.again))),
    );
    return round(loop.start);
  }

  #remember<T>(next: Continuation<T>): Continuation<T> {
    if (this.#room <= 0) return next;
    const steps = new Map<Key, Step>();
    return (value) => {
      // Spelling out a key costs more than it saves, once nothing new can be filed under it.
      if (this.#room <= 0 && typeof value === 'object') return next(value);
      const key = keyOf(value);
      let step = steps.get(key);
      if (step === undefined) {
        step = next(value);
        if (this.#room-- > 0) steps.set(key, step);
      }
      return step;
    };
  }
}

const lengths = new WeakMap<Roll<unknown>, number>();

/** How many dice a roll is sure to throw, as far as its shape shows. */
function lengthOf(roll: Roll<unknown>): number {
  const { node } = roll;
  if (!lengths.has(roll)) {
    if ('source' in node) lengths.set(roll, lengthOf(node.source));
    else if ('first' in node) lengths.set(roll, lengthOf(node.first) + lengthOf(node.second));
    else
      lengths.set(roll, 'count' in node ? node.count * lengthOf(node.die) : Number(node.kind !== 'always'));
  }
  return lengths.get(roll)!;
}

/** The dice on the table as face, count, face, count…, highest face first, with one more die. */
function withFace(faces: readonly number[], face: number): number[] {
  let place = 0;
  while (place < faces.length && faces[place]! > face) place += 2;
  return faces[place] === face
    ? faces.with(place + 1, faces[place + 1]! + 1)
    : faces.toSpliced(place, 0, face, 1);
}
