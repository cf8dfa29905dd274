// A roll on which a point of luck may be spent, once, after all its lines are seen.
import { always, chanceOf, Fraction, remembered, type Roll } from '../dice/index.ts';
import { rollOf } from '../notation/graph/roll-of.ts';
import { inputsOf, termsUnder, type Cell, type Row, type Term } from '../notation/graph/terms.ts';
import type { Play, Verdict } from './play.ts';
import { throwAfter } from './purchase.ts';
import { solvedForLuck } from './solve.ts';

/** Whether it succeeds, and all that is asked of it. */
export type Result = readonly [succeeds: number, ...asked: Cell[]];

/** A purchase's place in the list, and then all that it needs of the first throw. */
type Order = readonly [purchase: number, ...kept: Cell[]];

export interface Offer {
  readonly name: string;
  readonly order: Order;
  readonly roll: Roll<Result>;
  /** Of a success. */
  readonly chance: Fraction;
}

export interface LuckyRoll {
  /** A row starts with its `Result`, and goes on with whatever the purchases need of the throw. */
  readonly first: Roll<Row>;
  readonly resultIn: (seen: Row) => Result;
  readonly offers: (seen: Row) => Offer[];
  readonly offerFor: (order: Order) => Offer;
  /** All that its accuracy rests on. */
  readonly terms: readonly Term[];
}

const MAX_REMEMBERED = 20_000;

/** The terms of the first throw that a bought one is worked out from. */
function keptFor(outputs: readonly Term[]): Term[] {
  const isNew = new Set<Term>();
  for (const term of termsUnder(outputs))
    if ((term.kind === 'answer' && term.source.isBought) || inputsOf(term).some((input) => isNew.has(input)))
      isNew.add(term);
  const read = [...outputs, ...[...isNew].flatMap((term) => inputsOf(term))];
  return [...new Set(read)].filter((term) => !isNew.has(term) && term.kind !== 'constant');
}

export function luckyRoll(play: Play, asked: (verdict: Verdict) => Term[]): LuckyRoll {
  const resultOf = (verdict: Verdict): Term[] => [verdict.succeeds, ...asked(verdict)];
  const before = resultOf(play.judge(play.first));
  const purchases = play.roll.purchases.map((purchase) => {
    const after = resultOf(play.judge(throwAfter(play, purchase)));
    return { name: purchase.name, after, kept: keptFor(after) };
  });
  const offerFor = remembered((order: Order): Offer => {
    const [place, ...values] = order;
    const { name, after, kept } = purchases[place]!;
    const roll = rollOf(after, new Map(kept.map((term, i) => [term, values[i]!]))) as Roll<Result>;
    return { name, order, roll, chance: chanceOf(solvedForLuck(roll), ([succeeds]) => succeeds !== 0) };
  }, MAX_REMEMBERED);
  const seen = [...before, ...new Set(purchases.flatMap(({ kept }) => kept))];
  return {
    first: rollOf(seen),
    resultIn: (row) => row.slice(0, before.length) as unknown as Result,
    offerFor,
    offers: (row) =>
      purchases.map(({ kept }, place) => offerFor([place, ...kept.map((term) => row[seen.indexOf(term)]!)])),
    terms: [...before, ...purchases.flatMap(({ after }) => after)],
  };
}

/** The likeliest to succeed, and the first among equals. Undefined where none can. */
export function likeliest(offers: readonly Offer[]): Offer | undefined {
  return offers.reduce<Offer | undefined>(
    (best, offer) => (offer.chance.compare(best?.chance ?? Fraction.ZERO) > 0 ? offer : best),
    undefined,
  );
}

/** In an `Order`, in place of a purchase. The `Result` follows it. */
const NOTHING = -1;

/** With the point spent on anything but a success. A game that lists no purchases rolls again. */
export function spent({ first, resultIn, offers, offerFor }: LuckyRoll, hasPurchases: boolean): Roll<Result> {
  if (!hasPurchases) return first.chain((seen) => (seen[0] === 0 ? first : always(seen))) as Roll<Result>;
  // Throws that lead to the same order merge before anything is bought.
  const orders = first.map((seen): Order => {
    const offer = seen[0] === 0 ? likeliest(offers(seen)) : undefined;
    return offer?.order ?? [NOTHING, ...resultIn(seen)];
  });
  return orders.chain((order) =>
    order[0] === NOTHING ? always(order.slice(1) as unknown as Result) : offerFor(order).roll,
  );
}
