// Makes the turns of a scene's steps as play comes to them. A turn may go by the tracks, and by its roller's points.
import { InputError, numeral, quoted, within } from '../../base/index.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { always, exact, Meter, type Accuracy } from '../../dice/index.ts';
import { resolveParams, type Amount } from '../../method/index.ts';
import { grouped } from '../../report/numbers.ts';
import { partName } from '../definition.ts';
import { Evaluator, MAX_DICE_WORK } from '../evaluate.ts';
import { amountsIn, type PlannedEffect, type PlannedExpression, type PlannedScene } from '../plan/planned.ts';
import { sceneRoll, type SceneRoll } from './moments.ts';
import { choiceTurn, diceTurn, rollTurn, type Turn } from './turns.ts';

/** Of the ways that its different rolls and effects can fall. */
const MAX_WORK = 2_000_000;
const [WORK_OF_ROLL, WORK_OF_DICE] = [1000, 100];
/** Of the ways that one effect's dice can fall. */
const MAX_THROWS = 20_000;
const MAX_REMEMBERED = 100_000;

/** An effect of a step, with the amounts of the roll that led to it. */
export interface Landing {
  readonly step: number;
  /** Among the step's effects. */
  readonly index: number;
  readonly effect: PlannedEffect;
  /** For each of its moves. */
  readonly values: readonly (number | Evaluator)[];
  readonly hasDice: boolean;
}

export type SceneTurn = Turn<Landing>;

/** Gives the turn for the tracks as they stand, and so many points. */
export type TurnFinder = (points: number) => SceneTurn;

/** Makes a thing once for each set of values that some readers give. */
function madeOnce<V extends number | string, T>(
  readers: readonly (() => V)[],
  make: (values: V[]) => T,
): () => T {
  let only: T | undefined;
  if (readers.length === 0) return () => (only ??= make([]));
  const made = new Map<number | string, T>();
  return () => {
    const key = readers.length === 1 ? readers[0]!() : readers.map((read) => read()).join();
    if (!made.has(key)) made.set(key, make(readers.map((read) => read())));
    return made.get(key)!;
  };
}

/** A scene is played several times over, in other ways and orders. Those copies share its tracks. */
const rollsOfScenes = new WeakMap<PlannedScene['tracks'], Map<string, SceneRoll>>();

export class StepTurns {
  /** Of every roll that has been met. */
  readonly accuracies = new Set<Accuracy>();
  readonly #conditions: readonly ((() => boolean) | undefined)[];
  readonly #landings = new Map<string, Landing>();
  readonly #rolls: Map<string, SceneRoll>;
  readonly #counted = new Set<SceneRoll>();
  readonly #diceMeter = new Meter(MAX_DICE_WORK);
  readonly #meter = new Meter(
    MAX_WORK,
    () =>
      new InputError(
        this.scene.roster
          ? 'This fight has too many different rolls and dice to work out. Use fewer fighters or no luck, or damage that does not use an exploding roll.'
          : 'This scene has too many different rolls and dice to work out. Use fewer steps or rollers, or let fewer tracks change what is thrown.',
      ),
  );

  constructor(
    private readonly scene: PlannedScene,
    private readonly trackAt: (track: number) => number,
  ) {
    if (!rollsOfScenes.has(scene.tracks)) rollsOfScenes.set(scene.tracks, new Map());
    this.#rolls = rollsOfScenes.get(scene.tracks)!;
    this.#conditions = scene.steps.map(({ name, condition }) =>
      within(partName('Step', name), () => condition && this.#remembering(condition)),
    );
  }

  /** A fight asks the same few conditions millions of times, so where their tracks are short the answers are kept. */
  #remembering(condition: PlannedExpression): () => boolean {
    const evaluator = new Evaluator(condition, this.trackAt);
    const tracks = Object.values(condition.tracks).map((index) => ({ index, ...this.scene.tracks[index]! }));
    const size = tracks.reduce((all, { min, max }) => all * (max - min + 1), 1);
    if (size > MAX_REMEMBERED) return () => evaluator.holds();
    const known = new Int8Array(size);
    return () => {
      let key = 0;
      for (const { index, min, max } of tracks) key = key * (max - min + 1) + this.trackAt(index) - min;
      return (known[key] ||= evaluator.holds() ? 1 : -1) > 0;
    };
  }

  /** Whether play would stop there, and not pass over it. An ending always is. */
  isOpen(destination: number): boolean {
    const condition = destination < 0 ? undefined : this.#conditions[destination];
    return condition === undefined || condition();
  }

  landing(step: number, index: number, amounts: Readonly<Record<string, Amount>> = {}): Landing {
    const key = [step, index, ...Object.values(amounts)].join();
    if (!this.#landings.has(key)) {
      const effect = this.scene.steps[step]!.effects[index]!;
      const values = effect.moves.map(({ value }) =>
        typeof value === 'number' ? value : new Evaluator(value, this.trackAt, amounts),
      );
      const hasDice = values.some((value) => typeof value !== 'number' && value.hasDice);
      this.#landings.set(key, { step, index, effect, values, hasDice });
    }
    return this.#landings.get(key)!;
  }

  #paidFor(turn: SceneTurn): SceneTurn {
    this.#meter.spend(20 + turn.size);
    return turn;
  }

  ofChoice(step: number): TurnFinder {
    const { effects } = this.scene.steps[step]!;
    const options = [...effects.keys()].slice(0, -1);
    const turnAmong = (offered: number[]): SceneTurn =>
      this.#paidFor(
        choiceTurn(
          (offered.length > 0 ? offered : [options.length]).map((option) => this.landing(step, option)),
        ),
      );
    const isOffered = (option: number): boolean => this.isOpen(effects[option]!.go);
    if (this.scene.choices === 'first')
      return madeOnce([() => options.findIndex(isOffered)], ([first]) =>
        turnAmong(first! < 0 ? [] : [first!]),
      );
    const inDoubt = options.filter((option) => this.scene.steps[effects[option]!.go]?.condition);
    return madeOnce(
      inDoubt.map((option) => () => Number(isOffered(option))),
      () => turnAmong(options.filter(isOffered)),
    );
  }

  ofEffect(landing: Landing): TurnFinder {
    const readers = landing.values.flatMap((value) =>
      typeof value !== 'number' && value.hasDice ? () => value.diceKey() : [],
    );
    return madeOnce(readers, () =>
      landing.hasDice ? this.#diceTurn(landing) : this.#paidFor(choiceTurn([landing])),
    );
  }

  #diceTurn(landing: Landing): SceneTurn {
    const rolls = landing.effect.moves.map(({ track, isSet }, i) => {
      const value = landing.values[i]!;
      const { min, max } = this.scene.tracks[track]!;
      const [low, high] = isSet ? [min, max] : [min - max, max - min];
      return typeof value === 'number' || !value.hasDice
        ? always(0)
        : value.thrown((thrown) => Math.min(high, Math.max(low, thrown)) + 0, this.#diceMeter);
    });
    if (rolls.reduce((ways, roll) => ways * exact(roll).values.length, 1) > MAX_THROWS)
      throw new InputError(
        `Its effect’s dice can fall in over ${grouped(MAX_THROWS)} ways. Share them among several steps.`,
      );
    for (const { accuracy } of rolls) this.accuracies.add(accuracy);
    this.#meter.spend(WORK_OF_DICE);
    return this.#paidFor(diceTurn(landing, rolls));
  }

  /** `canSpend` says whether the roller ever has a point. */
  ofRoll(step: number, roller: number, canSpend: boolean): TurnFinder {
    const { roll, effects } = this.scene.steps[step]!;
    const { varying, rollers, effectOf } = roll!;
    const method = findMethod(roll!.method);
    const names = Object.keys(varying);
    const evaluators = names.map((name) => new Evaluator(varying[name]!, this.trackAt));
    const amountsOf = effects.map(amountsIn);
    const rollNow = madeOnce(
      evaluators.map((evaluator) => () => evaluator.wholeNumber()),
      (values) => {
        const varied = Object.fromEntries(names.map((name, i) => [name, values[i]]));
        const params =
          names.length === 0
            ? rollers[roller]!.params
            : this.#checked(step, () => resolveParams(method, { ...rollers[roller]!.given, ...varied }));
        const wanted = { params, canSpend, effectOf, amountsOf };
        const key = JSON.stringify([method.id, wanted]);
        if (!this.#rolls.has(key)) this.#rolls.set(key, sceneRoll(method, wanted));
        const found = this.#rolls.get(key)!;
        if (!this.#counted.has(found)) this.#meter.spend(WORK_OF_ROLL + 4 * found.work);
        this.#counted.add(found);
        this.accuracies.add(found.accuracy);
        return { found, turns: [] as SceneTurn[] };
      },
    );
    return (points) => {
      const { found, turns } = rollNow();
      const most = Math.min(points, found.mostSpent);
      return (turns[most] ??= this.#paidFor(
        rollTurn(found, most, this.scene.spend === 'best', ({ effect, amounts }) =>
          this.landing(step, effect, amounts),
        ),
      ));
    };
  }

  /** Says which tracks put a value out of its range. */
  #checked<T>(step: number, resolve: () => T): T {
    const expressions = Object.values(this.scene.steps[step]!.roll!.varying);
    const tracks = [...new Set(expressions.flatMap((one) => Object.values(one.tracks)))];
    const values = tracks.map(
      (track) => `${quoted(this.scene.tracks[track]!.name)} is ${numeral(this.trackAt(track))}`,
    );
    return within(`Play can come here while ${values.join(' and ')}`, resolve);
  }
}
