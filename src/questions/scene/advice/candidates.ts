// Guesses which new lines would gain the most, from a sample of the decisions that the present advice meets.
import type { Policy } from '../../../dice/solver/index.ts';
import type { SolvedScene } from '../../../scene/play/solve.ts';
import {
  decisionsIn,
  isSight,
  type Condition,
  type Decision,
  type Deed,
  type Line,
  type Sight,
  type Standing,
} from './lines.ts';
import { choiceConditions, choiceDeeds, luckConditions, luckDeeds, type Situation } from './vocabulary.ts';

const MAX_SAMPLED = 500;
/** How many of the best first conditions are each tried with a second. */
const BEAM = 3;

interface Weighed extends Situation {
  /** What each pick would gain over the present one, times how often this comes up. */
  readonly gains: number[];
}

/** States with a decision in them, each with its weight. One that is met less than a share is taken by turns with others. */
function sampled({ graph }: SolvedScene, visits: ArrayLike<number>): [state: number, times: number][] {
  const states: number[] = [];
  let total = 0;
  for (let state = 0; state < graph.size; state++) {
    if (visits[state] === 0 || !graph.trees[state]!.hasChoice) continue;
    states.push(state);
    total += visits[state]!;
  }
  const share = states.length > MAX_SAMPLED ? total / MAX_SAMPLED : 0;
  const sample: [number, number][] = [];
  let owed = share / 2;
  for (const state of states) {
    if (visits[state]! >= share) sample.push([state, visits[state]!]);
    else if ((owed += visits[state]!) >= share) {
      sample.push([state, share]);
      owed -= share;
    }
  }
  return sample;
}

function standingAt({ scene, position }: SolvedScene, state: number): Standing {
  position.states.load(state);
  const tracks = scene.tracks.map((_, track) => position.track(track));
  const points = scene.members.map((_, member) => position.pointsOf(member));
  return { place: position.place, track: (track) => tracks[track]!, pointsOf: (member) => points[member]! };
}

const kinds = new WeakMap<Decision, string>();

/** The same for decisions that no line could tell apart. */
function kindOf(decision: Decision): string {
  if (!kinds.has(decision))
    kinds.set(
      decision,
      JSON.stringify(
        isSight(decision)
          ? { ...decision, chance: Math.floor(4 * decision.chance + 1e-6) || Math.sign(decision.chance) / 2 }
          : decision,
      ),
    );
  return kinds.get(decision)!;
}

function situationsOf(
  solved: SolvedScene,
  policy: Policy,
  visits: ArrayLike<number>,
  worths: Float64Array,
): Weighed[] {
  return sampled(solved, visits).flatMap(([state, times]) => {
    const { picks, ofNodes } = policy(state);
    const standing = standingAt(solved, state);
    const turn = solved.graph.weighed(state, worths);
    turn.bestWorth();
    const found = new Map<string, Weighed>();
    decisionsIn(turn, solved.position.pointsAt(standing.place)).forEach((decision, node) => {
      if (!decision || ofNodes[node] === 0) return;
      const { next } = turn.nodes[node]!;
      const kind = kindOf(decision);
      if (!found.has(kind)) found.set(kind, { standing, decision, gains: next.map(() => 0) });
      const { gains } = found.get(kind)!;
      next.forEach(
        (to, pick) =>
          (gains[pick]! += times * ofNodes[node]! * (turn.worthOf(to) - turn.worthOf(next[picks[node]!]!))),
      );
    });
    return [...found.values()];
  });
}

export interface Candidate {
  readonly line: Line;
  /** Its gain, less a little for each condition. */
  readonly score: number;
}

/** For each deed, its best lines with no condition, with one and with two. */
function bestLines(
  situations: readonly Weighed[],
  deeds: readonly Deed[],
  conditions: readonly Condition[],
  cost: number,
): Candidate[] {
  const truths = conditions.map(({ standing, sight }) =>
    Uint8Array.from(situations, (one) =>
      Number(standing ? standing(one.standing) : sight!(one.decision as Sight)),
    ),
  );
  const gains = new Float64Array(situations.length);
  const all = [...situations.keys()];
  const byStep: number[][] = [];
  for (const i of all) (byStep[situations[i]!.standing.place.step] ??= []).push(i);
  return deeds.flatMap((deed) => {
    const covered = (deed.step === undefined ? all : (byStep[deed.step] ?? [])).filter((i) => {
      const pick = deed.pick(situations[i]!.decision);
      return (gains[i] = pick === undefined ? 0 : situations[i]!.gains[pick]!) !== 0;
    });
    if (covered.reduce((sum, i) => sum + Math.max(0, gains[i]!), 0) <= cost) return [];
    /** Each condition with what is gained where it holds, best first. */
    const narrowed = (among: readonly number[], beside?: Condition): { index: number; gain: number }[] =>
      truths
        .map((truth, index) => {
          let gain = 0;
          for (const i of among) gain += truth[i]! * gains[i]!;
          return { index, gain };
        })
        .filter(({ index }) => {
          const { part } = conditions[index]!;
          return part === 'if' || (part !== beside?.part && (part === 'who' || deed.step === undefined));
        })
        .sort((a, b) => b.gain - a.gain);
    const candidate = (gain: number, ...indexes: number[]): Candidate => ({
      line: { deed, conditions: indexes.sort((a, b) => a - b).map((index) => conditions[index]!) },
      score: gain - cost * (indexes.length + (deed.step === undefined ? 0 : 0.5)),
    });
    const firsts = narrowed(covered).slice(0, BEAM);
    const pairs = firsts.flatMap((first) => {
      const [second] = narrowed(
        covered.filter((i) => truths[first.index]![i]),
        conditions[first.index],
      );
      return second && second.gain > first.gain + cost
        ? candidate(second.gain, first.index, second.index)
        : [];
    });
    const always = covered.reduce((sum, i) => sum + gains[i]!, 0);
    const singles = firsts
      .filter(({ gain }) => gain > always + cost)
      .map(({ gain, index }) => candidate(gain, index));
    return [candidate(always), ...singles, ...pairs];
  });
}

/** Best first. `visits` are those of `policy`, and gains are judged by `worths`. */
export function candidatesFor(
  solved: SolvedScene,
  policy: Policy,
  visits: ArrayLike<number>,
  worths: Float64Array,
  cost: number,
): Candidate[] {
  const { scene } = solved;
  const situations = situationsOf(solved, policy, visits, worths);
  const ofLuck = situations.filter(({ decision }) => isSight(decision));
  const ofChoice = situations.filter(({ decision }) => !isSight(decision));
  const choosing = new Set(ofChoice.map(({ standing }) => standing.place.step));
  return [
    ...(ofLuck.length > 0
      ? bestLines(ofLuck, luckDeeds(scene, ofLuck), luckConditions(scene, ofLuck), cost)
      : []),
    ...bestLines(
      ofChoice,
      [...choosing].flatMap((step) => choiceDeeds(scene, step)),
      choiceConditions(scene, ofChoice),
      cost,
    ),
  ]
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
