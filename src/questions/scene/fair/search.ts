// Makes a scene fair: the smallest changes that bring its chance nearest to a target.
import type { Progress } from '../../../analysis/sweep.ts';
import { InputError } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import { toChance, type Chance } from '../../../dice/index.ts';
import type { Scene } from '../../../scene/definition.ts';
import type { PlannedScene } from '../../../scene/plan/planned.ts';
import { playerOfRules } from '../../../scene/play/player.ts';
import { solvedScene } from '../../../scene/play/solve.ts';
import { adviceFor } from '../advice/search.ts';
import { fractionOf, total, trialsReading } from '../figures.ts';
import { unaskedTrials } from '../sample.ts';
import { withChange, type AssumedPlay, type FairChange, type SceneChange } from './change.ts';
import { dialsOf, type Dial, type Notch } from './dials.ts';

const MAX_OFFERED = 4;
/** A change that comes this near is as good as any, so the smaller is preferred. */
const NEAR_ENOUGH = 0.025;
/** A change is idle unless it closes this share of the gap, and each part of it moves the chance by this much. */
const LEAST = { shareClosed: 1 / 3, moved: 0.005 };
/** In a flow's measure of work, over all the changes that are tried. */
const MAX_WORK = 400_000_000;
const WORK = { ofState: 60, ofStep: 20_000, ofSample: 8_000_000 };
/** Of the trials that a scene's own figure has. */
const SHARE_OF_TRIALS = 0.1;

export interface Fairness {
  readonly assume: AssumedPlay;
  /** The chance that it has now, played in that way. */
  readonly now: Chance;
  /** Best first. */
  readonly changes: readonly FairChange[];
  /** What there is to say of the search. */
  readonly notes: readonly string[];
}

export interface FairWish {
  readonly scene: Scene;
  /** Plans it, or any change of it, with its party. */
  readonly plan: (scene: Scene) => PlannedScene;
  readonly target: number;
  readonly assume: AssumedPlay;
  /** Where the scene is too big to solve, each change is simulated from this seed. */
  readonly seed?: number | undefined;
  readonly progress?: Progress | undefined;
}

interface Measure {
  readonly chance: Chance;
  readonly work: number;
}

function solvedChance(scene: PlannedScene, assume: AssumedPlay): Measure {
  const solved = solvedScene(scene, { withLesserLuck: assume === 'advice' });
  const { best, graph, lesserStarts } = solved;
  const advised = assume === 'advice' ? adviceFor(solved, best.worths[lesserStarts[0] ?? -1]) : undefined;
  return {
    chance: toChance(fractionOf(advised?.chance ?? best.worths[0]!)),
    work: WORK.ofState * graph.size + best.loopWork + (advised?.work ?? 0),
  };
}

function simulatedChance(scene: PlannedScene, trials: number, seed: number): Measure {
  const counts = playerOfRules(scene)(trials, seed, 0);
  const wins = total(counts.filter((_, ending) => scene.endings[ending]?.isWin));
  return { chance: trialsReading(trials, 0).chance(wins, trials - wins), work: WORK.ofSample };
}

const merged = (notches: readonly Notch[]): SceneChange => {
  const all = <Part extends keyof SceneChange>(part: Part): SceneChange[Part] =>
    Object.assign({}, ...notches.map(({ change }) => change[part])) as SceneChange[Part];
  return {
    params: all('params'),
    ...(notches.some(({ change }) => change.tracks) && { tracks: all('tracks')! }),
    ...(notches.some(({ change }) => change.foes) && { foes: all('foes')! }),
  };
};

/** Some dials, each turned by so many of its notches. */
type Turned = readonly (readonly [notches: readonly Notch[], count: number])[];

const notchesOf = (turned: Turned): Notch[] =>
  turned.map(([notches, count]) => notches[Math.min(count, notches.length) - 1]!);
const labelOf = (turned: Turned): string =>
  notchesOf(turned)
    .map(({ label }) => label)
    .join('; ');
const sizeOf = (turned: Turned): number =>
  total(turned.map(([{ length }, count]) => 1 + Math.min(count, length) / (length + 1)));

function whyNoDifficulty({ steps, roster, game }: PlannedScene): string[] {
  const methods = steps.flatMap(({ roll }) => (roll ? findMethod(roll.method) : []));
  const hasNone =
    !roster && methods.length > 0 && methods.every(({ difficulty, opponent }) => !difficulty && !opponent);
  return hasNone
    ? [`These rolls of ${game} have no difficulty to change, so only tracks and foes can be.`]
    : [];
}

export function fairness({ scene, plan, target, assume, seed, progress }: FairWish): Fairness {
  const planAsAssumed = (one: Scene): PlannedScene =>
    plan(assume === 'no-luck' ? { ...one, spend: 'never' } : one);
  const planned = planAsAssumed(scene);
  const trials = seed === undefined ? 0 : unaskedTrials(planned);
  let work = 0;
  const measure = (one: PlannedScene, share = SHARE_OF_TRIALS): Chance => {
    const found =
      seed === undefined ? solvedChance(one, assume) : simulatedChance(one, Math.ceil(share * trials), seed);
    work += found.work + WORK.ofStep * one.steps.length;
    progress?.(Math.min(1, work / MAX_WORK));
    return found.chance;
  };
  const now = measure(planned, 1);
  const gap = Math.abs(now.probability - target);
  const direction = now.probability > target ? 1 : -1;

  const tried = new Map<string, { turned: Turned; chance: number }>();
  const plannedWith = (turned: Turned): PlannedScene =>
    planAsAssumed(withChange(scene, merged(notchesOf(turned))));
  /** NaN where the change makes the scene too big, or puts a value out of its range. */
  const chanceWith = (turned: Turned): number => {
    const label = labelOf(turned);
    try {
      if (!tried.has(label)) tried.set(label, { turned, chance: measure(plannedWith(turned)).probability });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      work += MAX_WORK / 20;
      tried.set(label, { turned, chance: NaN });
    }
    return tried.get(label)!.chance;
  };
  const isShort = (chance: number): boolean => direction * (chance - target) > 0;
  /** Turns some dials together, halving its way to the notches on each side of the target. */
  const search = (from: Turned, turning: readonly (readonly Notch[])[]): void => {
    let low = 0;
    let high = Math.max(...turning.map(({ length }) => length));
    for (
      let count = 1;
      low < high && work < MAX_WORK;
      count = Math.min(2 * count + 1, Math.ceil((low + high) / 2))
    ) {
      if (isShort(chanceWith([...from, ...turning.map((notches) => [notches, count] as const)]))) low = count;
      else high = count - 1;
    }
  };
  const moves = (notches: readonly Notch[], count: number): number =>
    direction * (now.probability - chanceWith([[notches, count]]));
  const wayOf = ({ ways, isOrdered }: Dial): readonly Notch[] =>
    isOrdered
      ? ways[Number(direction > 0)]!
      : (ways.find((way) => way.length > 0 && work < MAX_WORK && moves(way, 1) > 1e-9) ?? []);

  const miss = (chance: number): number => Math.max(NEAR_ENOUGH, Math.abs(chance - target));
  const ranked = (): { turned: Turned; chance: number }[] =>
    [...tried.values()]
      .filter(
        ({ chance }) =>
          Math.abs(chance - target) <= (1 - LEAST.shareClosed) * gap &&
          Math.abs(chance - now.probability) >= LEAST.moved,
      )
      .sort(
        (a, b) =>
          miss(a.chance) - miss(b.chance) ||
          sizeOf(a.turned) - sizeOf(b.turned) ||
          Math.abs(a.chance - target) - Math.abs(b.chance - target),
      );

  const dials =
    gap <= LEAST.moved
      ? []
      : dialsOf(scene, planned)
          .map((dial) => ({ ...dial, notches: wayOf(dial) }))
          .filter(({ notches }) => notches.length > 0);
  for (const { notches } of dials) search([], [notches]);
  const alone = (notches: readonly Notch[]): { turned: Turned; chance: number }[] =>
    [...tried.values()].filter(({ turned }) => turned.length === 1 && turned[0]![0] === notches);
  const acting = dials.filter(({ notches }) =>
    alone(notches).some(({ chance }) => direction * (now.probability - chance) >= LEAST.moved),
  );
  const difficulties = dials.filter(
    (dial) => dial.isDifficulty && (acting.includes(dial) || alone(dial.notches).length === 0),
  );
  if (difficulties.length > 1)
    search(
      [],
      difficulties.map(({ notches }) => notches),
    );
  // Where no one change will do, a second is added to the nearest that falls short.
  const [short] = acting
    .flatMap((dial) => alone(dial.notches).map((one) => ({ ...one, dial })))
    .filter(({ chance }) => isShort(chance))
    .sort((a, b) => direction * (a.chance - b.chance));
  if (short && miss(ranked()[0]?.chance ?? Infinity) > NEAR_ENOUGH)
    for (const { notches, subject } of acting)
      if (subject !== short.dial.subject) search(short.turned, [notches]);

  const isCutShort = work >= MAX_WORK;
  const isAlike = (a: Turned, b: Turned): boolean =>
    a.length === b.length && a.every(([notches], i) => b[i]![0] === notches);
  const offered = ranked().filter(
    ({ turned }, i, all) => all.findIndex((other) => isAlike(other.turned, turned)) === i,
  );
  const nearest = miss(offered[0]?.chance ?? 0);
  const changes = offered
    .filter(({ chance }) => miss(chance) <= nearest + 2 * NEAR_ENOUGH)
    .slice(0, MAX_OFFERED)
    .map(({ turned, chance }) => ({
      label: labelOf(turned),
      ...merged(notchesOf(turned)),
      success:
        seed === undefined ? toChance(fractionOf(chance)) : measure(plannedWith(turned), 2 * SHARE_OF_TRIALS),
    }));
  return {
    assume,
    now,
    changes,
    notes: [
      ...whyNoDifficulty(planned),
      ...(isCutShort ? ['The scene is large, so only some changes were tried.'] : []),
    ],
  };
}
