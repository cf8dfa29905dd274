const LARGE = 1n << 192n;

export const bitLength = (value: bigint): number => value.toString(16).length * 4;

/** Lehmer's method: runs Euclid on the leading digits, as doubles, and applies many of its steps at once. */
function shrink(a: bigint, b: bigint): [bigint, bigint] {
  let shift = BigInt(bitLength(a) - 50);
  while (b > LARGE) {
    while (a >> shift < 1n << 38n) shift -= 12n;
    let [x, y, p, q, r, s] = [Number(a >> shift), Number(b >> shift), 1, 0, 0, 1];
    while (y + r > 0 && y + s > 0) {
      const times = Math.floor((x + p) / (y + r));
      if (times !== Math.floor((x + q) / (y + s))) break;
      [x, y, p, q, r, s] = [y, x - times * y, r, s, p - times * r, q - times * s];
    }
    [a, b] = q === 0 ? [b, a % b] : [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b];
    if (q === 0) shift = BigInt(bitLength(a) - 50);
  }
  return [a, b];
}

export function gcd(a: bigint, b: bigint): bigint {
  if (a < 0n) a = -a;
  if (b < 0n) b = -b;
  if (a > LARGE && b > LARGE) [a, b] = a > b ? shrink(a, b) : shrink(b, a);
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

const MAX_TRIED_PRIME = 1000n;

/**
 * The gcd of many weights with one total. A total of dice is a product of a few small primes, and trying those is
 * far quicker than Euclid.
 */
export function gcdWith(total: bigint): (weight: bigint) => bigint {
  if (total < LARGE) return (weight) => gcd(weight, total);
  // For each prime: p, p², p⁴… as far as they divide the total, and its whole power there.
  const primes: { squares: bigint[]; power: bigint }[] = [];
  let rest = total;
  for (let prime = 2n; prime <= MAX_TRIED_PRIME && rest > 1n; prime++) {
    const squares: bigint[] = [];
    for (let square = prime; rest % square === 0n; square *= square) squares.push(square);
    if (squares.length === 0) continue;
    const power = powerIn(rest, squares);
    primes.push({ squares, power });
    rest /= power;
  }
  return (weight) => {
    if (weight === 0n) return total;
    return primes.reduce(
      (common, { squares, power }) => {
        const own = powerIn(weight, squares);
        return common * (own < power ? own : power);
      },
      rest === 1n ? 1n : gcd(weight, rest),
    );
  };
}

/** The largest product of distinct `squares` that divides a value. */
function powerIn(value: bigint, squares: readonly bigint[]): bigint {
  const failed = squares.findIndex((square) => value % square !== 0n);
  let power = 1n;
  for (let i = (failed < 0 ? squares.length : failed) - 1; i >= 0; i--) {
    if (value % (power * squares[i]!) === 0n) power *= squares[i]!;
  }
  return power;
}
