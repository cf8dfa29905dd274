// The limit to measure against: one rule each, with sfc32 inlined, unbiased dice and no branch on their faces.

/** Mythras 60 against 40. Returns the counts of win, tie, standoff and lose. */
export function opposedLoop(trials) {
  let [a, b, c, counter] = [0x1e3779b9, 0x243f6a88, 0x37e15162, 1];
  let [wins, equals, standoffs] = [0, 0, 0];
  for (let trial = 0; trial < trials;) {
    const word = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    // Each half of the word throws one d100; 65536 % 100 = 36 products are drawn again.
    const high = Math.imul(word >>> 16, 100);
    const low = Math.imul(word & 0xffff, 100);
    if ((((high & 0xffff) - 36) | ((low & 0xffff) - 36)) < 0) continue;
    const own = (high >>> 16) + 1;
    const other = (low >>> 16) + 1;
    const ownRank = (own & ((own - 61) >> 31)) + (100 & ((own - 7) >> 31));
    const otherRank = (other & ((other - 41) >> 31)) + (100 & ((other - 5) >> 31));
    wins = (wins + ((otherRank - ownRank) >>> 31)) | 0;
    equals = (equals + (((ownRank ^ otherRank) - 1) >>> 31)) | 0;
    standoffs = (standoffs + (((ownRank | otherRank) - 1) >>> 31)) | 0;
    trial++;
  }
  return [wins, equals - standoffs, standoffs, trials - wins - equals];
}

/** Counts the 8s, 9s and 10s on 10d10. Returns how often each count came up. */
export function poolLoop(trials) {
  let [a, b, c, counter] = [0x1e3779b9, 0x243f6a88, 0x37e15162, 1];
  const counts = new Int32Array(11);
  for (let trial = 0; trial < trials; trial++) {
    let hits = 0;
    for (let pairs = 0; pairs < 5;) {
      const word = (((a + b) | 0) + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      // 65536 % 10 = 6 products are drawn again.
      const high = Math.imul(word >>> 16, 10);
      const low = Math.imul(word & 0xffff, 10);
      if ((((high & 0xffff) - 6) | ((low & 0xffff) - 6)) < 0) continue;
      hits += ((6 - (high >>> 16)) >>> 31) + ((6 - (low >>> 16)) >>> 31);
      pairs++;
    }
    counts[hits]++;
  }
  return [...counts];
}
