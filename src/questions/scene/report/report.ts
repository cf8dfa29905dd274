import type { Odds } from '../../../analysis/odds.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import { heading, lines, linesAs, type Block } from '../../../report/blocks.ts';
import { earnedDigits, estimateText } from '../../../report/estimates.ts';
import { hedged } from '../../../report/gist.ts';
import { percent, type NumberFormat } from '../../../report/numbers.ts';
import { usedByAll, type Report } from '../../../report/report.ts';
import type { Chart } from '../../../report/slice.ts';
import { FIGHT_OMISSIONS, FIGHT_RULES } from '../../../scene/fight/steps.ts';
import { attackOrderText, targetsOf } from '../../../scene/fight/targets.ts';
import { idleEnds } from '../../../scene/plan/oddities.ts';
import { hasLuck, type PlannedScene } from '../../../scene/plan/planned.ts';
import { stepWithoutDice } from '../../../scene/play/simulate.ts';
import type { SceneAnswer } from '../answer.ts';
import type { AssumedPlay, FairChange } from '../fair/change.ts';
import { runningOff } from '../figures.ts';
import type { SceneRequest } from '../question.ts';
import {
  asPlayed,
  conditionsOf,
  endingsChart,
  estimateOf,
  fallsChart,
  lengthChart,
  stepsChart,
  warningsOf,
} from './charts.ts';
import { diagramOf, type FlowDiagram } from './diagram.ts';
import {
  fairText,
  fallsText,
  habitText,
  lengthText,
  playTiles,
  simulationText,
  spendingText,
} from './sentences.ts';
import { rosterRows, rosterText, stepRows, tieText, trackRows } from './sheet.ts';
import { rollersText, stepText } from './wording.ts';

export interface SceneReport extends Report, Pick<SceneAnswer, 'mayYetBeSolved'> {
  /** Where a target was given: the changes, and what is said above and below them. */
  readonly fair:
    | { readonly text: string; readonly changes: readonly FairChange[]; readonly notes: readonly string[] }
    | undefined;
  /** The ways of playing that it can be made fair for. One is offered where it differs from the first. */
  readonly plays: readonly {
    readonly play: AssumedPlay;
    readonly label: string;
    readonly isOffered: boolean;
  }[];
  /** What a longer run needs, and the odds to hold it against. Undefined where there are no dice to throw. */
  readonly toSimulate: { readonly scene: PlannedScene; readonly odds: Odds | undefined } | undefined;
  /** In a fight, the order in which its kinds of foe are offered. */
  readonly targets: readonly string[] | undefined;
  /** A fight has none. */
  readonly diagram: FlowDiagram | undefined;
}

const untitled = ({ slice }: Chart): Block => ({
  kind: 'table',
  slice: { ...slice, title: '', subtitle: '' },
});

function usedIn({ steps }: PlannedScene): Report['used'] & object {
  return Object.fromEntries(
    steps.flatMap(({ roll }, i) =>
      roll
        ? [
            [
              `step ${i}`,
              usedByAll(
                findMethod(roll.method).id,
                roll.rollers.map(({ params }) => params),
              ),
            ],
          ]
        : [],
    ),
  );
}

function fairBlocks(fair: SceneReport['fair'], numbers: NumberFormat): Block[] {
  if (!fair) return [];
  const items = fair.changes.map(({ label, success }) => ({ tag: percent(success, numbers), text: label }));
  return [
    lines({ strong: fair.text }),
    ...(items.length > 0 ? [{ kind: 'tagged', items } as const] : []),
    linesAs('note', fair.notes),
  ];
}

export function report(answer: SceneAnswer, { target }: SceneRequest, numbers: NumberFormat): SceneReport {
  const { solution, sample, simulated } = answer;
  const scene = asPlayed(answer);
  const { roster } = scene;
  const figures = (solution ?? sample)!;
  const trials = simulated?.trials || 1;
  // A trial that was cut short might yet have been won.
  const atLeast = !solution && simulated!.cut > 0 ? 'at least ' : '';
  const success = solution
    ? percent(solution.success, numbers)
    : atLeast + estimateText(simulated!.success, trials, numbers).value;
  const [does, doing] = roster ? ['wins', 'winning'] : ['gets through', 'getting through'];
  const verdict = (chance: string): string => `The party ${does} ${chance} of the time.`;
  const warnings = warningsOf(answer);
  const simulation = simulationText(answer, numbers);
  const length = lengthText(answer, figures, numbers);
  const course = [length, ...(roster ? [fallsText(answer, roster, figures, numbers)] : [])].filter(Boolean);
  const tiles = solution && playTiles(answer, solution, numbers);
  const spending = solution ? spendingText(solution, numbers) : [];
  const advice = solution?.advised.lines ?? [];
  const order = roster && advice.length === 0 ? attackOrderText(scene) : undefined;
  const attacks = order ? [`The members ${order}.`] : [];
  const remarks = solution?.notes ?? [...scene.notes, ...idleEnds(scene), ...runningOff(scene, figures)];
  const rules = roster ? [...FIGHT_RULES, FIGHT_OMISSIONS] : [];
  const fair = answer.fair && { ...answer.fair, text: fairText(answer.fair, target!, numbers) };
  const endings = endingsChart(answer);
  const falls = roster && fallsChart(answer, roster, figures);
  const steps = solution && !roster ? stepsChart(scene, solution) : undefined;
  const lengths =
    solution && steps && solution.length.distribution.length > 0
      ? lengthChart(scene, solution, length)
      : undefined;
  const endingChances =
    solution?.outcomes ?? simulated!.outcomes.map(({ count }) => estimateOf(count, trials));

  const opening: Block[] = [
    heading(scene.name, conditionsOf(scene)),
    { kind: 'lead', figure: success, label: `Chance of ${doing}`, caption: `chance of ${doing}` },
    linesAs('warning', [...simulation, ...(solution?.warnings ?? [])]),
    lines(...course, ...attacks, ...(sample ? habitText(scene) : [])),
  ];
  const stepList = scene.steps.map((step) => [
    step.name,
    stepText(step).join('. '),
    { faint: step.roll ? rollersText(scene, step.roll) : '' },
  ]);
  const play: Block[] = [...(tiles ? [tiles] : []), linesAs('aside', advice)];
  const closing = [...fairBlocks(fair, numbers), linesAs('note', remarks)];
  return {
    gist: verdict(hedged(success, warnings.length > 0)),
    headline: solution
      ? { figure: solution.success }
      : { figure: estimateOf(simulated!.success.count, trials), digits: earnedDigits(trials) },
    warnings,
    mayYetBeSolved: answer.mayYetBeSolved,
    fair,
    plays: [
      { play: 'best', label: tiles?.tiles[0]!.label ?? 'As set', isOffered: true },
      { play: 'advice', label: 'By the advice', isOffered: advice.length > 0 },
      { play: 'no-luck', label: 'With no luck', isOffered: hasLuck(scene) && scene.spend !== 'never' },
    ],
    toSimulate:
      stepWithoutDice(scene) === undefined
        ? { scene: answer.planned, odds: solution?.isSimulated ? undefined : solution }
        : undefined,
    used: usedIn(scene),
    targets: roster && targetsOf(scene),
    diagram: roster ? undefined : diagramOf(scene, figures.steps, endingChances, numbers),
    charts: [endings, falls, steps, lengths].filter((chart) => chart !== undefined),
    notes: [
      // A simulation's own line has its chance.
      ...(solution ? [verdict(success)] : []),
      ...simulationText(answer, numbers, true).filter((line) => !warnings.includes(line)),
      ...(roster ? [...course, ...attacks, ...rosterText(scene, roster)] : []),
      ...(tiles?.inWords?.map(String) ?? []),
      ...spending,
      ...advice,
      ...(fair?.changes ?? []).map(
        ({ label, success: chance }) => `With ${label}, it is ${percent(chance, numbers)}.`,
      ),
      ...(fair?.notes ?? []),
      ...remarks,
      ...rules,
    ],
    blocks: [
      ...opening,
      ...(roster ? [] : [untitled({ ...endings, slice: { ...endings.slice, notes: [], warnings: [] } })]),
      {
        ...(roster ? rosterRows(scene, roster, false) : { kind: 'columns', rows: stepList }),
        onlyIn: 'text',
      },
      ...(falls ? [{ kind: 'chart', chart: falls, size: 'half' } as const] : []),
      ...(steps ? [{ kind: 'chart', chart: steps, startsAsTable: true, size: 'half' } as const] : []),
      ...(lengths ? [{ kind: 'chart', chart: lengths, size: 'half', onlyIn: 'page' } as const] : []),
      ...play,
      lines(...spending.map((faint) => ({ faint }))),
      ...closing,
      { ...linesAs('note', rules), onlyIn: 'text' },
      { ...linesAs('note', rules.slice(-1)), onlyIn: 'page' },
    ],
    printout: [
      ...opening,
      ...(roster
        ? [rosterRows(scene, roster, true), trackRows({ ...scene, tracks: [] })]
        : [stepRows(scene, figures.steps, numbers), trackRows(scene), lines(...tieText(scene))]),
      ...(roster
        ? []
        : [
            lines(
              endings.slice.rows.labels
                .map((name, i) => `${name}: ${percent(endings.slice.cells[i]![0]!, numbers)}.`)
                .join(' '),
            ),
          ]),
      ...play,
      ...closing,
      linesAs('note', rules),
    ],
  };
}
