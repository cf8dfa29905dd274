// Advice is a few lines, of which the first that fits is followed, and a habit for when none does.
import type { Action, Policy } from '../../../dice/solver/index.ts';
import type { Moment } from '../../../scene/play/moments.ts';
import type { Place } from '../../../scene/play/position.ts';
import type { SolvedScene } from '../../../scene/play/solve.ts';
import type { SceneTurn } from '../../../scene/play/step-turns.ts';
import { usualPick } from '../../../scene/play/turns.ts';

/** How things stand before a turn. */
export interface Standing {
  readonly place: Place;
  track(track: number): number;
  pointsOf(member: number): number;
}

/** What a roller sees when they may spend. */
export interface Sight {
  readonly effect: number;
  readonly isSuccess: boolean;
  readonly points: number;
  /** The pick of one who spends in the usual way, and the chance that a success then stands. */
  readonly usual: number;
  readonly chance: number;
  /** The effect that each is sure to have, where it throws no dice that matter. */
  readonly purchases: readonly {
    readonly name: string;
    readonly sureEffect: number | undefined;
    readonly isSureSuccess: boolean;
  }[];
}

/** One decision: about luck, or among the effects that a choice offers. */
export type Decision = Sight | { readonly offered: readonly number[] };

export interface Condition {
  /** A line says where, then who, and then the rest after "if". */
  readonly part: 'where' | 'who' | 'if';
  readonly words: string;
  /** Of one that follows "if". */
  readonly opposite?: string;
  readonly standing?: (standing: Standing) => boolean;
  readonly sight?: (sight: Sight) => boolean;
}

/** What a line says to do. */
export interface Deed {
  /** "On a failure", where it is about luck. */
  readonly occasion?: string;
  readonly words: string;
  /** It holds only at this step. */
  readonly step?: number;
  /** Of a choice. */
  readonly isAlwaysOffered?: boolean;
  /** The index of what it picks, or undefined where it has nothing to say. */
  readonly pick: (decision: Decision) => number | undefined;
}

export const [KEEP, SPEND, ON_A_FAILURE] = ['keep the point', 'spend a point', 'on a failure'];

export interface Line {
  readonly deed: Deed;
  readonly conditions: readonly Condition[];
}

export interface Advice {
  readonly lines: readonly Line[];
  /** Whether a failure that no line covers is spent on. A choice that none covers takes the first. */
  readonly spends: boolean;
}

function sightOf({ roll }: SceneTurn, moment: Moment, points: number): Sight {
  const outcomesOf = (pick: number): Moment[] =>
    moment.purchases[pick - 1]!.branch.moments.map((one) => roll!.moments[one]!);
  const usual = usualPick(moment);
  const chances = moment.purchases[usual - 1]?.branch.chances ?? [];
  return {
    effect: moment.effect,
    isSuccess: moment.isSuccess,
    points,
    usual,
    chance:
      usual === 0
        ? Number(moment.isSuccess)
        : outcomesOf(usual).reduce(
            (sum, { isSuccess }, i) => sum + (isSuccess ? chances[i]!.toNumber() : 0),
            0,
          ),
    purchases: moment.purchases.map(({ name }, i) => {
      const [first, ...others] = outcomesOf(i + 1);
      const sureEffect = others.every(({ effect }) => effect === first!.effect) ? first!.effect : undefined;
      return { name, sureEffect, isSureSuccess: [first!, ...others].every(({ isSuccess }) => isSuccess) };
    }),
  };
}

const decisions = new WeakMap<SceneTurn, (Decision | undefined)[][]>();

/** For each node of a turn that is a choice. */
export function decisionsIn(turn: SceneTurn, points: number): readonly (Decision | undefined)[] {
  if (!decisions.has(turn)) decisions.set(turn, []);
  return (decisions.get(turn)![points] ??= turn.nodes.map(({ weights, moment, spent }) => {
    if (weights) return undefined;
    return moment
      ? sightOf(turn, moment, points - spent!)
      : { offered: turn.results.map(({ landing }) => landing.index) };
  }));
}

export const isSight = (decision: Decision): decision is Sight => 'effect' in decision;

function fits({ deed, conditions }: Line, standing: Standing): boolean {
  if (deed.step !== undefined && deed.step !== standing.place.step) return false;
  for (const condition of conditions) if (condition.standing?.(standing) === false) return false;
  return true;
}

function pickOf(lines: readonly Line[], spends: boolean, decision: Decision): number {
  for (const { deed, conditions } of lines) {
    const pick = deed.pick(decision);
    if (pick !== undefined && conditions.every(({ sight }) => sight?.(decision as Sight) ?? true))
      return pick;
  }
  return spends && isSight(decision) ? decision.usual : 0;
}

/** The play of those who follow it to the letter. */
export function policyOf({ graph, position }: SolvedScene, { lines, spends }: Advice): Policy {
  const known = new Map<SceneTurn, Action[]>();
  return (state) => {
    const turn = graph.trees[state]!;
    if (!turn.hasChoice) return turn.first;
    position.states.load(state);
    const points = position.pointsAt(position.place);
    // A turn is played in one way wherever its roller has as many points, and the same lines fit.
    let key = points;
    for (const line of lines) key = 2 * key + Number(fits(line, position));
    let actions = known.get(turn);
    if (!actions) known.set(turn, (actions = []));
    if (actions[key]) return actions[key]!;
    const fitting = lines.filter((line) => fits(line, position));
    const picks = Uint16Array.from(decisionsIn(turn, points), (decision) =>
      decision ? pickOf(fitting, spends, decision) : 0,
    );
    return (actions[key] = turn.action(picks));
  };
}
