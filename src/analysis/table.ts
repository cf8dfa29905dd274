// A writer's table: any method over rows and columns, with what its cells hold.
import { Fraction, InputError, toChance, type Chance } from '../dice/index.ts';
import {
  capitalise,
  midSentence,
  pickName,
  plainMinus,
  readWhole,
  listOf,
  type Input,
  type Method,
  type Outcome,
  type Params,
} from '../method/index.ts';
import type { Axis } from '../report/axes.ts';
import { findMethod, type MethodRef } from '../catalogue/catalogue.ts';
import type { ChunkRunner } from './chunks.ts';
import { chanceWhere } from './measures.ts';
import { grouped } from '../report/numbers.ts';
import { subtitleFor } from './odds-charts.ts';
import { oddsFor, rulesFor, warningsIn, type Odds } from './odds.ts';
import { MAX_TRIALS, simulate, type Simulation } from './simulate.ts';
import {
  named,
  namedAxis,
  outcomeAxis,
  outcomesOf,
  successLabel,
  type Chart,
  type Slice,
} from '../report/slice.ts';
import { checkCellCount, checkOutcomeCount, type Progress } from './sweep.ts';
import { planTable, type TablePlan } from './table-plan.ts';

const MAX_LINES = 8;

export interface TableOptions {
  /** What the cells hold: `'all'`, a column for each of `'critical,fumble'`, or the total of `'tie+standoff'`. Default: any success. */
  readonly outcomes?: string | undefined;
  /** Puts a simulated figure, from this many trials, beside each exact one. */
  readonly trials?: number | undefined;
  readonly seed?: number | undefined;
  /** Names the rows and columns. Default: the parameters that have several values, in order. */
  readonly swept?: readonly string[] | undefined;
  readonly title?: string | undefined;
}

interface OutcomeGroup {
  readonly label: string;
  readonly counts: (outcome: Outcome) => boolean;
}

function groupsOf(method: Method, outcomes: readonly Outcome[], typed: string | undefined): OutcomeGroup[] {
  // One outcome called success must not pass for the chance of any success.
  const hasOtherSuccess = outcomes.filter(({ success }) => success).length > 1;
  const oneOf = (chosen: readonly Outcome[]): OutcomeGroup => ({
    label: capitalise(
      listOf(
        chosen.map(({ label }) =>
          label === 'Success' && chosen.length === 1 && hasOtherSuccess
            ? 'plain success'
            : midSentence(label),
        ),
        'or',
      ),
    ),
    counts: ({ name }) => chosen.some((one) => one.name === name),
  });
  if (!typed?.trim()) return [{ label: successLabel(method), counts: ({ success }) => success }];
  if (typed.trim().toLowerCase() === 'all') return outcomes.map((outcome) => oneOf([outcome]));
  const names = outcomes.map(({ name }) => String(name));
  const find = (name: string): Outcome =>
    outcomes[names.indexOf(pickName(plainMinus(name).trim(), names, `outcome of ${method.id}`))]!;
  return typed.split(',').map((part) =>
    oneOf(
      part
        .split('+')
        .filter((name) => name.trim())
        .map(find),
    ),
  );
}

async function simulateCells(
  runner: ChunkRunner,
  ref: MethodRef,
  cells: readonly (Odds | null)[],
  { trials, seed }: TableOptions,
  progress?: Progress,
): Promise<(Simulation | null)[]> {
  if (readWhole('trials', trials, 1, MAX_TRIALS) * cells.length > MAX_TRIALS) {
    throw new InputError(`A table can take at most ${grouped(MAX_TRIALS)} trials over all its cells.`);
  }
  const runs: (Simulation | null)[] = [];
  for (const cell of cells) {
    const onProgress = (soFar: Simulation): void => progress?.((runs.length + soFar.progress) / cells.length);
    runs.push(cell && (await simulate(runner, ref, cell.params, { trials, seed, onProgress })));
  }
  return runs;
}

function shareWhere(
  method: Method,
  { params, outcomes, trials }: Simulation,
  counts: OutcomeGroup['counts'],
): Chance {
  const declared = method.outcomes(params);
  return toChance(
    Fraction.of(
      outcomes.reduce((sum, { count }, i) => sum + (counts(declared[i]!) ? count : 0), 0),
      trials,
    ),
  );
}

/** The swept columns, the groups, and exact beside simulated: whichever of them vary make up the headings. */
function columnsOf(swept: Axis | undefined, groups: readonly OutcomeGroup[], simulated: boolean): Axis {
  if (swept && groups.length === 1 && !simulated) return swept;
  const parts = [
    swept?.labels,
    groups.length > 1 || (!swept && !simulated) ? groups.map(({ label }) => label) : undefined,
    simulated ? ['Exact', 'Simulated'] : undefined,
  ];
  const labels = parts
    .filter((part) => part !== undefined)
    .reduce((soFar, part) => soFar.flatMap((start) => part.map((end) => `${start}, ${midSentence(end)}`)));
  return namedAxis('figure', swept?.label ?? '', labels);
}

function subtitleOf(method: Method, { given, formulas }: TablePlan): string {
  const followed = Object.entries(formulas).map(
    ([name, text]) => `${method.parameters[name]!.label} = ${text}`,
  );
  return [subtitleFor(method, given, []), ...followed].join(' · ');
}

export async function tableChart(
  runner: ChunkRunner,
  ref: MethodRef,
  terms: Input,
  options: TableOptions = {},
  progress?: Progress,
): Promise<Chart> {
  const method = findMethod(ref);
  const plan = await planTable(method, terms, options.swept);
  const [rows, swept] = plan.axes as [Axis, Axis | undefined];
  const allowed = plan.cells.filter((cell): cell is Params => typeof cell !== 'string');
  checkOutcomeCount(method, allowed);
  const outcomes = outcomesOf(method, allowed);
  const groups = groupsOf(method, outcomes, options.outcomes);
  checkCellCount(plan.cells.length * groups.length);

  const exact = plan.cells.map((cell, i) => {
    if (options.trials === undefined) progress?.(i / plan.cells.length);
    return typeof cell === 'string' ? null : oddsFor(method, cell);
  });
  const runs =
    options.trials === undefined ? undefined : await simulateCells(runner, ref, exact, options, progress);
  const figures = exact.map((odds, i) =>
    groups.flatMap(({ counts }) => [
      odds && chanceWhere(method, odds, counts),
      ...(runs ? [runs[i] ? shareWhere(method, runs[i], counts) : null] : []),
    ]),
  );

  const width = swept?.values.length ?? 1;
  const isEveryOutcome = !swept && !runs && options.outcomes?.trim().toLowerCase() === 'all';
  const measure =
    groups.length > 1
      ? 'Chance'
      : options.outcomes?.trim()
        ? `Chance of ${midSentence(groups[0]!.label)}`
        : groups[0]!.label;
  const refusal = plan.cells.find((cell) => typeof cell === 'string');
  const slice: Slice = {
    title: `${groups.length > 1 ? 'Outcomes' : measure} by ${listOf(plan.axes.map(({ label }) => midSentence(label)))}`,
    subtitle: subtitleOf(method, plan),
    measure,
    unit: 'chance',
    rows,
    columns: isEveryOutcome ? outcomeAxis(outcomes) : columnsOf(swept, groups, runs !== undefined),
    cells: rows.values.map((_, row) => figures.slice(row * width, (row + 1) * width).flat()),
    notes: [
      ...warningsIn(exact),
      ...(refusal ? [`Some cells are empty, since the game has no such roll: ${refusal}`] : []),
      ...(runs
        ? [`Simulated with ${grouped(options.trials!)} trials for each cell, from seed ${options.seed ?? 1}.`]
        : []),
    ],
    rules: rulesFor(method, allowed),
  };
  const isWide = slice.columns === swept && swept.values.length > MAX_LINES;
  return {
    kind: isEveryOutcome ? 'stack' : isWide ? 'heatmap' : 'lines',
    slice: named(slice, options.title),
  };
}
