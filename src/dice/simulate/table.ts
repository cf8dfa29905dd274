// A roll as a table of throws, and the loops that walk it.
// A row of the table is a throw: its number of faces, its unfair fractions, and then an entry for each face.
// An entry is the next row, or `~result` where the roll ends. The first row is the first throw.
import { FRACTION, SPARE_BITS, unfairFractions, USED_BITS, type Generator } from './generator.ts';
import type { Step, Throw } from './steps.ts';

const HEADER = 2;
/** The last throws every die by itself. */
const SPANS = [10_000, 1000, 1];

/** The faces of the larger die thrown at this step: its own die times those that follow middling throws. */
function spanOf(step: Throw, maxFaces: number): number {
  let span = step.sides;
  let ahead = step.after[(step.sides - 1) >> 1]!;
  while (typeof ahead !== 'number' && span * ahead.sides <= maxFaces) {
    span *= ahead.sides;
    ahead = ahead.after[(ahead.sides - 1) >> 1]!;
  }
  return span;
}

/** Reads one face of the larger die as digits, one for each small die that divides it. What is left is discarded. */
function advance(from: Throw, faces: number, face: number): Step {
  let step: Step = from;
  while (typeof step !== 'number' && faces % step.sides === 0) {
    const sides: number = step.sides;
    step = step.after[face % sides]!;
    face = Math.floor(face / sides);
    faces /= sides;
  }
  return step;
}

function tableAt(first: Throw, maxFaces: number, maxEntries: number): Int32Array | undefined {
  const rows = new Map<Throw, number>();
  const table: number[] = [];
  let size = 0;
  const rowOf = (step: Throw): number => {
    if (!rows.has(step)) {
      rows.set(step, size);
      size += HEADER + spanOf(step, maxFaces);
    }
    return rows.get(step)!;
  };
  rowOf(first);
  for (const step of rows.keys()) {
    if (size > maxEntries) return undefined;
    const faces = spanOf(step, maxFaces);
    table.push(faces, unfairFractions(faces));
    for (let face = 0; face < faces; face++) {
      const next = advance(step, faces, face);
      table.push(typeof next === 'number' ? ~next : rowOf(next));
    }
  }
  return Int32Array.from(table);
}

/** Small dice are thrown together as one larger die, the largest that leaves room. Undefined where none does. */
export function tableOf(first: Throw, maxEntries: number): Int32Array | undefined {
  for (const maxFaces of SPANS) {
    const table = tableAt(first, maxFaces, maxEntries);
    if (table) return table;
  }
  return undefined;
}

/** Throws once the roll whose table begins at `start`. */
export function resultFrom(tables: Int32Array, start: number, generator: Generator): number {
  let row = 0;
  while (row >= 0) row = tables[start + row + HEADER + generator.below(tables[start + row]!)]!;
  return ~row;
}

interface Walk {
  row: number;
  /** How many are still to run. */
  trials: number;
}

/**
 * Runs trials until they are done or the words run out. It throws dice as `Generator.below` does, but calls nothing,
 * which lets the compiler keep it all in registers.
 */
function walkTable(table: Int32Array, words: Int32Array, counts: Int32Array, walk: Walk): void {
  const end = words.length | 0;
  let row = walk.row | 0;
  let trials = walk.trials | 0;
  for (let position = 0; position < end;) {
    const product = Math.imul(words[position++]! >>> SPARE_BITS, table[row]!);
    if ((product & FRACTION) < table[(row + 1) | 0]!) continue;
    row = table[(row + HEADER + (product >>> USED_BITS)) | 0]!;
    if (row >= 0) continue;
    counts[~row] = (counts[~row]! + 1) | 0;
    row = 0;
    if ((trials = (trials - 1) | 0) === 0) break;
  }
  walk.row = row;
  walk.trials = trials;
}

/** Adds the results of many throws to `counts`. The generator must be freshly seeded. */
export function countFrom(table: Int32Array, generator: Generator, trials: number, counts: Int32Array): void {
  for (const walk: Walk = { row: 0, trials }; walk.trials > 0; generator.refill())
    walkTable(table, generator.words, counts, walk);
}
