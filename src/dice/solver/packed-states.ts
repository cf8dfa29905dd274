import { IntList } from './int-list.ts';

/** Where a small whole number from 0 lies among a state's bits. */
export interface Field {
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

const SCATTER = 0x9e3779b1;

/** Numbers states that are a few small whole numbers each. One of them, the present one, can be read and changed. */
export class PackedStates {
  size = 0;
  readonly fields: readonly Field[];
  readonly #present: Int32Array;
  /** The words of all the states, end to end. */
  readonly #words = new IntList();
  /** What each word is multiplied by in a hash. */
  readonly #scales: Int32Array;
  /** A hash table, never more than half full. Each entry is a state's number plus 1, or 0 where it is free. */
  #table = new Int32Array(1024);

  /** `greatest` has the greatest value of each field. */
  constructor(greatest: readonly number[]) {
    const used = [0];
    this.fields = greatest.map((most) => {
      const bits = 32 - Math.clz32(most);
      if (used.at(-1)! + bits > 31) used.push(0);
      const word = used.length - 1;
      used[word]! += bits;
      return { word, shift: used[word]! - bits, mask: (1 << bits) - 1 };
    });
    this.#present = new Int32Array(used.length);
    this.#scales = Int32Array.from(used, (_, word) =>
      word === 0 ? 1 : word === 1 && used[0]! < 20 ? 1 << used[0]! : Math.imul(SCATTER, 2 * word + 1),
    );
  }

  get({ word, shift, mask }: Field): number {
    return (this.#present[word]! >> shift) & mask;
  }

  set({ word, shift, mask }: Field, value: number): void {
    this.#present[word] = (this.#present[word]! & ~(mask << shift)) | (value << shift);
  }

  /** Makes a numbered state the present one. */
  load(state: number): void {
    const present = this.#present;
    const { items } = this.#words;
    for (let i = 0; i < present.length; i++) present[i] = items[state * present.length + i]!;
  }

  /** The present state's number. One that is new gets the next. */
  number(): number {
    const present = this.#present;
    const entry = this.#entryOf(present, 0);
    const known = this.#table[entry]!;
    if (known > 0) return known - 1;
    for (let i = 0; i < present.length; i++) this.#words.push(present[i]!);
    this.#table[entry] = ++this.size;
    if (2 * this.size > this.#table.length) this.#grow();
    return this.size - 1;
  }

  /** The entry that holds the state with these words, or else the free one that would. */
  #entryOf(words: Int32Array, first: number): number {
    const scales = this.#scales;
    const table = this.#table;
    const { items } = this.#words;
    const width = scales.length;
    let hash = 0;
    for (let i = 0; i < width; i++) hash = (hash + Math.imul(words[first + i]!, scales[i]!)) | 0;
    // Like states start near each other, which is kind to the cache. A clash then jumps far away.
    const jump = (Math.imul(hash ^ (hash >>> 15), SCATTER) >>> 7) | 1;
    for (let entry = hash & (table.length - 1); ; entry = (entry + jump) & (table.length - 1)) {
      if (table[entry] === 0) return entry;
      const other = (table[entry]! - 1) * width;
      let same = 0;
      while (same < width && items[other + same] === words[first + same]) same++;
      if (same === width) return entry;
    }
  }

  #grow(): void {
    this.#table = new Int32Array(4 * this.#table.length);
    for (let state = 0; state < this.size; state++)
      this.#table[this.#entryOf(this.#words.items, state * this.#scales.length)] = state + 1;
  }
}
