// A slice is a grid seen through one measure: the plain rows and columns that every chart and table is drawn from.
import { Fraction, toChance, type Chance } from '../dice/index.ts';
import { oneLine, SOURCES, type Method, type Outcome, type Params, type Rule } from '../method/index.ts';
import type { Axis } from './axes.ts';
import type { Odds } from '../analysis/odds.ts';
import type { Grid } from '../analysis/sweep.ts';

export interface Slice {
  readonly title: string;
  readonly subtitle: string;
  /** What the cells hold: "Chance of success". */
  readonly measure: string;
  /** A chance, the signed gap between two chances, or a plain number such as a rating. */
  readonly unit: 'chance' | 'gap' | 'number';
  readonly rows: Axis;
  readonly columns: Axis;
  /** By row, then column. Empty where the game allows no such roll. */
  readonly cells: readonly (readonly (Chance | null)[])[];
  /** What each cell's place means in its game: "ranks 7, DC 20". */
  readonly details?: readonly (readonly string[])[];
  readonly notes?: readonly string[];
  /** The rules that the figures assume, for a footnote. */
  readonly rules?: readonly Pick<Rule, 'source' | 'text'>[];
  /** The title is the user's own. */
  readonly isNamed?: boolean;
}

export type SliceBody = Pick<Slice, 'rows' | 'columns' | 'cells'>;

export interface Chart {
  /**
   * Lines and stacks run along the rows, with one for each column. Bars show the first column.
   * A band's columns are its middle, its low and high edges, and optionally a line to hold it against.
   */
  readonly kind: 'lines' | 'stack' | 'bars' | 'band' | 'heatmap';
  readonly slice: Slice;
  /** Fit the vertical axis to the body. Default: chances run from 0 to 100%. */
  readonly zoomed?: boolean;
  /** What a band spans: "95% interval". */
  readonly bandLabel?: string;
}

const NEVER: Chance = toChance(Fraction.ZERO);

/** For a figure that is irrational: the nearest fraction of nine places. */
export const approximately = (value: number): Chance => toChance(Fraction.of(Math.round(value * 1e9), 1e9));

export function namedAxis(name: string, label: string, labels: readonly string[]): Axis {
  return { name, label, values: labels, labels };
}

export function outcomeAxis(outcomes: readonly Outcome[]): Axis {
  return {
    name: 'outcome',
    label: 'Outcome',
    values: outcomes.map(({ name }) => name),
    labels: outcomes.map(({ label }) => label),
    tones: outcomes.map(({ tone }) => tone),
  };
}

/** One figure for each cell of a grid of two axes. */
export function byCell<Cell>(
  { axes, cells }: Grid<Cell | null>,
  read: (cell: Cell) => Chance | null,
): SliceBody {
  const [rows, columns] = axes as [Axis, Axis];
  const width = columns.values.length;
  return {
    rows,
    columns,
    cells: rows.values.map((_, row) =>
      cells.slice(row * width, (row + 1) * width).map((cell) => cell && read(cell)),
    ),
  };
}

export function paramsIn(cells: readonly (Odds | null)[]): Params[] {
  return cells.filter((cell) => cell !== null).map(({ params }) => params);
}

/** Every outcome that any of these rolls lists, best first. */
export function outcomesOf(method: Method, cases: readonly Params[]): Outcome[] {
  const lists = new Set(cases.map((params) => method.outcomes(params)));
  const longestFirst = [...lists].sort((a, b) => b.length - a.length).flat();
  return [...new Map(longestFirst.map((outcome) => [outcome.name, outcome])).values()];
}

/** A column for each outcome of a grid of one axis. */
export function byOutcome(method: Method, { axes, cells }: Grid<Odds | null>): SliceBody {
  const outcomes = outcomesOf(method, paramsIn(cells));
  return {
    rows: axes[0]!,
    columns: outcomeAxis(outcomes),
    cells: cells.map((cell) =>
      outcomes.map(({ name }) => cell && (cell.outcomes.find(({ outcome }) => outcome === name) ?? NEVER)),
    ),
  };
}

export function transposed<F extends SliceBody & Pick<Slice, 'details'>>(body: F): F {
  const flip = <T>(matrix: readonly (readonly T[])[]): T[][] =>
    body.columns.values.map((_, column) => matrix.map((row) => row[column]!));
  const details = body.details && { details: flip(body.details) };
  return { ...body, rows: body.columns, columns: body.rows, cells: flip(body.cells), ...details };
}

/** "Chance of success", or of winning a contest. */
export function successLabel(method: Method): string {
  return method.opponent ? 'Chance of winning' : 'Chance of success';
}

export function withNotes(chart: Chart, notes: readonly string[]): Chart {
  return { ...chart, slice: { ...chart.slice, notes: [...notes, ...(chart.slice.notes ?? [])] } };
}

export function named(slice: Slice, title: string | undefined): Slice {
  return title?.trim() ? { ...slice, title, isNamed: true } : slice;
}

/** A slice ready to leave the program: every text on one line, and perhaps its rules among its notes. */
export function captioned({ rules = [], ...slice }: Slice, footnote = false): Slice {
  const tidy = (axis: Axis): Axis => ({
    ...axis,
    label: oneLine(axis.label),
    labels: axis.labels.map(oneLine),
  });
  const marked = rules.map(({ source, text }) =>
    source === 'text' ? text : `${text} (${SOURCES[source].label})`,
  );
  const notes = [
    ...(slice.notes ?? []),
    ...(footnote && marked.length > 0 ? [`Rules assumed: ${marked.join(' ')}`] : []),
  ];
  const [title, subtitle, measure] = [slice.title, slice.subtitle, slice.measure].map(oneLine) as [
    string,
    string,
    string,
  ];
  return {
    ...slice,
    title,
    subtitle,
    measure,
    rows: tidy(slice.rows),
    columns: tidy(slice.columns),
    notes: notes.map(oneLine),
  };
}
