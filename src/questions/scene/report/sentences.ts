// What a scene's report says in words.
import { counted, listOf } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import { Fraction, wilsonInterval, type Chance } from '../../../dice/index.ts';
import type { Tiles } from '../../../report/blocks.ts';
import { estimateText } from '../../../report/estimates.ts';
import { formatNumber, grouped, percent, type NumberFormat } from '../../../report/numbers.ts';
import type { Roster } from '../../../scene/fight/roster.ts';
import { hasChoices, hasLuck, type PlannedScene } from '../../../scene/plan/planned.ts';
import type { SceneAnswer } from '../answer.ts';
import { fractionOf, type SceneFigures } from '../figures.ts';
import { NEAR_ENOUGH, type Fairness } from '../fair/search.ts';
import { meanLength } from '../length.ts';
import type { SceneSolution } from '../solution.ts';

const plain = (value: number, numbers: NumberFormat, digits = numbers.digits): string =>
  formatNumber(Fraction.of(Math.round(value * 1e6), 1e6), { locale: numbers.locale, digits }, 'number');

export function lengthText(
  { planned, solution, sample }: SceneAnswer,
  { steps }: SceneFigures,
  numbers: NumberFormat,
): string {
  // A fight's first step begins each round.
  const [mean, unit] = planned.roster ? [steps[0]!.plays, 'round'] : [meanLength(steps), 'step'];
  if (mean === null) return sample ? '' : 'It can go on for ever, so it has no mean length.';
  const { longer = 0, distribution = [] } = (!planned.roster && solution?.length) || {};
  const tail =
    longer >= 0.001
      ? ` In ${percent(fractionOf(longer), numbers)} of plays it goes past ${counted(distribution.length, 'step')}.`
      : '';
  const figure = plain(mean, numbers, sample || planned.roster ? (numbers.digits ?? 1) : numbers.digits);
  return `It runs for ${figure} ${unit}${mean === 1 ? '' : 's'} on average.${tail}`;
}

export function fallsText(
  { sample }: SceneAnswer,
  { members }: Roster,
  { tracks }: SceneFigures,
  numbers: NumberFormat,
): string {
  const falls = members.map(({ name }, i) => ({ name, chance: tracks[i]!.atMin }));
  const most = Math.max(...falls.map(({ chance }) => chance.probability));
  if (most === 0) return sample ? 'No member fell in any trial.' : 'No member can fall.';
  const likeliest = falls.filter(({ chance }) => chance.probability >= most * (1 - 1e-9));
  const trials = sample?.simulation.trials;
  const count = Math.round(most * (trials ?? 0));
  const estimate =
    trials && estimateText({ count, interval: wilsonInterval(count, trials) }, trials, numbers);
  const figure = estimate
    ? `${estimate.value} (95% interval ${estimate.interval})`
    : percent(likeliest[0]!.chance, numbers);
  return members.length === 1
    ? `${members[0]!.name} falls ${figure} of the time.`
    : `Likeliest to fall: ${listOf(likeliest.map(({ name }) => name))}, at ${figure}.`;
}

/** The best play, the advice and no luck at all, side by side. Undefined where they are all one. */
export function playTiles(
  { planned }: SceneAnswer,
  { success, advised, luck }: SceneSolution,
  numbers: NumberFormat,
): Tiles | undefined {
  const tile = (label: string, chance: Chance): Tiles['tiles'][number] => ({
    label,
    figure: percent(chance, numbers),
    detail: '',
  });
  const hasAdvice = advised.lines.length > 0;
  const isBest =
    hasAdvice &&
    (planned.spend === 'best' || !hasLuck(planned)) &&
    (planned.choices === 'best' || !hasChoices(planned));
  const tiles = [
    tile(isBest ? 'At best' : 'As set', success),
    ...(hasAdvice ? [tile('By the advice', advised)] : []),
    ...(luck ? [tile('With no luck', luck.without)] : []),
  ];
  const inWords = tiles.map(({ label, figure }) => `${label}: ${figure}.`).join(' ');
  return tiles.length > 1 ? { kind: 'tiles', tiles, inWords: [inWords] } : undefined;
}

export function spendingText({ luck, success }: SceneSolution, numbers: NumberFormat): string[] {
  if (!luck) return [];
  if (Math.abs(luck.without.probability - success.probability) < 1e-12)
    return ['Luck makes no difference here.'];
  return luck.members
    .filter((member) => member.spent > 0)
    .map(
      ({ name, luck: held, spent, without }) =>
        `${name} starts with ${counted(held, 'point')} and spends ${plain(spent, numbers)} on average${spent > held ? ', as points come back' : ''}; with none, the chance would be ${percent(without, numbers)}.`,
    );
}

/** What a point is spent on, in a scene that has no advice since it is played by habit. */
export function habitText(scene: PlannedScene): string[] {
  const rolls = scene.steps.flatMap(({ roll }) => (roll?.hasLuck ? roll : []));
  const oneOfEach = new Map(rolls.map((roll) => [findMethod(roll.method), roll.rollers[0]!.params]));
  const ways = new Set(
    [...oneOfEach].map(([method, params]) => method.luck?.(params, []).usually ?? 'roll again'),
  );
  return hasLuck(scene) && scene.spend !== 'never' && ways.size === 1
    ? [`To spend a point, ${[...ways][0]}.`]
    : [];
}

export function simulationText(
  { simulated, verdict, whyTooBig, solution }: SceneAnswer,
  numbers: NumberFormat,
  isCauseTold = false,
): string[] {
  const why =
    solution && whyTooBig
      ? [`Too big to solve exactly, so it was solved in floating point. ${whyTooBig}`]
      : [];
  if (!simulated?.trials) return why;
  const { value, interval } = estimateText(simulated.success, simulated.trials, numbers);
  const stopped = simulated.status === 'cancelled' ? ' It was stopped early.' : '';
  return [
    ...why,
    `${solution || isCauseTold ? 'Simulated' : 'Too big to solve, so simulated'}: ${value} (95% interval ${interval}), in ${grouped(simulated.trials)} trials from seed ${simulated.seed}.${stopped}`,
    ...simulated.warnings,
    ...(verdict?.agrees === false ? [verdict.message] : []),
  ];
}

const ASSUMED = { best: '', advice: ' by the advice', 'no-luck': ' with no luck spent' };

/** What stands above the changes, or in their place. */
export function fairText({ changes, now, assume }: Fairness, target: number, numbers: NumberFormat): string {
  const wanted = percent(Fraction.near(target), numbers);
  const present = `It is ${percent(now, numbers)}${ASSUMED[assume]}.`;
  if (changes.length > 0) return `${present} To come nearer to ${wanted}:`;
  return Math.abs(now.probability - target) <= NEAR_ENOUGH
    ? `${present} No change comes much nearer to ${wanted}.`
    : `${present} No sensible change was found that brings it near to ${wanted}.`;
}
