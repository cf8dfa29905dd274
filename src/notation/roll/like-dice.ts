// Chooses how a pool is rolled: by the quick algorithms wherever they fit, and otherwise hand by hand.
import { add, always, combine, keepHighest, quotient, sum, type Range, type Roll } from '../../dice/index.ts';
import { added, bounded, holds, hull, overlap, scaled, type Bounds } from './bounds.ts';
import { boundsOfDie, following, fromThrow, scoresOf, totalling, type Gathering } from './one-die.ts';
import {
  dieShowing,
  facesAfter,
  placesLeft,
  type Burst,
  type Change,
  type Choice,
  type Pool,
  type Step,
} from './pool.ts';
import type { Scope } from './scope.ts';
import { byCount } from './scoring.ts';

export interface BoundedRoll extends Bounds {
  readonly roll: Roll<number>;
}

/** Highest first. */
type Hand = readonly number[];

/** More dice than any explosion is followed to. */
const COUNTLESS = 1e9;
/** A longer line of dice is joined by halves, to keep the roll shallow. */
const MAX_IN_TURN = 32;

const isChoice = (step: Step): step is Choice => step.kind === 'choice';
const addsDice = (step: Step): step is Burst => step.kind === 'explosion' && step.style !== 'compounding';

const oneDie = (pool: Pool, changes: readonly Change[]): BoundedRoll => ({
  roll: fromThrow(pool, changes, totalling(pool.scoring.score)),
  ...boundsOfDie(pool, pool.faces, changes),
});

/** Of `count` such dice together, any one of which may have been stopped. */
const boundsOfMany = (count: number, { range, doubt }: Bounds): Bounds =>
  bounded(scaled(range, count), doubt && count > 0 ? added(doubt, scaled(range, count - 1)) : undefined);

/** A total that `count` such dice reach too seldom to follow. By Chernoff, its chance is at most E[e^θx]ⁿ / e^θt for any θ. */
function outOfReach(count: number, die: Roll<number>, scope: Scope): number {
  const solved = scope.budget.exact(die);
  if (!solved) return Infinity;
  const { values, weights } = solved;
  const [top, chances] = [
    values.reduce((a, b) => Math.max(a, b)),
    weights.map((weight) => quotient(weight, solved.total)),
  ];
  let least = Infinity;
  for (let theta = 8; theta > 1e-6; theta /= 1.5) {
    const moment = values.reduce(
      (soFar, value, i) => soFar + chances[i]! * Math.exp(theta * (value - top)),
      0,
    );
    least = Math.min(least, count * top + (count * Math.log(moment) - Math.log(scope.unfollowed)) / theta);
  }
  return Math.ceil(least);
}

function summed(count: number, die: BoundedRoll, scope: Scope): BoundedRoll {
  const { range, doubt } = boundsOfMany(count, die);
  if (count < 2 || range[1] < Infinity)
    return { roll: count === 1 ? die.roll : sum(count, die.roll), range, doubt };
  const enough = outOfReach(count, die.roll, scope);
  return { roll: sum(count, die.roll, enough), range, doubt: hull(doubt ?? range, [enough, Infinity]) };
}

/** Scores are chosen among in place of faces, which is the same while a higher face never scores less, or never more. */
function chosenAmongScores(
  count: number,
  die: BoundedRoll,
  choices: readonly Choice[],
  isRising: boolean,
): BoundedRoll {
  const { skipped, kept } = placesLeft(count, choices);
  return {
    roll: keepHighest(count, die.roll, kept, isRising ? skipped : count - skipped - kept),
    ...boundsOfMany(kept, die),
  };
}

/**
 * Where the top faces explode, the pool ends as `count` dice that did not, under some number that did. So that number
 * is rolled first, and the choice is then made from each kind of dice apart.
 */
function chosenByExplosions(
  count: number,
  pool: Pool,
  burst: Burst,
  choices: readonly Choice[],
  scope: Scope,
): BoundedRoll {
  const explodes = (face: number): boolean => holds(burst.on, face);
  const [upper, lower] = [true, false].map((wanted) =>
    dieShowing(pool.die, (face) => explodes(face) === wanted).map((face) => pool.scoring.score(face)),
  ) as [Roll<number>, Roll<number>];
  const scoring = byCount(burst.on);
  const explosions = summed(count, oneDie({ ...pool, scoring }, [burst]), scope);
  const split = (exploded: number): { skipped: number; above: number; below: number } => {
    const { skipped, kept } = placesLeft(count + exploded, choices);
    const above = Math.min(kept, Math.max(0, exploded - skipped));
    return { skipped, above, below: kept - above };
  };
  const rangeWith = (exploded: number): Range => {
    const { above, below } = split(exploded);
    return added(
      scaled(scoresOf(pool, overlap(burst.on, pool.faces)!), above > COUNTLESS / 2 ? Infinity : above),
      scaled(scoresOf(pool, [pool.faces[0], burst.on[0] - 1]), below),
    );
  };
  const from = (exploded: number): Range => [
    rangeWith(exploded)[0],
    Math.max(rangeWith(exploded)[1], rangeWith(COUNTLESS)[1]),
  ];
  return {
    roll: explosions.roll.chain((exploded) => {
      const { skipped, above, below } = split(exploded);
      return add(
        keepHighest(exploded, upper, above, skipped),
        keepHighest(count, lower, below, Math.max(0, skipped - exploded)),
      );
    }),
    ...bounded(from(0), explosions.doubt && from(explosions.doubt[0])),
  };
}

function handsOf(choice: Choice): Gathering<Hand> & { chosen(hand: Hand): Hand } {
  const chosen = (hand: Hand): Hand => {
    const { skipped, kept } = placesLeft(hand.length, [choice]);
    return hand.slice(skipped, skipped + kept);
  };
  const joined = (a: Hand, b: Hand): Hand => [...a, ...b].sort((x, y) => y - x);
  // A die that is not among the best so far never will be.
  return {
    of: (face) => [face],
    join: choice.action === 'keep' ? (a, b) => chosen(joined(a, b)) : joined,
    chosen,
  };
}

function gathered<T>(rolls: readonly Roll<T>[], none: T, join: (a: T, b: T) => T): Roll<T> {
  if (rolls.length <= MAX_IN_TURN)
    return rolls.reduce((soFar, roll) => combine(soFar, roll, join), always(none) as Roll<T>);
  const half = rolls.length >> 1;
  return combine(gathered(rolls.slice(0, half), none, join), gathered(rolls.slice(half), none, join), join);
}

/** Any steps in any order, done to the whole hand as a tabletop does them. */
function handByHand(count: number, pool: Pool): BoundedRoll {
  let [hand, changes, most]: [Roll<Hand> | undefined, Change[], number] = [undefined, [], count];
  for (const step of pool.steps) {
    if (!isChoice(step)) {
      changes.push(step);
      continue;
    }
    const hands = handsOf(step);
    const [each, join] = [following(pool.die, changes, hands), (a: Hand, b: Hand): Hand => hands.join(a, b)];
    const before: Roll<Hand> =
      hand?.chain((faces) => gathered(faces.map(each), [], join)) ??
      gathered(Array<Roll<Hand>>(count).fill(pool.die.chain(each)), [], join);
    const burst = changes.find(addsDice);
    most = placesLeft(burst ? (burst.style === 'once' ? 2 * most : Infinity) : most, [step]).kept;
    [hand, changes] = [before.map((faces) => hands.chosen(faces)), []];
  }
  const earlier = pool.steps.slice(0, pool.steps.length - changes.length);
  const last = boundsOfDie(pool, facesAfter(pool.faces, earlier, pool.faces), changes);
  const range = hull([0, 0], scaled(last.range, most));
  const wasStopped = earlier.some((step) => step.kind === 'explosion' && step.style !== 'once');
  const score = following(pool.die, changes, totalling(pool.scoring.score));
  return {
    roll: hand!.chain((faces) => gathered(faces.map(score), 0, (a, b) => a + b)),
    ...bounded(
      range,
      wasStopped
        ? range
        : last.doubt && added(last.doubt, hull([0, 0], scaled(last.range, Math.max(0, most - 1)))),
    ),
  };
}

export function likeDice(count: number, pool: Pool, scope: Scope): BoundedRoll {
  const { steps, faces } = pool;
  const first = steps.findIndex(isChoice);
  if (first < 0) return summed(count, oneDie(pool, steps as Change[]), scope);
  const [changes, choices] = [steps.slice(0, first) as Change[], steps.slice(first)];
  if (!choices.every(isChoice)) return handByHand(count, pool);

  const scores = pool.scoring.along(facesAfter(faces, changes, faces));
  const [isRising, isFalling] = [1, -1].map((way) =>
    scores.every((score, i) => i === 0 || way * score >= way * scores[i - 1]!),
  ) as [boolean, boolean];
  const burst = changes.find(addsDice);
  if (!burst && (isRising || isFalling))
    return chosenAmongScores(count, oneDie(pool, changes), choices, isRising);
  const isOnTop = burst?.style === 'further' && changes.length === 1 && burst.on[1] >= faces[1];
  return isOnTop && isRising && scores[0]! >= 0
    ? chosenByExplosions(count, pool, burst, choices, scope)
    : handByHand(count, pool);
}
