// What the games with ties and standoffs have in common.
import { until, versus, type Roll } from '../dice/index.ts';
import { flag } from '../method/index.ts';

type ContestOutcome = 'win' | 'tie' | 'standoff' | 'lose';

export const untilDecided = flag({
  label: 'Roll until decided',
  help: 'Roll ties and standoffs again. If nobody can ever win, it stays a standoff.',
});

/** The rank of every failed roll. */
export const FAILED = 0;

export function higherSuccess(own: Roll<number>, other: Roll<number>): Roll<ContestOutcome> {
  return versus(own, other, {
    higher: 'win',
    lower: 'lose',
    equal: (rank) => (rank === FAILED ? 'standoff' : 'tie'),
  });
}

export function settle(round: Roll<ContestOutcome>, params: { untilDecided: boolean }): Roll<ContestOutcome> {
  return params.untilDecided
    ? until(round, (verdict) => verdict === 'win' || verdict === 'lose', 'standoff')
    : round;
}
