// What a point of luck buys. A game declares that beside its rule, and a scene decides when it is worth it.
import { always, type Roll } from '../dice/index.ts';
import type { Amount, Measured, OutcomeName } from './outcomes.ts';

/** One thing that a point can be spent on. */
export interface Purchase<Seen> {
  /** "swap the digits". */
  readonly name: string;
  readonly roll: Roll<Seen>;
  /** It is what is bought on a failure, without thought for later. At most one is. */
  readonly isUsual: boolean;
}

/** A roll, taken apart at the moments when its roller may spend. `Seen` is all that matters of the dice so far. */
export interface Luck<Seen = unknown, N extends OutcomeName = OutcomeName> {
  readonly first: Roll<Seen>;
  /** How a point is usually spent, as advice would say it: "roll again". */
  readonly usually: string;
  /** The outcome as things stand. */
  outcome(seen: Seen): N;
  /** The amounts that were asked for, as things stand. It may be left out where the outcome is the only amount. */
  amounts?(seen: Seen): readonly Amount[];
  /** Best liked first, among those that are worth the same. */
  purchases(seen: Seen): readonly Purchase<Seen>[];
  /** A further roll that costs nothing, where what was seen is not the end. */
  goesOn?(seen: Seen): Roll<Seen> | undefined;
}

/** Where a game says nothing else: the whole roll again, which stands. */
export function rollAgain<N extends OutcomeName>(
  roll: Roll<Measured<N>>,
): Luck<{ measured: Measured<N>; stands: boolean }, N> {
  const again = [
    { name: 'roll again', isUsual: true, roll: roll.map((measured) => ({ measured, stands: true })) },
  ];
  return {
    usually: 'roll again',
    first: roll.map((measured) => ({ measured, stands: false })),
    outcome: ({ measured: [outcome] }) => outcome,
    amounts: ({ measured: [, ...amounts] }) => amounts,
    purchases: ({ stands }) => (stands ? [] : again),
  };
}

/** What is seen in the end, with a point spent on anything but a success for as long as there are any. */
export function seenAfterSpending<Seen, N extends OutcomeName>(
  luck: Luck<Seen, N>,
  points: number,
  succeeds: (outcome: N) => boolean,
): Roll<Seen> {
  let roll = luck.first;
  for (let spent = 0; spent < points; spent++)
    roll = roll.chain(
      (seen) =>
        (succeeds(luck.outcome(seen))
          ? undefined
          : luck.purchases(seen).find(({ isUsual }) => isUsual)?.roll) ?? always(seen),
    );
  return roll;
}

/** The outcome of that. */
export const spending = <Seen, N extends OutcomeName>(
  luck: Luck<Seen, N>,
  points: number,
  succeeds: (outcome: N) => boolean,
): Roll<N> => seenAfterSpending(luck, points, succeeds).map((seen) => luck.outcome(seen));
