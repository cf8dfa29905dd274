// A method shows its working as data. The wording is here alone.
import type { OutcomeName } from './outcomes.ts';
import { numeral, rangeText, listOf, signed } from './words.ts';

interface Change {
  readonly reason: string;
  readonly to: number;
}

interface FaceRange {
  readonly outcome: OutcomeName;
  readonly from: number;
  to: number;
}

export type WorkingLine =
  | {
      readonly kind: 'calculation';
      readonly label: string;
      readonly start: number;
      readonly changes: readonly Change[];
    }
  | { readonly kind: 'faces'; readonly dice: string; readonly ranges: readonly FaceRange[] }
  | { readonly kind: 'remark'; readonly text: string };

/** A number that remembers how it came about, so that a rule and its working are one calculation. */
export class Calculation {
  readonly kind = 'calculation';

  constructor(
    readonly label: string,
    readonly start: number,
    readonly changes: readonly Change[] = [],
  ) {}

  get value(): number {
    return this.changes.at(-1)?.to ?? this.start;
  }

  becomes(to: number, reason: string): Calculation {
    return to === this.value
      ? this
      : new Calculation(this.label, this.start, [...this.changes, { reason, to }]);
  }

  plus(amount: number, reason: string): Calculation {
    return amount === 0 ? this : this.becomes(this.value + amount, `${reason} ${signed(amount)}`);
  }

  atMost(limit: number, reason: string): Calculation {
    return this.becomes(Math.min(this.value, limit), reason);
  }

  atLeast(limit: number): Calculation {
    return this.value >= limit ? this : this.becomes(limit, `never below ${limit}`);
  }
}

export function calculation(label: string, start: number): Calculation {
  return new Calculation(label, start);
}

/** Which faces give which outcome, found by reading each face with the rule itself. */
export function faces(
  dice: string,
  [lowest, highest]: readonly [number, number],
  read: (face: number) => OutcomeName,
): WorkingLine {
  const ranges: FaceRange[] = [];
  for (let face = lowest; face <= highest; face++) {
    const [outcome, last] = [read(face), ranges.at(-1)];
    if (last?.outcome === outcome) last.to = face;
    else ranges.push({ outcome, from: face, to: face });
  }
  return { kind: 'faces', dice, ranges };
}

export function remark(text: string): WorkingLine {
  return { kind: 'remark', text };
}

export function wordLine(line: WorkingLine): string {
  switch (line.kind) {
    case 'calculation': {
      const changes = line.changes.map(({ reason, to }) => `${reason} → ${numeral(to)}`);
      return [`${line.label} ${numeral(line.start)}`, ...changes].join(', ');
    }
    case 'faces': {
      const outcomes = [...new Set(line.ranges.map(({ outcome }) => outcome))];
      const parts = outcomes.map((outcome) => {
        const own = line.ranges.filter((range) => range.outcome === outcome);
        return `${outcome} on ${listOf(own.map(({ from, to }) => rangeText(from, to)))}`;
      });
      return `${line.dice}: ${parts.join('; ')}`;
    }
    case 'remark':
      return line.text;
  }
}
