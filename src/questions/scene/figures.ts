// What a scene comes to, beyond its endings: where it goes, where it is lost, and how its tracks end.
import { quoted } from '../../base/index.ts';
import { Fraction, toChance, type Chance } from '../../dice/index.ts';
import {
  FLOATS,
  flowOf,
  LEAST_WEIGHABLE,
  reachable,
  type Flow,
  type Policy,
} from '../../dice/solver/index.ts';
import { earnedDigits } from '../../report/estimates.ts';
import type { Destination, PlannedScene } from '../../scene/plan/planned.ts';
import type { SolvedScene } from '../../scene/play/solve.ts';
import type { Move, SceneTally } from '../../scene/play/tally.ts';

/** In a flow's measure of work, for all the steps that play can come back to. */
const MAX_REACHING_WORK = 100_000_000;

/** Nothing is subtracted on the way to a float, so one that is 0 is exactly so. One that is near 1 may not be certain. */
export function fractionOf(value: number, isCertain = false): Fraction {
  if (value === 0 || isCertain) return value === 0 ? Fraction.ZERO : Fraction.ONE;
  return Fraction.nearChance(Math.min(value, 1)).approximateIf(true);
}

export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export interface StepFigures {
  readonly name: string;
  /** The chance that it is played at all. Null where the scene is too big to tell. */
  readonly reached: Chance | null;
  /** How often it is played, on average. Null where play can be endless. */
  readonly plays: number | null;
  /** The chance that a losing ending comes straight after it. */
  readonly sunk: Chance;
  /** Where it sends play when it is played. `effects` are the indexes of those that do, by themselves or through a track. */
  readonly arrows: readonly {
    readonly to: Destination;
    readonly effects: readonly number[];
    readonly track: number | null;
    readonly chance: Chance;
  }[];
  /** Whether play ever passes over it. */
  readonly isPassedOver: boolean;
  /** The chance that it counts as a success when it is played. Null if it is no roll, or is played too seldom to tell. */
  readonly success: Chance | null;
}

/** As play ends. */
export interface TrackFigures {
  readonly name: string;
  /** Null where play can be endless. */
  readonly mean: number | null;
  readonly atMin: Chance;
  readonly atMax: Chance;
}

export interface SceneFigures {
  readonly steps: readonly StepFigures[];
  readonly tracks: readonly TrackFigures[];
}

/** How a tally is read: as chances, or as so many trials. */
export interface Reading {
  /** What its counts add up to, and how much of that never ended. */
  readonly whole: number;
  readonly unended: number;
  /** A part of some whole, given the rest of it. */
  readonly chance: (part: number, rest: number) => Chance;
  readonly reached: (step: number) => Chance | null;
}

const timesOf = (moves: readonly Move[]): number => total(moves.map(({ times }) => times));

export const trialsReading = (trials: number, cut: number): Reading => ({
  whole: trials,
  unended: cut,
  chance: (part, rest) => toChance(Fraction.of(part, part + rest).simulatedTo(earnedDigits(part + rest) + 2)),
  reached: () => null,
});

export function flowReading(
  { scene, graph, position }: SolvedScene,
  policy: Policy,
  flow: Flow<number>,
  tally: SceneTally,
): Reading {
  const chance = (part: number, rest: number): Chance =>
    toChance(fractionOf(part / (part + rest), rest === 0));
  const movesFrom = (step: Destination): readonly Move[] => tally.moves[step] ?? [];
  const starts = tally.opening.map(({ arrivesAt }) => arrivesAt);
  const next = (from: Destination): Destination[] => movesFrom(from).map(({ arrivesAt }) => arrivesAt);
  let work = 0;
  const reached = (step: number): Chance | null => {
    if (starts.includes(step)) return chance(1, 0);
    const after = reachable([step], next);
    const entries = scene.steps.map((_, from) =>
      from === step ? [] : movesFrom(from).filter(({ arrivesAt }) => arrivesAt === step),
    );
    // Where play cannot come back to a step, each entry to it is a first.
    if (entries.every((moves, from) => moves.length === 0 || (flow.endless === 0 && !after.has(from)))) {
      const before = reachable(starts, (from) => (from === step ? [] : next(from)));
      return toChance(
        fractionOf(
          timesOf(entries.flat()),
          [...before].every((to) => to >= 0),
        ),
      );
    }
    // Otherwise play is stopped there, and is then counted as endless.
    if ((work += flow.work) > MAX_REACHING_WORK) return null;
    const stopping: Policy = (state) => {
      position.states.load(state);
      return position.place.step === step ? graph.trees[state]!.stopped : policy(state);
    };
    const stopped = flowOf(FLOATS, graph, stopping);
    let arrived = 0;
    let trapped = stopped.endless;
    for (let state = 0; state < graph.size; state++) {
      if (stopped.visits[state] === 0 || stopping(state) !== graph.trees[state]!.stopped) continue;
      arrived += stopped.visits[state]!;
      if (graph.loopOf(state)) trapped -= stopped.visits[state]!;
    }
    return chance(arrived, total(stopped.endings) + (flow.endless > 0 && trapped > 1e-12 ? trapped : 0));
  };
  return { whole: 1, unended: flow.endless, chance, reached };
}

export function figuresOf(
  scene: PlannedScene,
  tally: SceneTally,
  { whole, unended, chance, reached }: Reading,
): SceneFigures {
  const allMoves = [tally.opening, ...tally.moves].flat();
  const ended = allMoves.filter(({ arrivesAt }) => arrivesAt < 0);
  const steps = scene.steps.map(({ name, effects, roll }, step): StepFigures => {
    const moves = tally.moves[step]!;
    const isWeighable = timesOf(moves) > LEAST_WEIGHABLE;
    const shareOf = (some: readonly Move[], all: readonly Move[] = moves, more = 0): Chance =>
      chance(timesOf(some), timesOf(all.filter((move) => !some.includes(move))) + more);
    // A success and a failure never share an arrow, whose chance would be taken for that of one of them.
    const arrowOf = ({ to, track, effect }: Move): string => [to, track, effects[effect]!.isSuccess].join();
    return {
      name,
      reached: reached(step),
      plays: unended > 0 ? null : timesOf(moves) / whole,
      sunk: shareOf(
        moves.filter(({ arrivesAt }) => arrivesAt < 0 && !scene.endings[~arrivesAt]!.isWin),
        ended,
        unended,
      ),
      success: roll && isWeighable ? shareOf(moves.filter(({ effect }) => effects[effect]!.isSuccess)) : null,
      isPassedOver: allMoves.some(
        ({ to, arrivesAt }) => to >= 0 && to <= step && (arrivesAt < 0 || arrivesAt > step),
      ),
      arrows: [...new Set(isWeighable ? moves.toSorted((a, b) => a.effect - b.effect).map(arrowOf) : [])].map(
        (arrow) => {
          const leading = moves.filter((move) => arrowOf(move) === arrow);
          const { to, track = null } = leading[0]!;
          return {
            to,
            track,
            effects: [...new Set(leading.map(({ effect }) => effect))].sort((a, b) => a - b),
            chance: shareOf(leading),
          };
        },
      ),
    };
  });
  const tracks = scene.tracks.map(({ name }, i) => {
    const { lowest, between, highest, sum } = tally.ends[i]!;
    return {
      name,
      mean: unended > 0 ? null : sum / whole,
      atMin: chance(lowest, between + highest + unended),
      atMax: chance(highest, between + lowest + unended),
    };
  });
  return { steps, tracks };
}

/** Says so where play comes to a winning ending only because nothing was left to play, though a track is meant to lead there. */
export function runningOff({ steps, endings, tracks }: PlannedScene, figures: SceneFigures): string[] {
  const { name, isChoice, effects } = steps.at(-1)!;
  const { isPassedOver, arrows } = figures.steps.at(-1)!;
  const hadNoOffer = isChoice && arrows.some((arrow) => arrow.effects.includes(effects.length - 1));
  const isMeantForTrack =
    endings[0]!.isWin && tracks.some(({ atMin, atMax }) => atMin === ~0 || atMax === ~0);
  return (isPassedOver || hadNoOffer) && isMeantForTrack
    ? [
        `Where ${quoted(name)} ${isPassedOver ? 'is passed over' : 'has nothing to offer'}, play runs on into ${quoted(endings[0]!.name)}, which is a win.`,
      ]
    : [];
}
