import { rulesFor } from '../../../analysis/odds.ts';
import { listOf, spellOut } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import { Fraction, toChance, type Chance } from '../../../dice/index.ts';
import { namedAxis } from '../../../report/axes.ts';
import { earnedDigits } from '../../../report/estimates.ts';
import { grouped } from '../../../report/numbers.ts';
import { noted, type Chart, type Slice } from '../../../report/slice.ts';
import { ENDLESS, type SpendPolicy } from '../../../scene/definition.ts';
import { eachFoe } from '../../../scene/fight/steps.ts';
import type { Roster } from '../../../scene/fight/roster.ts';
import { hasChoices, hasLuck, type PlannedScene } from '../../../scene/plan/planned.ts';
import { byHabit } from '../../../scene/play/player.ts';
import type { SceneAnswer } from '../answer.ts';
import { fractionOf, type SceneFigures } from '../figures.ts';
import type { SceneSolution } from '../solution.ts';

const SPENDING: Record<SpendPolicy, string> = {
  never: 'never spent',
  always: 'spent on every failure',
  best: 'spent as well as it can be',
};

/** "Mythras · Ash (luck 2) and Bo (luck 1) · Luck is never spent". */
export function conditionsOf(scene: PlannedScene): string {
  const { game, members, spend, choices } = scene;
  const party = listOf(members.map(({ name, luck }) => (hasLuck(scene) ? `${name} (luck ${luck})` : name)));
  const habit = scene.roster ? 'The foes are attacked in a fixed order' : 'The first choice is taken';
  const choosing = choices === 'best' ? 'The best choices are made' : habit;
  return [
    game,
    party,
    hasLuck(scene) ? `Luck is ${SPENDING[spend]}` : party && 'No luck',
    hasChoices(scene) && choosing,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A scene that is too big to solve is played by habit. */
export const asPlayed = ({ planned, solution }: SceneAnswer): PlannedScene =>
  solution ? planned : byHabit(planned);

const sliceOf = (
  scene: PlannedScene,
  what: string,
): Pick<Slice, 'title' | 'subtitle' | 'measure' | 'unit'> => ({
  title: `${scene.name}: ${what}`,
  subtitle: conditionsOf(scene),
  measure: 'Chance',
  unit: 'chance',
});

export const estimateOf = (count: number, trials: number): Chance =>
  toChance(Fraction.of(count, trials).approximateIf(true));

/** A run that was asked for counts only the endings, so all else is from the first one. */
function onlySimulated({ sample, simulated }: SceneAnswer): string[] {
  if (!sample) return [];
  const [ofEndings, ofRest] = [simulated!.trials, sample.simulation.trials].map(grouped);
  const sources =
    ofEndings === ofRest
      ? `its figures come from ${ofRest} trials`
      : `the chance of each ending comes from ${ofEndings} trials, and its other figures from ${ofRest}`;
  return [`The scene is too big to solve, so ${sources}.`];
}

/** They hold for every figure of the scene. */
export function warningsOf(answer: SceneAnswer): string[] {
  const { solution, simulated } = answer;
  return [...onlySimulated(answer), ...(solution?.warnings ?? []), ...(simulated?.warnings ?? [])];
}

export function endingsChart(answer: SceneAnswer): Chart {
  const scene = asPlayed(answer);
  const { solution, simulated } = answer;
  const { outcomes } = (solution ?? simulated)!;
  const shown = outcomes.flatMap(({ probability }, i) =>
    i < scene.endings.length || probability > 0 ? [i] : [],
  );
  const rules = scene.steps.flatMap(({ roll }) =>
    roll
      ? rulesFor(
          findMethod(roll.method),
          roll.rollers.map(({ params }) => params),
        )
      : [],
  );
  const figuresAt = (i: number): Chance[] => [
    ...(solution ? [solution.outcomes[i]!] : []),
    ...(simulated?.trials ? [estimateOf(simulated.outcomes[i]!.count, simulated.trials)] : []),
  ];
  const tones = shown.map((i) => (i < scene.endings.length ? (scene.endings[i]!.isWin ? 0.55 : -0.55) : 0));
  return {
    kind: 'bars',
    slice: {
      ...sliceOf(scene, 'how it ends'),
      rows: {
        ...namedAxis(
          'ending',
          'Ending',
          shown.map((i) => scene.endings[i]?.name ?? spellOut(ENDLESS)),
        ),
        tones,
      },
      columns: namedAxis('figure', '', [
        ...(solution ? [simulated ? 'Solved' : 'Chance'] : []),
        ...(simulated?.trials ? ['Simulated'] : []),
      ]),
      cells: shown.map(figuresAt),
      ...(simulated && { digits: earnedDigits(simulated.trials) }),
      ...noted(warningsOf(answer)),
      rules: [...new Map(rules.map((rule) => [rule.text, rule])).values()],
    },
  };
}

export function stepsChart(scene: PlannedScene, { steps }: SceneSolution): Chart {
  return {
    kind: 'lines',
    slice: {
      ...sliceOf(scene, 'step by step'),
      rows: namedAxis(
        'step',
        'Step',
        steps.map(({ name }) => name),
      ),
      columns: namedAxis('figure', '', ['Reached', 'Passed, when played', 'Sunk here']),
      cells: steps.map(({ reached, success, sunk }) => [reached, success, sunk]),
    },
  };
}

/** Its tracks are the members' hit points, and then the foes'. */
export function fallsChart(answer: SceneAnswer, roster: Roster, { tracks }: SceneFigures): Chart {
  const names = [...roster.members, ...eachFoe(roster)].map(({ name }) => name);
  const tones = names.map((_, i) => (i < roster.members.length ? -0.55 : 0.55));
  return {
    kind: 'bars',
    slice: {
      ...sliceOf(asPlayed(answer), 'who falls'),
      rows: { ...namedAxis('fighter', 'Fighter', names), tones },
      columns: namedAxis('figure', '', ['Falls']),
      cells: tracks.map(({ atMin }) => [atMin]),
      ...noted(onlySimulated(answer)),
    },
  };
}

export function lengthChart(
  scene: PlannedScene,
  { length: { distribution, longer } }: SceneSolution,
  rest: string,
): Chart {
  const counts = distribution.map((_, i) => i + 1);
  return {
    kind: 'bars',
    zoomed: true,
    slice: {
      ...sliceOf(scene, 'how long it runs'),
      rows: {
        name: 'length',
        label: 'Steps played',
        values: counts,
        labels: counts.map(String),
        spacing: 'linear',
      },
      columns: namedAxis('figure', '', ['Chance']),
      cells: distribution.map((chance, i) => [
        toChance(
          fractionOf(chance, longer === 0 && distribution.every((other, j) => j === i || other === 0)),
        ),
      ]),
      notes: [rest],
    },
  };
}
