// A method shows its working as data. The wording is here alone.
import type { OutcomeName } from './outcomes.ts';
import { numeral, rangeText, series, signed } from './words.ts';

interface Change {
  readonly reason: string;
  readonly to: number;
}

interface Band {
  readonly outcome: OutcomeName;
  readonly from: number;
  to: number;
}

export type WorkingLine =
  | {
      readonly kind: 'figure';
      readonly label: string;
      readonly start: number;
      readonly changes: readonly Change[];
    }
  | { readonly kind: 'faces'; readonly dice: string; readonly bands: readonly Band[] }
  | { readonly kind: 'remark'; readonly text: string };

/** A number that remembers how it came about, so that a rule and its working are one calculation. */
export class Figure {
  readonly kind = 'figure';

  constructor(
    readonly label: string,
    readonly start: number,
    readonly changes: readonly Change[] = [],
  ) {}

  get value(): number {
    return this.changes.at(-1)?.to ?? this.start;
  }

  becomes(to: number, reason: string): Figure {
    return to === this.value ? this : new Figure(this.label, this.start, [...this.changes, { reason, to }]);
  }

  plus(amount: number, reason: string): Figure {
    return amount === 0 ? this : this.becomes(this.value + amount, `${reason} ${signed(amount)}`);
  }

  atMost(limit: number, reason: string): Figure {
    return this.becomes(Math.min(this.value, limit), reason);
  }

  atLeast(limit: number): Figure {
    return this.value >= limit ? this : this.becomes(limit, `never below ${limit}`);
  }
}

export function figure(label: string, start: number): Figure {
  return new Figure(label, start);
}

/** Which faces give which outcome, found by reading each face with the rule itself. */
export function faces(
  dice: string,
  [lowest, highest]: readonly [number, number],
  read: (face: number) => OutcomeName,
): WorkingLine {
  const bands: Band[] = [];
  for (let face = lowest; face <= highest; face++) {
    const [outcome, last] = [read(face), bands.at(-1)];
    if (last?.outcome === outcome) last.to = face;
    else bands.push({ outcome, from: face, to: face });
  }
  return { kind: 'faces', dice, bands };
}

export function remark(text: string): WorkingLine {
  return { kind: 'remark', text };
}

export function wordLine(line: WorkingLine): string {
  switch (line.kind) {
    case 'figure': {
      const changes = line.changes.map(({ reason, to }) => `${reason} → ${numeral(to)}`);
      return [`${line.label} ${numeral(line.start)}`, ...changes].join(', ');
    }
    case 'faces': {
      const outcomes = [...new Set(line.bands.map(({ outcome }) => outcome))];
      const parts = outcomes.map((outcome) => {
        const own = line.bands.filter((band) => band.outcome === outcome);
        return `${outcome} on ${series(own.map(({ from, to }) => rangeText(from, to)))}`;
      });
      return `${line.dice}: ${parts.join('; ')}`;
    }
    case 'remark':
      return line.text;
  }
}
