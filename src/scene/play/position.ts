// The rules of play. A position is a scene in one state, and it moves on by one turn's result at a time.
import { InputError, phrase } from '../../base/index.ts';
import { PackedStates, reachable, type Field } from '../../dice/solver/index.ts';
import { partName } from '../definition.ts';
import { destinationsFrom, onwardFrom, type Destination, type PlannedScene } from '../plan/planned.ts';
import { StepTurns, type Landing, type SceneTurn, type TurnFinder } from './step-turns.ts';
import { choiceTurn, type TurnResult } from './turns.ts';

const MAX_PLACES = 2 ** 17;

/** All that a state says but for its tracks and luck. */
export interface Place {
  readonly number: number;
  /** `BEFORE_PLAY` at the start. */
  readonly step: number;
  /** Whether the step begins here, as against going on with another roller or with its effect's dice. */
  readonly isBeginning: boolean;
  /** Whose points can be spent here. */
  readonly member: number | undefined;
  /** Where each rolls: how many already have, and how many of them succeeded. */
  readonly rolled: number;
  readonly successes: number;
  readonly turn: TurnFinder;
  /** Where each rolls: the place after a failure and after a success, or null where that decides the step. */
  readonly onward: (Place | null | undefined)[] | undefined;
}

export const BEFORE_PLAY = -1;

/** What begins play, as if it were the effect of a step before the first. */
const OPENING: Landing = {
  step: BEFORE_PLAY,
  index: 0,
  effect: { moves: [], luck: 0, go: 0, isSuccess: undefined, labels: [] },
  values: [],
  hasDice: false,
};

export class Position {
  readonly states: PackedStates;
  readonly turns: StepTurns;
  /** Where the last result sent play, and the track that did so, if one did. Undefined while the step goes on. */
  sentTo: Destination | undefined;
  sentBy: number | undefined;
  /** For each track: whether its lowest and its highest value have ever sent play on. */
  readonly fired: { atMin: boolean; atMax: boolean }[];

  readonly #tracks: readonly Field[];
  readonly #luck: readonly Field[];
  readonly #placeField: Field;
  /** Where points come back, a field holds 1 more than the points, and 0 is a member whose luck plays no part. */
  readonly #luckOffset: number;
  readonly #fullLuck: readonly number[];
  /** By step: the luck of the members who can never roll again. Forgetting it makes many states one. */
  readonly #finished: readonly (readonly Field[])[];
  readonly #places: Place[] = [];
  readonly #beginnings: Place[] = [];
  readonly #placesOf = new Map<Landing | string, Place>();
  readonly #rollerTurns: TurnFinder[][];
  readonly #values: number[] = [];

  constructor(readonly scene: PlannedScene) {
    const { steps, members, tracks, spend } = scene;
    const spenders = steps.map(({ roll }) =>
      roll?.hasLuck ? roll.rollers.map(({ member }) => member!) : [],
    );
    this.#fullLuck = members.map(({ luck }, i) =>
      spend !== 'never' && spenders.flat().includes(i) ? luck : 0,
    );
    this.#luckOffset = Number(steps.some(({ effects }) => effects.some(({ luck }) => luck > 0)));
    this.states = new PackedStates([
      ...this.#fullLuck.map((luck) => luck && luck + this.#luckOffset),
      ...tracks.map(({ min, max }) => max - min),
      MAX_PLACES - 1,
    ]);
    const { fields } = this.states;
    this.#luck = fields.slice(0, members.length);
    this.#tracks = fields.slice(members.length, -1);
    this.#placeField = fields.at(-1)!;
    const destinations = steps.map((_, step) => destinationsFrom(scene, step));
    this.#finished = steps.map((_, first) => {
      const ahead = new Set(
        [...reachable([first], (step) => destinations[step] ?? [])].flatMap((step) => spenders[step] ?? []),
      );
      return this.#luck.filter((field, member) => field.mask > 0 && !ahead.has(member));
    });
    this.fired = tracks.map(() => ({ atMin: false, atMax: false }));
    this.turns = new StepTurns(scene, (track) => this.track(track));
    this.#rollerTurns = steps.map(() => []);
    const opening = choiceTurn([OPENING]);
    this.#newPlace({ step: BEFORE_PLAY, turn: () => opening });
  }

  /** How many ways its tracks and luck could stand, were every combination possible. */
  get combinations(): number {
    const sizes = [...this.#fullLuck, ...this.scene.tracks.map(({ min, max }) => max - min)];
    return sizes.reduce((all, size) => all * (size + 1), 1);
  }

  /** Goes to the start. Those who are `luckless` play with no points at all. */
  start(luckless: readonly number[] = []): void {
    this.scene.tracks.forEach(({ start, min }, track) => this.states.set(this.#tracks[track]!, start - min));
    this.#fullLuck.forEach((luck, member) =>
      this.states.set(
        this.#luck[member]!,
        luck === 0 || luckless.includes(member) ? 0 : luck + this.#luckOffset,
      ),
    );
    this.states.set(this.#placeField, 0);
  }

  get place(): Place {
    return this.#places[this.states.get(this.#placeField)]!;
  }

  track(track: number): number {
    return this.states.get(this.#tracks[track]!) + this.scene.tracks[track]!.min;
  }

  /** Those that can be spent at a place. */
  pointsAt({ member }: Place): number {
    return member === undefined ? 0 : this.pointsOf(member);
  }

  /** One who can never roll again has none. */
  pointsOf(member: number): number {
    return Math.max(0, this.states.get(this.#luck[member]!) - this.#luckOffset);
  }

  turn(): SceneTurn {
    const { place } = this;
    try {
      return place.turn(this.pointsAt(place));
    } catch (error) {
      throw this.#placed(error, place.step);
    }
  }

  /** Returns where play now is: a step, or an ending. */
  advance({ landing, spent, thrown }: TurnResult<Landing>): Destination {
    const { states, place } = this;
    if (spent > 0) states.set(this.#luck[place.member!]!, states.get(this.#luck[place.member!]!) - spent);
    const within =
      (place.onward && this.#nextRoller(place, landing.effect.isSuccess!)) ??
      (landing.hasDice && !thrown ? this.#diceOf(landing) : undefined);
    if (within) {
      this.sentTo = undefined;
      states.set(this.#placeField, within.number);
      return place.step;
    }
    let step = place.step;
    try {
      this.#apply(landing, thrown);
      for (step = this.sentTo!; !this.turns.isOpen(step);) step = onwardFrom(step, this.scene.steps.length);
      if (step < 0) return step;
      states.set(this.#placeField, (this.#beginnings[step] ??= this.#beginningOf(step)).number);
    } catch (error) {
      throw this.#placed(error, step);
    }
    for (const field of this.#finished[step]!) states.set(field, 0);
    return step;
  }

  #placed(error: unknown, step: number): unknown {
    return error instanceof InputError
      ? new InputError(phrase`${partName('Step', this.scene.steps[step]!.name)}: ${error.phrase}`)
      : error;
  }

  #apply({ effect: { moves, luck, go }, values }: Landing, thrown: readonly number[] | undefined): void {
    const { states } = this;
    const found = this.#values;
    // Every expression sees the tracks as they stood.
    for (let i = 0; i < moves.length; i++) {
      const value = values[i]!;
      found[i] = typeof value === 'number' ? value : value.hasDice ? thrown![i]! : value.wholeNumber();
    }
    this.sentTo = go;
    this.sentBy = undefined;
    for (let i = 0; i < moves.length; i++) {
      const { track, isSet } = moves[i]!;
      const ends = this.scene.tracks[track]!;
      const before = states.get(this.#tracks[track]!) + ends.min;
      const value = Math.min(ends.max, Math.max(ends.min, isSet ? found[i]! : before + found[i]!));
      states.set(this.#tracks[track]!, value - ends.min);
      if (value === before || this.sentBy !== undefined || (value > ends.min && value < ends.max)) continue;
      const end = value === ends.max ? 'atMax' : 'atMin';
      if (ends[end] === undefined) continue;
      this.sentTo = ends[end];
      this.sentBy = track;
      this.fired[track]![end] = true;
    }
    if (luck === 0) return;
    this.#luck.forEach((field, member) => {
      if (states.get(field) > 0)
        states.set(field, Math.min(states.get(field) + luck, this.#fullLuck[member]! + 1));
    });
  }

  #newPlace(parts: Pick<Place, 'step' | 'turn'> & Partial<Place>): Place {
    const { step, turn, isBeginning = false, member, rolled = 0, successes = 0, onward } = parts;
    if (this.#places.length === MAX_PLACES)
      throw new InputError('Its amounts can take too many values to follow.');
    const place = { number: this.#places.length, step, isBeginning, member, rolled, successes, turn, onward };
    this.#places.push(place);
    return place;
  }

  #beginningOf(step: number): Place {
    const { roll, isChoice } = this.scene.steps[step]!;
    if (roll) return this.#rollerPlace(step, 0, 0);
    const turn = isChoice ? this.turns.ofChoice(step) : this.turns.ofEffect(this.turns.landing(step, 0));
    return this.#newPlace({ step, isBeginning: true, turn });
  }

  #rollerPlace(step: number, rolled: number, successes: number): Place {
    const key = `${step} ${rolled} ${successes}`;
    if (this.#placesOf.has(key)) return this.#placesOf.get(key)!;
    const { rollers, hasLuck, need } = this.scene.steps[step]!.roll!;
    const roller = rollers[rolled]!.member;
    const member = hasLuck && this.#fullLuck[roller!]! > 0 ? roller : undefined;
    const turn = (this.#rollerTurns[step]![rolled] ??= this.turns.ofRoll(step, rolled, member !== undefined));
    const onward = need === undefined ? undefined : [];
    const place = this.#newPlace({
      step,
      isBeginning: rolled === 0,
      member,
      rolled,
      successes,
      turn,
      onward,
    });
    this.#placesOf.set(key, place);
    return place;
  }

  #nextRoller({ step, rolled, successes, onward }: Place, isSuccess: boolean): Place | null {
    const index = Number(isSuccess);
    if (onward![index] !== undefined) return onward![index];
    const { need, rollers } = this.scene.steps[step]!.roll!;
    const now = successes + index;
    const isDecided = now >= need! || now + rollers.length - rolled - 1 < need!;
    return (onward![index] = isDecided ? null : this.#rollerPlace(step, rolled + 1, now));
  }

  #diceOf(landing: Landing): Place {
    if (!this.#placesOf.has(landing))
      this.#placesOf.set(landing, this.#newPlace({ step: landing.step, turn: this.turns.ofEffect(landing) }));
    return this.#placesOf.get(landing)!;
  }
}
