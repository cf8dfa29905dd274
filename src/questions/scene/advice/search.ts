// Finds a few lines of advice that keep most of what the best play gains. Each is judged by playing the scene by it.
import { FLOATS, flowOf, TooBig, worthsOf, type Flow, type Policy } from '../../../dice/solver/index.ts';
import { hasChoices, hasLuck } from '../../../scene/plan/planned.ts';
import type { SolvedScene } from '../../../scene/play/solve.ts';
import { candidatesFor } from './candidates.ts';
import { KEEP, policyOf, SPEND, type Advice, type Line } from './lines.ts';
import { lineText } from './wording.ts';

const MAX_LINES = 5;
/** Of what the best play gains: the advice is good enough once it loses only this, and a line must gain this much. */
const SHARES = { lost: 0.1, line: 0.02, condition: 0.005 };
/** Of the scene's chance: no line is worth less. */
const LEAST_GAIN = 0.0002;
/** How many new lines are played out in each round, by each of the two ways of guessing. */
const TRIED = 4;
/** In a flow's measure of work. */
const MAX_WORK = 60_000_000;

export interface PlayedAdvice {
  readonly advice: Advice;
  readonly policy: Policy;
  readonly flow: Flow<number>;
  readonly chance: number;
}

class Search {
  work = 0;
  /** Of the latest flow, as a guess at the next. */
  #workEach = 0;

  constructor(private readonly solved: SolvedScene) {}

  play(advice: Advice): PlayedAdvice {
    const { graph, best } = this.solved;
    const policy = policyOf(this.solved, advice);
    const flow = flowOf(FLOATS, graph, policy);
    this.work += this.#workEach = flow.work;
    const chance = flow.endings.reduce((sum, one, ending) => sum + (best.isWin(ending) ? one : 0), 0);
    return { advice, policy, flow, chance };
  }

  /** How many more times a piece of advice can be played. */
  get playsLeft(): number {
    return Math.floor((MAX_WORK - this.work) / this.#workEach);
  }

  /** The best that one more line makes of it, at the top of the list. `gain` is that of the best play. */
  withLine(present: PlayedAdvice, gain: number): PlayedAdvice | undefined {
    const { solved } = this;
    const cost = SHARES.condition * gain;
    const tried = Math.min(TRIED, Math.ceil(this.playsLeft / 12));
    // The best play's worths see what takes several changes to gain. The advice's own see what it would really gain.
    this.work += this.#workEach;
    const own = worthsOf(solved.graph, present.policy, solved.best.isWin);
    const lines = new Map<string, Line>();
    for (const worths of [own, solved.best.worths])
      for (const { line } of candidatesFor(solved, present.policy, present.flow.visits, worths, cost).slice(
        0,
        tried,
      ))
        lines.set(lineText(solved.scene, line), line);
    let best: PlayedAdvice | undefined;
    let bestScore = present.chance + Math.max(LEAST_GAIN, SHARES.line * gain);
    for (const line of lines.values()) {
      const played = this.play({ ...present.advice, lines: [line, ...present.advice.lines] });
      const score = played.chance - cost * line.conditions.length;
      if (score > bestScore) [best, bestScore] = [played, score];
    }
    return best;
  }

  /** Without each line that later ones have made needless. */
  pruned(present: PlayedAdvice, gain: number): PlayedAdvice {
    for (const line of present.advice.lines.slice(1)) {
      // Even a large scene can afford to drop a last line that only says what the habit does.
      const isHabit =
        line === present.advice.lines.at(-1) && line.deed.words === (present.advice.spends ? SPEND : KEEP);
      if (this.playsLeft < 10 && !isHabit) continue;
      const without = this.play({
        ...present.advice,
        lines: present.advice.lines.filter((one) => one !== line),
      });
      if (without.chance > present.chance - SHARES.condition * gain) present = without;
    }
    return present;
  }
}

/**
 * Undefined where the players have nothing to decide. It is never worse than a plain habit. `withoutLuck` is the chance
 * with no luck at all, where luck is in play.
 */
export function adviceFor(
  solved: SolvedScene,
  withoutLuck: number | undefined,
): (PlayedAdvice & { work: number }) | undefined {
  const { scene } = solved;
  const decidesLuck = scene.spend === 'best' && hasLuck(scene);
  if (!decidesLuck && !(scene.choices === 'best' && hasChoices(scene))) return undefined;
  const search = new Search(solved);
  const habits = (decidesLuck ? [true, false] : [scene.spend === 'always'])
    .map((spends) => search.play({ lines: [], spends }))
    .sort((a, b) => b.chance - a.chance);
  const most = solved.best.worths[0]!;
  const gainOfLuck = most - (withoutLuck ?? most);
  const gain = gainOfLuck > 5 * LEAST_GAIN ? gainOfLuck : most - habits[0]!.chance;
  const isGoodEnough = ({ chance }: PlayedAdvice): boolean =>
    most - chance <= Math.max(LEAST_GAIN, SHARES.lost * gain);

  let found = habits[0]!;
  try {
    for (let present of habits) {
      for (let round = 0; round < 2 * MAX_LINES && present.advice.lines.length < MAX_LINES; round++) {
        const next = isGoodEnough(found) || search.playsLeft < 2 ? undefined : search.withLine(present, gain);
        if (!next) break;
        present = search.pruned(next, gain);
        if (present.chance > found.chance) found = present;
      }
    }
  } catch (error) {
    // A line may lead play round a loop that is too slow to work out. What was found before it stands.
    if (!(error instanceof TooBig)) throw error;
  }
  return { ...found, work: search.work };
}
