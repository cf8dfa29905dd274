import { bitLength, gcd, gcdWith } from './gcd.ts';

const MAX_EXACT = BigInt(Number.MAX_SAFE_INTEGER);

/** A quotient as a double, also where both parts are far too large to be doubles themselves. */
export function quotient(numerator: bigint, denominator: bigint): number {
  if (denominator <= MAX_EXACT || numerator === 0n) return Number(numerator) / Number(denominator);
  const shift = 72 + Math.max(0, bitLength(denominator) - bitLength(numerator));
  const half = shift >> 1;
  // Two steps, since 2 ** -shift alone would underflow before the quotient does.
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -half * 2 ** (half - shift);
}

/** An exact rational number in lowest terms. */
export class Fraction {
  static readonly ZERO: Fraction = new Fraction(0n, 1n);
  static readonly ONE: Fraction = new Fraction(1n, 1n);

  private constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {}

  static of(numerator: bigint | number, denominator: bigint | number = 1n): Fraction {
    const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
    if (bottom === 0n) throw new RangeError('Division by zero');
    const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
    return new Fraction(top / common, bottom / common);
  }

  /** Reads what `toString` wrote. */
  static parse(text: string): Fraction {
    const [numerator = '', denominator = '1'] = text.split('/');
    return new Fraction(BigInt(numerator), BigInt(denominator));
  }

  static sum(fractions: readonly Fraction[]): Fraction {
    return fractions.reduce((total, next) => total.plus(next), Fraction.ZERO);
  }

  plus({ numerator, denominator }: Fraction): Fraction {
    return Fraction.of(
      this.numerator * denominator + numerator * this.denominator,
      this.denominator * denominator,
    );
  }

  minus({ numerator, denominator }: Fraction): Fraction {
    return this.plus(new Fraction(-numerator, denominator));
  }

  times({ numerator, denominator }: Fraction): Fraction {
    return Fraction.of(this.numerator * numerator, this.denominator * denominator);
  }

  over({ numerator, denominator }: Fraction): Fraction {
    return Fraction.of(this.numerator * denominator, this.denominator * numerator);
  }

  abs(): Fraction {
    return this.numerator < 0n ? new Fraction(-this.numerator, this.denominator) : this;
  }

  ceiling(): number {
    const whole = this.numerator / this.denominator;
    return Number(whole * this.denominator < this.numerator ? whole + 1n : whole);
  }

  /** Negative, zero or positive, as `Array.sort` expects. */
  compare({ numerator, denominator }: Fraction): number {
    return Math.sign(Number(this.numerator * denominator - numerator * this.denominator));
  }

  toNumber(): number {
    return quotient(this.numerator, this.denominator);
  }

  toString(): string {
    return `${this.numerator}/${this.denominator}`;
  }
}

/** An exact figure as results carry it: plain JSON. */
export interface Chance {
  readonly probability: number;
  /** In lowest terms: `'11/25'`, also `'0/1'` and `'1/1'`. */
  readonly fraction: string;
}

export function toChance(fraction: Fraction): Chance {
  return { probability: fraction.toNumber(), fraction: fraction.toString() };
}

export function fromChance({ fraction }: Chance): Fraction {
  return Fraction.parse(fraction);
}

/** As `toChance(Fraction.of(weight, total))`, but quick for thousands of weights with thousands of digits. */
export function chancesOutOf(total: bigint): (weight: bigint) => Chance {
  const commonFactor = gcdWith(total);
  const denominators = new Map<bigint, string>();
  return (weight) => {
    const common = commonFactor(weight);
    if (!denominators.has(common)) denominators.set(common, String(total / common));
    return {
      probability: quotient(weight, total),
      fraction: `${weight / common}/${denominators.get(common)}`,
    };
  };
}
