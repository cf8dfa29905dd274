// Adds up what happens in play, from the chances of a solved scene or from the trials of a simulated one.
import { product, type Flow, type Policy } from '../../dice/solver/index.ts';
import type { Destination, PlannedScene } from '../plan/planned.ts';
import { BEFORE_PLAY, type Position } from './position.ts';
import type { SolvedScene } from './solve.ts';
import type { Landing } from './step-turns.ts';
import type { TurnResult } from './turns.ts';

/** One way on from a step, and how often play takes it. */
export interface Move {
  /** Among the step's effects. */
  readonly effect: number;
  /** Where it sends play, and the track that does so, if one does. */
  readonly to: Destination;
  readonly track: number | undefined;
  /** Where play then stops, once it has passed over any steps. */
  readonly arrivesAt: Destination;
  times: number;
}

/** Where a track stands when play ends. */
export interface TrackEnd {
  lowest: number;
  between: number;
  highest: number;
  sum: number;
}

export class SceneTally {
  /** By step. */
  readonly moves: Move[][];
  /** The way in, to the first step that is played. */
  readonly opening: Move[] = [];
  /** By member. */
  readonly spent: number[];
  readonly ends: TrackEnd[];
  turns = 0;

  constructor(private readonly scene: PlannedScene) {
    this.moves = scene.steps.map(() => []);
    this.spent = scene.members.map(() => 0);
    this.ends = scene.tracks.map(() => ({ lowest: 0, between: 0, highest: 0, sum: 0 }));
  }

  /** Moves the position on, and counts that so many times. */
  advance(position: Position, result: TurnResult<Landing>, times: number): Destination {
    const { step, member } = position.place;
    const arrivesAt = position.advance(result);
    const { sentTo: to, sentBy: track } = position;
    this.turns++;
    if (result.spent > 0) this.spent[member!]! += times * result.spent;
    if (to === undefined) return arrivesAt;

    const moves = step === BEFORE_PLAY ? this.opening : this.moves[step]!;
    const effect = result.landing.index;
    let move: Move | undefined;
    for (const known of moves)
      if (
        known.arrivesAt === arrivesAt &&
        known.effect === effect &&
        known.to === to &&
        known.track === track
      )
        move = known;
    if (move) move.times += times;
    else moves.push({ effect, to, track, arrivesAt, times });
    if (arrivesAt >= 0) return arrivesAt;

    this.scene.tracks.forEach(({ min, max }, i) => {
      const value = position.track(i);
      this.ends[i]![value === min ? 'lowest' : value === max ? 'highest' : 'between'] += times;
      this.ends[i]!.sum += times * value;
    });
    return arrivesAt;
  }
}

export function tallyOf(
  { scene, position, graph }: SolvedScene,
  policy: Policy,
  { visits }: Flow<number>,
): SceneTally {
  const tally = new SceneTally(scene);
  for (let state = 0; state < graph.size; state++) {
    if (visits[state] === 0) continue;
    const { floats } = policy(state);
    const { results } = graph.trees[state]!;
    for (let i = 0; i < results.length; i++) {
      if (floats[i] === 0) continue;
      position.states.load(state);
      tally.advance(position, results[i]!, product(visits[state]!, floats[i]!));
    }
  }
  return tally;
}
