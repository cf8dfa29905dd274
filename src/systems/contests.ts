// What the games with ties and standoffs have in common.
import { until, versus, type Roll } from '../dice/index.ts';
import { flag } from '../method/index.ts';

export type ContestOutcome = 'win' | 'tie' | 'standoff' | 'lose';

export const untilDecided = flag({
  label: 'Roll until decided',
  help: 'Roll ties and standoffs again. If nobody can ever win, it stays a standoff.',
});

/** The rank of every failed roll. */
export const FAILED = 0;

export const isDecided = (verdict: ContestOutcome): boolean => verdict === 'win' || verdict === 'lose';

export function verdictOf(own: number, other: number): ContestOutcome {
  if (own === other) return own === FAILED ? 'standoff' : 'tie';
  return own > other ? 'win' : 'lose';
}

const VERDICTS = { higher: 'win', lower: 'lose', equal: (rank: number) => verdictOf(rank, rank) } as const;

export function higherSuccess(own: Roll<number>, other: Roll<number>): Roll<ContestOutcome> {
  return versus<ContestOutcome>(own, other, VERDICTS);
}

export function settle(round: Roll<ContestOutcome>, params: { untilDecided: boolean }): Roll<ContestOutcome> {
  return params.untilDecided ? until(round, isDecided, 'standoff') : round;
}
