import { Fraction } from '../../dice/index.ts';
import { counted } from '../../method/index.ts';
import { namedAxis } from '../../report/axes.ts';
import { formatAmong, formatNumber, percent, points, type NumberFormat } from '../../report/numbers.ts';
import { lines, type Block, type Inline, type Report } from '../../report/report.ts';
import type { Chart } from '../../report/slice.ts';
import type { ConvertedCheck, WholeConversion } from './lists.ts';
import type { SceneConversion } from './scene.ts';

export type Whole = WholeConversion & Partial<SceneConversion>;

export interface CheckList {
  readonly title: string;
  readonly checks: readonly ConvertedCheck[];
}

export interface WholeReport extends Report {
  readonly whole: Whole;
  readonly verdict: string;
  readonly lists: readonly CheckList[];
}

export const POOR = 'Poor match';

function listChart({ title, checks }: CheckList, subtitle: string): Chart {
  const labels = checks.map(
    ({ label, from, to, isPoor }) =>
      `${label && label !== from ? `${label}, ` : ''}${from} → ${to}${isPoor ? ` (${POOR.toLowerCase()})` : ''}`,
  );
  return {
    kind: 'heatmap',
    slice: {
      title,
      subtitle,
      measure: 'Chance of success',
      unit: 'chance',
      rows: namedAxis('check', 'Conversion', labels),
      columns: namedAxis('side', '', ['Before', 'After']),
      cells: checks.map(({ before, after }) => [before, after]),
    },
  };
}

function listBlock({ title, checks }: CheckList, numbers: NumberFormat): Block {
  const format = formatAmong(
    checks.flatMap(({ before, after }) => [before, after]),
    numbers,
  );
  const rows = checks.map(({ label, from, to, before, after, isPoor }): Inline[] => [
    label,
    from,
    { strong: to },
    formatNumber(before, format),
    formatNumber(after, format),
    isPoor ? POOR : '',
  ]);
  return {
    kind: 'columns',
    align: 'lllrrl',
    rows: [[title, 'Was', 'Becomes', 'Before', 'After', ''].map((faint) => ({ faint })), ...rows],
  };
}

export function wholeReport(whole: Whole, numbers: NumberFormat): WholeReport {
  const { title, converted, checks, difficulties, error, through, notes } = whole;
  const lists = [
    { title: converted === 'scene' ? 'Steps' : 'Ratings', checks },
    { title: 'Difficulties', checks: difficulties },
  ].filter((list) => list.checks.length > 0);
  const poor = lists.flatMap((list) => list.checks).filter(({ isPoor }) => isPoor).length;
  const verdict = [
    error === 0
      ? 'Every chance is kept.'
      : `The chances differ by ${points(Fraction.near(error), numbers)} on average.`,
    poor > 0 && `${counted(poor, 'match is', 'matches are')} poor.`,
    through &&
      `The party gets through ${percent(through.before, numbers)} of the time before, and ${percent(through.after, numbers)} after.`,
  ]
    .filter(Boolean)
    .join(' ');
  const blocks = [
    lines({ strong: title }, verdict),
    ...lists.map((list) => listBlock(list, numbers)),
    lines(...notes),
  ];
  return {
    whole,
    verdict,
    lists,
    charts: lists.map((list) => listChart(list, title)),
    notes: [verdict, ...notes],
    blocks,
    sheet: blocks,
  };
}
