// A writer's table: any method over rows and columns, with what its cells hold.
import { readAmounts } from '../../analysis/amounts.ts';
import { crossed, outcomesOf } from '../../analysis/grid-slices.ts';
import { chanceWhere } from '../../analysis/measures.ts';
import { closeTo, oddsFor, rulesFor, warningsIn, type Odds } from '../../analysis/odds.ts';
import { MAX_TRIALS, simulate, type Simulation } from '../../analysis/simulate.ts';
import { meanChart, titleOver } from '../../analysis/sweep-charts.ts';
import { checkCellCount, checkOutcomeCount } from '../../analysis/sweep.ts';
import { capitalise, InputError, listOf, midSentence } from '../../base/index.ts';
import { Fraction, seedOfPart, toChance, type Chance } from '../../dice/index.ts';
import type { Method, Outcome, Params } from '../../method/index.ts';
import { namedAxis, outcomeAxis, type Axis } from '../../report/axes.ts';
import { subtitleFor, successLabel } from '../../report/captions.ts';
import { grouped } from '../../report/numbers.ts';
import { noted, retitled, type Chart, type Slice } from '../../report/slice.ts';
import type { Context } from '../declare/question.ts';
import { rollNeeded } from './holdings.ts';
import { readOutcomes, type OutcomeChoice } from './outcomes.ts';
import { planTable, type TablePlan } from './plan.ts';
import { showsMeans, type TableRequest } from './question.ts';

const MAX_LINES = 8;

interface OutcomeGroup {
  readonly label: string;
  readonly counts: (outcome: Outcome) => boolean;
}

function groupsOf(
  method: Method,
  outcomes: readonly Outcome[],
  choice: OutcomeChoice | undefined,
): OutcomeGroup[] {
  // One outcome called success must not pass for the chance of any success.
  const hasOtherSuccess = outcomes.filter(({ success }) => success).length > 1;
  const oneOf = (chosen: readonly Outcome[]): OutcomeGroup => ({
    label: capitalise(
      listOf(
        chosen.map(({ name, label }) =>
          name === 'success' && chosen.length === 1 && hasOtherSuccess ? 'plain success' : midSentence(label),
        ),
        'or',
      ),
    ),
    counts: ({ name }) => chosen.some((one) => one.name === name),
  });
  if (!choice) return [{ label: successLabel(method), counts: ({ success }) => success }];
  const named = (name: string): Outcome => outcomes.find((one) => String(one.name) === name)!;
  return choice.columns.map((names) => oneOf(names.map(named)));
}

async function simulateCells(
  cells: readonly (Odds | null)[],
  trials: number,
  { method, seed }: TableRequest,
  context: Context,
): Promise<(Simulation | null)[]> {
  if (trials * cells.length > MAX_TRIALS) {
    throw new InputError(`A table can take at most ${grouped(MAX_TRIALS)} trials over all its cells.`);
  }
  const runner = await context.runner();
  const runs: (Simulation | null)[] = [];
  for (const cell of cells) {
    const onProgress = (soFar: Simulation): void =>
      context.progress?.((runs.length + soFar.progress) / cells.length);
    runs.push(
      cell &&
        (await simulate(runner, method, cell.params, {
          trials,
          seed: seedOfPart(seed, runs.length),
          onProgress,
        })),
    );
  }
  return runs;
}

function shareWhere(
  method: Method,
  { params, outcomes, trials }: Simulation,
  counts: OutcomeGroup['counts'],
  standsAlone: boolean,
): Chance {
  const declared = method.outcomes(params);
  const total = outcomes.reduce((sum, { count }, i) => sum + (counts(declared[i]!) ? count : 0), 0);
  const share = toChance(Fraction.of(total, trials));
  return standsAlone ? closeTo(share, trials) : share;
}

/** The swept columns, the groups, and exact beside simulated: whichever of them vary make up the headings. */
function columnsOf(swept: Axis | undefined, groups: readonly OutcomeGroup[], simulated: boolean): Axis {
  const labels = groups.map(({ label }) => label);
  const parts = [...(groups.length > 1 ? [labels] : []), ...(simulated ? [['Exact', 'Simulated']] : [])];
  return crossed(swept, parts, labels[0]!);
}

function subtitleOf(method: Method, { given, formulas, axes }: TablePlan): string {
  const followed = Object.entries(formulas).map(
    ([name, text]) => `${method.parameters[name]!.label} = ${text}`,
  );
  return [
    subtitleFor(method, given, [...axes.map(({ name }) => name), ...Object.keys(formulas)]),
    ...followed,
  ].join(' · ');
}

function emptyCellsNote({ cells }: TablePlan): string[] {
  const refusal = cells.find((cell) => typeof cell === 'string');
  return refusal ? [`Some cells are empty, since the game has no such roll: ${refusal}`] : [];
}

function ofMeans({ method, amount, title }: TableRequest, plan: TablePlan, { progress }: Context): Chart {
  const names = readAmounts(method, amount);
  const cells = plan.cells.map((cell) => (typeof cell === 'string' ? null : cell));
  const shown = amount === undefined ? names.slice(0, 1) : names;
  const chart = meanChart(method, shown, { axes: plan.axes, cells }, subtitleOf(method, plan), progress);
  return {
    ...chart,
    slice: retitled({ ...chart.slice, ...noted(chart.slice.warnings, emptyCellsNote(plan)) }, title),
  };
}

/** A table of chances, printed as the rolls that they need. */
function ofRolls(
  chances: Slice,
  method: Method,
  exact: readonly (Odds | null)[],
  groups: readonly OutcomeGroup[],
  plan: TablePlan,
): Slice {
  const [{ label }, other] = groups as [OutcomeGroup, OutcomeGroup?];
  const isUsual = label === successLabel(method);
  const measure = other || isUsual ? 'Roll needed' : `Roll needed for ${midSentence(label)}`;
  return {
    ...chances,
    title: titleOver(measure, plan.axes),
    measure,
    columns: isUsual && !plan.axes[1] ? namedAxis('figure', '', [measure]) : chances.columns,
    texts: chances.cells.map((figures, row) =>
      figures.map((chance, column) => {
        const odds = exact[Math.floor((row * figures.length + column) / groups.length)];
        return odds ? rollNeeded(method, odds, groups[column % groups.length]!.counts, chance!) : '—';
      }),
    ),
  };
}

export async function tableChart(request: TableRequest, context: Context): Promise<Chart> {
  const { trials } = request;
  const method = request.method;
  const plan = await planTable(method, request.terms, request.swept);
  if (showsMeans(request)) return ofMeans(request, plan, context);
  const [rows, swept] = plan.axes as [Axis, Axis | undefined];
  const allowed = plan.cells.filter((cell): cell is Params => typeof cell !== 'string');
  checkOutcomeCount(method, allowed[0], allowed.length);
  const outcomes = outcomesOf(method, allowed);
  const names = outcomes.map(({ name }) => String(name));
  const choice = request.outcomes?.trim()
    ? readOutcomes(request.outcomes, names, `outcome of ${method.title}`)
    : undefined;
  const groups = groupsOf(method, outcomes, choice);
  checkCellCount(plan.cells.length * groups.length);

  const exact = plan.cells.map((cell, i) => {
    if (trials === undefined) context.progress?.(i / plan.cells.length);
    return typeof cell === 'string' ? null : oddsFor(method, cell);
  });
  const runs = trials === undefined ? undefined : await simulateCells(exact, trials, request, context);
  // Beside a run that was asked for, the quick one of a roll that is too big to solve must not pass for exact.
  const shown = exact.map((odds) => (runs && odds?.isSimulated ? null : odds));
  const figures = shown.map((odds, i) =>
    groups.flatMap(({ counts }) => [
      odds && chanceWhere(method, odds, counts),
      ...(runs ? [runs[i] ? shareWhere(method, runs[i], counts, !odds) : null] : []),
    ]),
  );

  const width = swept?.values.length ?? 1;
  const isEveryOutcome = !swept && !runs && choice?.isAll === true;
  const measure =
    groups.length > 1 ? 'Chance' : choice ? `Chance of ${midSentence(groups[0]!.label)}` : groups[0]!.label;
  const slice: Slice = {
    title: titleOver(groups.length > 1 ? 'Outcomes' : measure, plan.axes),
    subtitle: subtitleOf(method, plan),
    measure,
    unit: 'chance',
    rows,
    columns: isEveryOutcome ? outcomeAxis(outcomes) : columnsOf(swept, groups, runs !== undefined),
    cells: rows.values.map((_, row) => figures.slice(row * width, (row + 1) * width).flat()),
    ...noted(warningsIn(shown), [
      ...emptyCellsNote(plan),
      ...(shown.some((odds, i) => odds !== exact[i])
        ? ['A roll that is too big to solve has no exact figure.']
        : []),
      ...(runs
        ? [`Simulated with ${grouped(trials!)} trials for each cell, from seed ${request.seed}.`]
        : []),
    ]),
    rules: rulesFor(method, allowed),
  };
  if (request.cells === 'roll')
    return { kind: 'lines', slice: retitled(ofRolls(slice, method, exact, groups, plan), request.title) };
  const isWide = slice.columns === swept && swept.values.length > MAX_LINES;
  return {
    kind: isEveryOutcome ? 'stack' : isWide ? 'heatmap' : 'lines',
    slice: retitled(slice, request.title),
  };
}
