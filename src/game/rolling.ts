// The rolls of a game's method: for its outcome, for each amount, and for a scene that spends luck.
import { listOf, quoted } from '../base/index.ts';
import { remembered, type Roll } from '../dice/index.ts';
import type { GameRoll, Luck, MethodDefinition, Outcome, OutcomeName, Params } from '../method/index.ts';
import { rollOf } from '../notation/graph/roll-of.ts';
import type { Row, Term } from '../notation/graph/terms.ts';
import { toNumber, type Value } from '../notation/roll/values.ts';
import { likeliest, luckyRoll, spent, type Offer } from './luck.ts';
import { checkDivisions, type Play, type Verdict } from './play.ts';
import type { ReadRoll } from './read.ts';
import { accuracyOf, settled, solvedForLuck, type Attempt } from './solve.ts';

const hasProgram = ({ lines }: GameRoll): boolean =>
  Object.values(lines).some((line) => typeof line === 'object' && 'program' in line);

/** Works on a roll that has been read, and gives any fault its place. */
export type WithRoll = <T>(work: (read: ReadRoll) => T) => T;

type Asking = (verdict: Verdict) => Term[];

const outcomeAnd =
  (amounts: readonly string[]): Asking =>
  (verdict) => [verdict.outcome, ...amounts.map((name) => verdict.amount(name))];

function luckOf(
  play: Play,
  names: readonly OutcomeName[],
  amounts: readonly string[],
): Luck<{ row: Row; stands: boolean }> {
  const { first, offers, offerFor, terms } = luckyRoll(play, outcomeAnd(amounts));
  // Any fault comes to light here, where it can be given its place.
  for (const row of solvedForLuck(first).values) offers(row);
  const bought = remembered((order: Offer['order']) =>
    offerFor(order).roll.map((row) => ({ row, stands: true })),
  );
  const purchases = play.roll.purchases.map(({ name }) => quoted(name));
  return {
    usually:
      purchases.length > 1
        ? `buy whichever of ${listOf(purchases)} is likeliest to succeed, if any can`
        : `buy ${purchases[0]}, if that can succeed`,
    first: first.map((row) => ({ row, stands: false })).withAccuracy(accuracyOf(terms)),
    outcome: ({ row }) => names[row[1] as number]!,
    amounts: ({ row }) => row.slice(2, 2 + amounts.length) as Value[],
    purchases({ row, stands }) {
      const all = stands ? [] : offers(row);
      const usual = likeliest(all);
      return all.map((offer) => ({
        name: `buy ${quoted(offer.name)}`,
        roll: bought(offer.order),
        isUsual: offer === usual,
      }));
    },
  };
}

function withoutLuck(play: Play, asked: Asking): Attempt<Row> {
  const terms = asked(play.judge(play.first));
  return { roll: rollOf(terms), terms };
}

function withLuck(play: Play, asked: Asking): Attempt<Row> {
  const lucky = luckyRoll(play, asked);
  const roll = spent(lucky, play.roll.purchases.length > 0);
  return { roll: roll.map((row) => lucky.resultIn(row).slice(1)), terms: lucky.terms };
}

/** What a check and a contest do alike, once each has said how it is played. */
export function rolling(
  roll: GameRoll,
  outcomes: readonly Outcome[],
  withRoll: WithRoll,
  playFor: (read: ReadRoll, params: Params) => Play,
): Pick<MethodDefinition, 'outcomes' | 'roll' | 'measured' | 'amount' | 'luck' | 'exactOnly'> {
  const names = outcomes.map(({ name }) => name);
  const exactOnly = hasProgram(roll);
  const rollFor = <T>(params: Params, asked: Asking, fromRow: (row: Row) => T): Roll<T> =>
    withRoll((read) => {
      checkDivisions(read, () => playFor(read, params));
      const attemptAt = (version: ReadRoll): Attempt<T> => {
        const attempt = (params.luck === true ? withLuck : withoutLuck)(playFor(version, params), asked);
        return { ...attempt, roll: attempt.roll.map(fromRow) };
      };
      return settled(read, attemptAt, !exactOnly);
    });
  return {
    exactOnly,
    outcomes: () => outcomes,
    roll: (params) =>
      rollFor(params, outcomeAnd([]), ([place]) => place as number).map((place) => names[place]!),
    measured: (params, amounts) =>
      rollFor(
        params,
        outcomeAnd(amounts),
        ([place, ...values]) => [names[place as number]!, ...(values as Value[])] as const,
      ),
    amount: (params, name) =>
      rollFor(
        params,
        (verdict) => [verdict.amount(name)],
        ([value]) => toNumber(value as Value),
      ),
    ...((roll.luck ?? []).length > 0 && {
      luck: (params, amounts) => withRoll((read) => luckOf(playFor(read, params), names, amounts)),
    }),
  };
}
