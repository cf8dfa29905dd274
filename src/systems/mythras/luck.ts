// A Luck Point swaps the digits of one's own d100, or rolls it again. The new result stands.
import { always, combine, d, Numbering, until, type Roll } from '../../dice/index.ts';
import type { Luck, OutcomeName, Purchase } from '../../method/index.ts';

export interface Seen<N> {
  readonly outcome: N;
  /** What swapping the digits would give. Absent once the result has to stand. */
  readonly swapped?: N;
  /** In a contest, the opponent's roll, which stays as it is. */
  readonly against?: number;
}

const swapDigits = (roll: number): number => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

const usually = 'swap the digits if that succeeds, or else roll again';

const standing = <N>(outcome: N): Seen<N> => ({ outcome });

function purchasesOf<N>(
  swapped: N,
  again: Roll<Seen<N>>,
  succeeds: (outcome: N) => boolean,
  settle: (outcome: N) => Roll<N> = always,
): Purchase<Seen<N>>[] {
  const isSure = succeeds(swapped);
  return [
    { name: 'swap the digits', roll: settle(swapped).map(standing), isUsual: isSure },
    { name: 'roll again', roll: again, isUsual: !isSure },
  ];
}

export function noLuck<N extends OutcomeName>(roll: Roll<N>): Luck<Seen<N>, N> {
  return { usually, first: roll.map(standing), outcome: ({ outcome }) => outcome, purchases: () => [] };
}

export function ownDieLuck<N extends OutcomeName>(
  read: (roll: number) => N,
  succeeds: (outcome: N) => boolean,
): Luck<Seen<N>, N> {
  const again = d(100).map((roll) => standing(read(roll)));
  return {
    usually,
    first: d(100).map((roll) => ({ outcome: read(roll), swapped: read(swapDigits(roll)) })),
    outcome: ({ outcome }) => outcome,
    purchases: ({ swapped }) => (swapped === undefined ? [] : purchasesOf(swapped, again, succeeds)),
  };
}

interface Contest<N> {
  /** One's own d100, and the opponent's roll, each as a number that says all that matters of it. */
  readonly own: (roll: number) => number;
  readonly other: Roll<number>;
  readonly verdict: (own: number, other: number) => N;
  readonly wins: (outcome: N) => boolean;
  /** Where undecided rounds are rolled again: which are decided, and the contest without luck. */
  readonly replay?:
    { readonly isDecided: (outcome: N) => boolean; readonly roll: Roll<N>; readonly stuck: N } | undefined;
}

/** Both rolls are seen first. */
export function contestLuck<N extends OutcomeName>({
  own,
  other,
  verdict,
  wins,
  replay,
}: Contest<N>): Luck<Seen<N>, N> {
  const readings = d(100).map((roll) => [own(roll), own(swapDigits(roll))] as const);
  // Thousands of pairs merge many times quicker as numbers.
  const outcomes = new Numbering<N>();
  const round = combine(readings, other, (ranks, against) => [
    ...ranks.map((mine) => outcomes.numberOf(verdict(mine, against))),
    against,
  ]).map(([plain, swapped, against]): Seen<N> => ({
    outcome: outcomes.values[plain!]!,
    swapped: outcomes.values[swapped!]!,
    against: against!,
  }));
  const settle = (outcome: N): Roll<N> =>
    !replay || replay.isDecided(outcome) ? always(outcome) : replay.roll;
  const ownAgain = d(100).map(own);
  const again = new Map<number, Roll<Seen<N>>>();
  return {
    usually: 'swap the digits if that wins, or else roll again',
    first: replay ? until(round, ({ outcome }) => replay.isDecided(outcome), standing(replay.stuck)) : round,
    outcome: ({ outcome }) => outcome,
    purchases({ swapped, against }) {
      if (swapped === undefined || against === undefined) return [];
      if (!again.has(against))
        again.set(
          against,
          ownAgain
            .map((mine) => verdict(mine, against))
            .chain(settle)
            .map(standing),
        );
      return purchasesOf(swapped, again.get(against)!, wins, settle);
    },
  };
}
