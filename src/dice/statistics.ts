const Z_95 = 1.959963984540054;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for a chance that came up `count` times in `trials`. */
export function wilsonInterval(count: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const middle = (count + squared / 2) / (trials + squared);
  const half = (Z_95 * Math.sqrt((count * (trials - count)) / trials + squared / 4)) / (trials + squared);
  return [count === 0 ? 0 : middle - half, count === trials ? 1 : middle + half];
}

/** Half of the promised one in a thousand: the other half covers stopping early, by hand or for precision. */
const FALSE_ALARMS = 0.0005;

/**
 * Whether fair dice with these chances could have given these counts.
 * Chernoff's bound holds for any number of trials and any chance, however rare, where a chi-square test would not.
 */
export function agrees(counts: readonly number[], chances: readonly number[]): boolean {
  const trials = counts.reduce((total, count) => total + count, 0);
  const limit = Math.log((2 * counts.length) / FALSE_ALARMS);
  const surprise = (count: number, chance: number): number =>
    count === 0 ? 0 : count * Math.log(count / (trials * chance));
  return counts.every(
    (count, i) => surprise(count, chances[i]!) + surprise(trials - count, 1 - chances[i]!) <= limit,
  );
}
