import { spellOut } from '../base/index.ts';

export type OutcomeName = string | number;

/** A whole number, or a fraction in lowest terms such as `'7/2'`. */
export type Amount = number | string;

/** An outcome, and some amounts of the same throw. */
export type Measured<N extends OutcomeName = OutcomeName> = readonly [outcome: N, ...amounts: Amount[]];

export interface Outcome<N extends OutcomeName = OutcomeName> {
  readonly name: N;
  readonly label: string;
  readonly success: boolean;
  /** From 1, the best, to −1, the worst. It decides the outcome's colour. */
  readonly tone: number;
  /** What it counts as when games are compared. */
  readonly kind?: 'critical' | 'partial' | 'fumble' | 'undecided';
}

type Details = Omit<Outcome, 'name' | 'label'> & { label?: string };

export function outcome<const N extends OutcomeName>(name: N, details: Details): Outcome<N> {
  return { name, label: spellOut(String(name)), ...details };
}

export const critical = outcome('critical', { success: true, tone: 1, kind: 'critical' });
export const success = outcome('success', { success: true, tone: 0.55 });
export const failure = outcome('failure', { success: false, tone: -0.55 });
export const fumble = outcome('fumble', { success: false, tone: -1, kind: 'fumble' });

export const win = outcome('win', { success: true, tone: 0.55 });
export const tie = outcome('tie', { success: false, tone: 0.2, kind: 'undecided' });
export const standoff = outcome('standoff', { success: false, tone: 0, kind: 'undecided' });
export const lose = outcome('lose', { success: false, tone: -0.55 });

export const passOrFail = [success, failure] as const;
export const fourLevels = [critical, success, failure, fumble] as const;
export const contestOutcomes = [win, tie, standoff, lose] as const;

export function succeedsIf(condition: boolean): 'success' | 'failure' {
  return condition ? 'success' : 'failure';
}
