// The simulator's inner loop.
// A row of the table is a throw: its number of faces, its unfair fractions, and then an entry for each face.
// An entry is the next row, or `~outcome` where the trial ends, or 0 if that is not yet known.
import { FRACTION, SPARE_BITS, USED_BITS } from './generator.ts';

export const HEADER = 2;

export interface Walk {
  readonly first: number;
  row: number;
  /** How many are still to run. */
  trials: number;
  /** The face of `row` whose entry is missing, or −1. */
  face: number;
}

/**
 * Runs trials until they are done, the words run out or an entry is missing, and returns its place in the words.
 * It throws dice as `Generator.below` does, but calls nothing, which lets the compiler keep it all in registers.
 */
export function walkTable(
  table: Int32Array,
  words: Int32Array,
  position: number,
  counts: Int32Array,
  walk: Walk,
): number {
  const first = walk.first | 0;
  const end = words.length | 0;
  let row = walk.row | 0;
  let trials = walk.trials | 0;
  let missing = -1;
  position |= 0;
  while (position < end) {
    const product = Math.imul(words[position++]! >>> SPARE_BITS, table[row]!);
    if ((product & FRACTION) < table[(row + 1) | 0]!) continue;
    const face = product >>> USED_BITS;
    const entry = table[(row + HEADER + face) | 0]!;
    if (entry < 0) {
      counts[~entry] = (counts[~entry]! + 1) | 0;
      row = first;
      if ((trials = (trials - 1) | 0) === 0) break;
    } else if (entry > 0) {
      row = entry;
    } else {
      missing = face;
      break;
    }
  }
  walk.row = row;
  walk.trials = trials;
  walk.face = missing;
  return position;
}
