// Makes a scene fair: the smallest changes that bring its chance nearest to a target.
import type { Progress } from '../../../analysis/sweep.ts';
import { orMessage } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import type { Chance } from '../../../dice/index.ts';
import type { Scene } from '../../../scene/definition.ts';
import type { PlannedScene } from '../../../scene/plan/planned.ts';
import { total } from '../figures.ts';
import { merged, withChange, type AssumedPlay, type FairChange } from './change.ts';
import { dialsOf, type Dial, type Notch } from './dials.ts';
import { Scales } from './scales.ts';

const MAX_OFFERED = { usual: 4, rough: 3 };
/** A change that comes this near is as good as any, so the smaller is preferred. */
export const NEAR_ENOUGH = 0.025;
/** A change is idle unless it closes this share of the gap, and each part of it moves the chance by this much. */
const LEAST = { shareClosed: 1 / 3, moved: 0.005 };
/** How far a rough guess is apt to be from the change's own figure. */
const GUESS_ERROR = 0.025;

export interface Fairness {
  readonly assume: AssumedPlay;
  /** The chance that it has now, played in that way. */
  readonly now: Chance;
  /** Best first. */
  readonly changes: readonly FairChange[];
  /** What there is to say of the search. */
  readonly notes: readonly string[];
}

interface FairWish {
  readonly scene: Scene;
  /** Plans it, or any change of it, with its party. */
  readonly plan: (scene: Scene) => PlannedScene;
  readonly target: number;
  readonly assume: AssumedPlay;
  readonly seed: number;
  readonly progress?: Progress | undefined;
}

/** A dial, with its notches in the direction that helps. */
interface Way extends Dial {
  readonly notches: readonly Notch[];
}

/** Some dials, each turned by so many notches, or only as far as a value `between` the last two of those. */
type Turned = readonly (readonly [way: Way, count: number, between?: Notch])[];

interface Try {
  readonly turned: Turned;
  /** NaN where the change puts a value out of its range. */
  readonly chance: number;
}

interface Weighed extends Try {
  readonly success: Chance;
}

const notchesOf = (turned: Turned): Notch[] =>
  turned.map(([{ notches }, count, between]) => between ?? notches[Math.min(count, notches.length) - 1]!);
const labelOf = (turned: Turned): string =>
  notchesOf(turned)
    .map(({ label }) => label)
    .join('; ');
const isAlike = (a: Turned, b: Turned): boolean =>
  a.length === b.length && a.every(([way], i) => b[i]![0] === way);
const sizeOf = (turned: Turned): number =>
  total(turned.map(([{ notches }, count]) => 1 + Math.min(count, notches.length) / (notches.length + 1)));

class Search {
  readonly #tries = new Map<string, Try>();
  readonly #now: number;
  /** 1 where the scene has to become harder, and −1 where easier. */
  readonly #direction: number;

  constructor(
    private readonly scales: Scales,
    private readonly target: number,
    private readonly planWith: (turned: Turned) => PlannedScene,
  ) {
    this.#now = scales.now.probability;
    this.#direction = this.#now > target ? 1 : -1;
  }

  #chanceWith(turned: Turned): number {
    const label = labelOf(turned);
    if (!this.#tries.has(label)) {
      const chance = orMessage(() => this.scales.guess(this.planWith(turned)));
      this.#tries.set(label, { turned, chance: typeof chance === 'string' ? NaN : chance });
    }
    return this.#tries.get(label)!.chance;
  }

  #moved(chance: number): number {
    return this.#direction * (this.#now - chance);
  }

  #fallsShort(chance: number): boolean {
    return this.#direction * (chance - this.target) > 0;
  }

  #miss(chance: number): number {
    return Math.max(NEAR_ENOUGH, Math.abs(chance - this.target));
  }

  /** Where it is not known which way is harder, one notch shows it. */
  #wayOf(dial: Dial): Way | undefined {
    const ways = dial.ways.map((notches) => ({ ...dial, notches }));
    const helps = (way: Way): boolean =>
      !this.scales.isSpent && this.#moved(this.#chanceWith([[way, 1]])) > 1e-9;
    return (dial.isOrdered ? [ways[Number(this.#direction > 0)]!] : ways).find(
      (way) => way.notches.length > 0 && (dial.isOrdered || helps(way)),
    );
  }

  #isWorthOffering(chance: number, error = 0): boolean {
    const offBy = (one: number): number => Math.abs(one - this.target);
    return (
      offBy(chance) - error <= (1 - LEAST.shareClosed) * offBy(this.#now) &&
      this.#moved(chance) >= LEAST.moved
    );
  }

  #willDo(chance: number): boolean {
    return this.#miss(chance) <= NEAR_ENOUGH && this.#isWorthOffering(chance);
  }

  /** The greatest count that still falls short of the target, found by halving. The next one has been tried too. */
  #lastShort(most: number, turnedBy: (count: number) => Turned): number {
    let [low, high] = [0, most];
    for (
      let count = 1;
      low < high && !this.scales.isSpent;
      count = Math.min(2 * count + 1, Math.ceil((low + high) / 2))
    ) {
      if (this.#fallsShort(this.#chanceWith(turnedBy(count)))) low = count;
      else high = count - 1;
    }
    return low;
  }

  #turnTogether(ways: readonly Way[]): void {
    const most = Math.max(...ways.map(({ notches }) => notches.length));
    this.#lastShort(most, (count) => ways.map((way) => [way, count]));
  }

  /** Tries the notches on each side of the target, and where neither will do, the values between them. */
  #turn(from: Turned, way: Way): void {
    const turnedBy = (count: number): Turned => [...from, [way, count]];
    const low = this.#lastShort(way.notches.length, turnedBy);
    const between = way.notches[low]?.between;
    if (!between || this.scales.isSpent) return;
    const sides = [low, low + 1]
      .filter((count) => count > 0)
      .map((count) => this.#chanceWith(turnedBy(count)));
    if (!sides.some((chance) => this.#willDo(chance)))
      this.#lastShort(between.length, (count) => [...from, [way, low + 1, between[count - 1]!]]);
  }

  /** Each dial alone, then every difficulty together, and where neither will do, a second dial beside the nearest. */
  tryDials(dials: readonly Dial[]): void {
    const ways = dials.flatMap((dial) => this.#wayOf(dial) ?? []);
    for (const way of ways) this.#turn([], way);
    const acting = [...this.#tries.values()].filter(({ chance }) => this.#moved(chance) >= LEAST.moved);
    const actingWays = ways.filter((way) => acting.some(({ turned }) => turned[0]![0] === way));
    const difficulties = actingWays.filter(({ isDifficulty }) => isDifficulty);
    if (difficulties.length > 1) this.#turnTogether(difficulties);
    const [nearest] = acting
      .filter(({ chance }) => this.#fallsShort(chance))
      .sort((a, b) => this.#moved(b.chance) - this.#moved(a.chance));
    if (
      !nearest ||
      this.#miss(this.#worthOffering([...this.#tries.values()])[0]?.chance ?? Infinity) <= NEAR_ENOUGH
    )
      return;
    for (const way of actingWays)
      if (way.subject !== nearest.turned[0]![0].subject) this.#turn(nearest.turned, way);
  }

  /** Best first, with the best alone of those that turn the same dials. */
  #worthOffering<T extends Try>(tries: readonly T[], error = 0): T[] {
    const offBy = (chance: number): number => Math.abs(chance - this.target);
    const ranked = tries
      .filter(({ chance }) => this.#isWorthOffering(chance, error))
      .sort(
        (a, b) =>
          this.#miss(a.chance) - this.#miss(b.chance) ||
          sizeOf(a.turned) - sizeOf(b.turned) ||
          offBy(a.chance) - offBy(b.chance),
      );
    return ranked.filter(
      ({ turned, chance }, i) =>
        this.#miss(chance) <= this.#miss(ranked[0]!.chance) + 2 * NEAR_ENOUGH &&
        ranked.findIndex((other) => isAlike(other.turned, turned)) === i,
    );
  }

  #weighed({ turned }: Try): Weighed {
    const success = this.scales.figure(this.planWith(turned));
    return { turned, success, chance: success.probability };
  }

  /** The next try of the same dials, on the side where the target has turned out to lie. */
  #neighbourOf(guessed: Try, chance: number): Try | undefined {
    const onwards = (other: Try): number => Math.sign(this.target - chance) * (other.chance - guessed.chance);
    return [...this.#tries.values()]
      .filter((other) => isAlike(other.turned, guessed.turned) && onwards(other) > 0)
      .sort((a, b) => onwards(a) - onwards(b))[0];
  }

  /** The best tries, with their own figures. Where a rough guess has misled, its neighbour is weighed too. */
  offers(): Weighed[] {
    const { isRough } = this.scales;
    const weighed = this.#worthOffering([...this.#tries.values()], isRough ? GUESS_ERROR : 0)
      .slice(0, MAX_OFFERED[isRough ? 'rough' : 'usual'])
      .flatMap((guessed) => {
        const first = this.#weighed(guessed);
        const other = isRough && !this.#willDo(first.chance) && this.#neighbourOf(guessed, first.chance);
        return other ? [first, this.#weighed(other)] : [first];
      });
    return this.#worthOffering(weighed);
  }
}

function whyNoDifficulty({ steps, roster, game }: PlannedScene): string[] {
  const methods = steps.flatMap(({ roll }) => (roll ? findMethod(roll.method) : []));
  const hasNone =
    !roster && methods.length > 0 && methods.every(({ difficulty, opponent }) => !difficulty && !opponent);
  return hasNone
    ? [`These rolls of ${game} have no difficulty to change, so only tracks and foes can be.`]
    : [];
}

export function fairness({ scene, plan, target, assume, seed, progress }: FairWish): Fairness {
  const assumed = assume === 'no-luck' ? { ...scene, spend: 'never' } : scene;
  const changeOf = (turned: Turned): ReturnType<typeof merged> =>
    merged(notchesOf(turned).map(({ change }) => change));
  const planWith = (turned: Turned): PlannedScene => plan(withChange(assumed, changeOf(turned)));
  const planned = plan(assumed);
  const scales = new Scales(planned, assume, seed, progress);
  const search = new Search(scales, target, planWith);
  // A simulation cannot tell a small change from none.
  if (Math.abs(scales.now.probability - target) > (scales.isRough ? NEAR_ENOUGH : LEAST.moved))
    search.tryDials(dialsOf(scene, planned));
  const notes = [
    ...whyNoDifficulty(planned),
    ...(scales.isSpent ? ['The scene is large, so only some changes were tried.'] : []),
  ];

  const changes = search
    .offers()
    .map(({ turned, success }) => ({ label: labelOf(turned), ...changeOf(turned), success }));
  return { assume, now: scales.now, changes, notes };
}
