// What each die adds to its pool's result.
import type { Range } from '../../dice/index.ts';
import { holds } from './bounds.ts';

export interface Scoring {
  readonly score: (face: number) => number;
  /** The scores of some faces, from the lowest face up. Every change of score is among them. */
  readonly along: (faces: Range) => number[];
}

export const BY_FACE: Scoring = { score: (face) => face, along: (faces) => [...faces] };

const NO_FACE: Range = [Infinity, -Infinity];

export function byCount(successes: Range, failures: Range = NO_FACE, failureWins = false): Scoring {
  const score = (face: number): number => {
    const fails = holds(failures, face);
    return Number(holds(successes, face) && !(fails && failureWins)) - Number(fails);
  };
  const edges = [...successes, ...failures]
    .filter(Number.isFinite)
    .flatMap((edge) => [edge - 1, edge, edge + 1]);
  const along = (faces: Range): number[] =>
    [faces[0], ...edges.filter((edge) => holds(faces, edge)).sort((a, b) => a - b), faces[1]].map(score);
  return { score, along };
}
