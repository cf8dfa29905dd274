// The order in which a fight's kinds of foe are offered. A fight that is too big to solve is played in that order.
import type { PlannedEffect, PlannedScene } from '../plan/planned.ts';
import { playerOfRules } from '../play/player.ts';
import { stepWithoutDice } from '../play/simulate.ts';
import { SceneTally } from '../play/tally.ts';
import { eachFoe } from './steps.ts';

const SEARCH = { turns: 500_000, orders: 16, firstTrials: 10, leastTrials: 100, mostTrials: 2000 };
/** No other order could gain much on one that wins this often. */
const SURE_ENOUGH = 0.98;
/** Every order is tried on the same dice, which are not those of any figure that is reported. */
const DICE = { seed: 0, chunk: 2 ** 31 - 1 };

/** The kind of foe that each of a member's choices strikes. */
function kindStruck({ roster, steps }: PlannedScene): (choice: PlannedEffect) => string {
  const foes = eachFoe(roster!);
  return ({ go }) =>
    foes[steps[go]!.effects.flatMap(({ moves }) => moves)[0]!.track - roster!.members.length]!.kind;
}

export function targetsOf(scene: PlannedScene): string[] {
  const turn = scene.steps.find(({ isChoice }) => isChoice);
  // The last effect of a choice is for when nothing is offered.
  return turn
    ? [...new Set(turn.effects.slice(0, -1).map(kindStruck(scene)))]
    : [scene.roster!.foes[0]!.name];
}

/** "attack Mage first, then Ogre". Undefined where there is only one kind of foe. */
export function attackOrderText(scene: PlannedScene): string | undefined {
  const [first, ...rest] = targetsOf(scene);
  return rest.length > 0 ? `attack ${first} first, then ${rest.join(', then ')}` : undefined;
}

function withTargets(scene: PlannedScene, targets: readonly string[]): PlannedScene {
  const kindOf = kindStruck(scene);
  const byTarget = (a: PlannedEffect, b: PlannedEffect): number =>
    targets.indexOf(kindOf(a)) - targets.indexOf(kindOf(b));
  const steps = scene.steps.map((step) =>
    step.isChoice
      ? { ...step, effects: [...step.effects.slice(0, -1).sort(byTarget), step.effects.at(-1)!] }
      : step,
  );
  return { ...scene, steps };
}

/** Each moves one kind to an earlier place. The first places matter most, so they come first. */
const movesAmong = (count: number): [from: number, to: number][] =>
  Array.from({ length: count }, (_, to) =>
    Array.from({ length: count - to - 1 }, (_unused, i): [number, number] => [to + 1 + i, to]),
  ).flat();

function bestTargets(scene: PlannedScene): string[] {
  let best = targetsOf(scene);
  const moves = movesAmong(best.length).slice(0, SEARCH.orders - 1);
  const tally = new SceneTally(scene);
  playerOfRules(scene, tally)(SEARCH.firstTrials, DICE.seed, DICE.chunk);
  const affordable = Math.floor((SEARCH.turns * SEARCH.firstTrials) / tally.turns / (moves.length + 1));
  const trials = Math.min(SEARCH.mostTrials, affordable);
  if (trials < SEARCH.leastTrials) return best;

  const won = scene.endings.findIndex(({ isWin }) => isWin);
  const winsWith = (targets: readonly string[]): number =>
    playerOfRules(withTargets(scene, targets))(trials, DICE.seed, DICE.chunk)[won]!;
  let mostWins = winsWith(best);
  for (const [from, to] of moves) {
    if (mostWins >= SURE_ENOUGH * trials) break;
    const targets = best.toSpliced(from, 1).toSpliced(to, 0, best[from]!);
    const wins = winsWith(targets);
    const standardError = Math.sqrt((2 * mostWins * (trials - mostWins)) / trials);
    if (wins > mostWins + standardError) [best, mostWins] = [targets, wins];
  }
  return best;
}

/** Tries other orders in play, and keeps one that wins more often. A roll with no dice cannot be tried. */
export function withBestTargets(scene: PlannedScene): PlannedScene {
  if (scene.roster!.foes.length < 2 || stepWithoutDice(scene) !== undefined) return scene;
  return withTargets(scene, bestTargets(scene));
}
