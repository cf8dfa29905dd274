// One roll of a scene, as the moments at which its roller may spend. Moments that cannot be told apart are merged.
import { exact, Fraction, keyOf, type Accuracy, type Roll } from '../../dice/index.ts';
import {
  measuredRoll,
  rollAgain,
  type Amount,
  type Luck,
  type Method,
  type Params,
} from '../../method/index.ts';

/** Dice, and the moments that they can lead to. */
export interface Branch {
  readonly roll: Roll<number>;
  readonly moments: readonly number[];
  readonly chances: readonly Fraction[];
}

export interface Moment {
  /** The index of the step's effect, if the roll stands here, and the amounts that it uses. */
  readonly effect: number;
  readonly amounts: Readonly<Record<string, Amount>>;
  readonly isSuccess: boolean;
  readonly goesOn: Branch | undefined;
  readonly purchases: readonly {
    readonly name: string;
    readonly isUsual: boolean;
    readonly branch: Branch;
  }[];
  /** The most points that can still go into the roll. */
  readonly mostSpent: number;
}

export interface SceneRoll {
  readonly first: Branch;
  readonly moments: readonly Moment[];
  readonly mostSpent: number;
  /** How a point is usually spent on it, in words. */
  readonly usually: string;
  readonly accuracy: Accuracy;
  /** The ways that its dice can fall, as a measure of the work that it took. */
  readonly work: number;
}

/** What a step asks of its roll. */
export interface RollWanted {
  readonly params: Params;
  readonly canSpend: boolean;
  /** For each outcome, its effect; and for each effect, the amounts that it uses. */
  readonly effectOf: readonly number[];
  readonly amountsOf: readonly (readonly string[])[];
}

function takenApart(method: Method, { params, canSpend, effectOf, amountsOf }: RollWanted): SceneRoll {
  const names = [...new Set(amountsOf.flat())];
  const plain = measuredRoll(method, params, names);
  const luck: Luck = (canSpend && method.luck?.(params, names)) || rollAgain(plain);
  const outcomes = method.outcomes(params);
  const moments: Moment[] = [];
  const bySeen = new Map<unknown, number>();
  const byContent = new Map<string, number>();
  const branches = new Map<Roll<unknown>, Branch>();
  const likeBranches = new Map<string, Branch>();
  const numbers = new Map<Branch | undefined, number>();
  let work = 0;

  const branchOf = (dice: Roll<unknown>): Branch => {
    if (branches.has(dice)) return branches.get(dice)!;
    const roll = dice.map(momentOf);
    const { values, weights, total } = exact(roll);
    const isClose = (plain.accuracy.doubt ?? luck.first.accuracy.doubt ?? dice.accuracy.doubt) !== undefined;
    const chances = weights.map((weight) => Fraction.of(weight, total).approximateIf(isClose));
    const content = values
      .map((moment, i) => `${moment}:${chances[i]!.toString()}`)
      .sort()
      .join();
    if (!likeBranches.has(content)) {
      likeBranches.set(content, { roll, moments: values, chances });
      numbers.set(likeBranches.get(content), numbers.size);
    }
    branches.set(dice, likeBranches.get(content)!);
    return likeBranches.get(content)!;
  };
  const mostAfter = (branch: Branch | undefined): number =>
    branch?.moments.reduce((most, moment) => Math.max(most, moments[moment]!.mostSpent), 0) ?? 0;

  function momentOf(seen: unknown): number {
    work++;
    const key = keyOf(seen);
    if (bySeen.has(key)) return bySeen.get(key)!;
    const outcome = luck.outcome(seen);
    const index = outcomes.findIndex(({ name }) => name === outcome);
    const effect = effectOf[index]!;
    const values = amountsOf[effect]!.map((name) => luck.amounts?.(seen)[names.indexOf(name)] ?? outcome);
    const further = luck.goesOn?.(seen);
    const goesOn = further && branchOf(further);
    const purchases = (canSpend ? luck.purchases(seen) : []).map(({ name, roll, isUsual }) => ({
      name,
      isUsual,
      branch: branchOf(roll),
    }));
    const content = [
      effect,
      values,
      numbers.get(goesOn),
      ...purchases.map((one) => [one.isUsual, numbers.get(one.branch)]),
    ].join(';');
    if (!byContent.has(content)) {
      byContent.set(content, moments.length);
      moments.push({
        effect,
        amounts: Object.fromEntries(amountsOf[effect]!.map((name, i) => [name, values[i]!])),
        isSuccess: outcomes[index]!.success,
        goesOn,
        purchases,
        mostSpent: Math.max(mostAfter(goesOn), ...purchases.map(({ branch }) => 1 + mostAfter(branch))),
      });
    }
    bySeen.set(key, byContent.get(content)!);
    return bySeen.get(key)!;
  }

  const first = branchOf(luck.first);
  return {
    first,
    moments,
    mostSpent: mostAfter(first),
    usually: luck.usually,
    accuracy: plain.accuracy,
    work,
  };
}

const MAX_REMEMBERED = 300;
const known = new WeakMap<Method, Map<string, SceneRoll>>();

/** An edit, or a try at making a scene fair, leaves most of its rolls as they were. */
export function sceneRoll(method: Method, wanted: RollWanted): SceneRoll {
  if (!known.has(method) || known.get(method)!.size > MAX_REMEMBERED) known.set(method, new Map());
  const rolls = known.get(method)!;
  const key = JSON.stringify(wanted);
  if (!rolls.has(key)) rolls.set(key, takenApart(method, wanted));
  return rolls.get(key)!;
}
