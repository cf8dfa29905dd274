import { chanceOf, Fraction, fromChance, toChance, orMessage, quantile } from '../../dice/index.ts';
import { numeral, type Band, type Dialect } from '../../method/index.ts';
import { hasDice, within, type Comparison, type Expression } from '../../notation/syntax.ts';
import { inWords } from '../../notation/words.ts';
import { earnedDigits } from '../../report/estimates.ts';
import { formatNumber, grouped, percent, roundedUnits, type NumberFormat } from '../../report/numbers.ts';
import { lines, type Block, type Report } from '../../report/report.ts';
import { noted, type Chart, type Slice } from '../../report/slice.ts';
import { resultsChart, summarySlice } from '../distributions/charts.ts';
import type { Shown } from '../distributions/options.ts';
import { summaryOf, type NamedDie } from '../distributions/summary.ts';
import type { DiceRequest } from './question.ts';
import { fitsExactOdds, warningsOf, type DiceAnswer, type ShownRoll } from './result.ts';

export interface RollInWords {
  readonly name: string;
  readonly text: string;
  readonly dialects: readonly Dialect[];
  readonly isAmbiguous: boolean;
  readonly words: string;
  /** Its chance, or its mean and spread. */
  readonly gist: string;
  /** What it would start with as a mechanic. Undefined where it is too big to be one. */
  readonly bands: readonly Band[] | undefined;
}

export interface DiceReport extends Report {
  readonly rolls: readonly RollInWords[];
  readonly atLeast: Chart | undefined;
  readonly summary: Slice;
  /** Of readings that were dropped. */
  readonly remarks: readonly string[];
}

function comparisonIn(expression: Expression): Comparison | undefined {
  if (expression.kind === 'advantage') return comparisonIn(expression.operand);
  return expression.kind === 'comparison' ? expression : undefined;
}

function gistOf(roll: ShownRoll, numbers: NumberFormat): string {
  const comparison = comparisonIn(roll.expression);
  const about = roll.isSolved ? '' : 'about ';
  const chance = (result: number): string =>
    about +
    percent(chanceOf(roll.die, (value) => value === result).approximateIf(roll.doubt !== undefined), numbers);
  if (comparison?.comparator === 'vs') return `Higher ${chance(1)}, equal ${chance(0)}, lower ${chance(-1)}`;
  if (comparison) return `Chance ${chance(1)}`;
  const { mean, deviation } = summaryOf(roll)!;
  const [middle, spread] = [fromChance(mean), Fraction.near(deviation)].map((figure) => {
    const rounded = Fraction.of(roundedUnits(figure, 2), figure.numerator < 0n ? -100 : 100);
    return formatNumber(
      rounded,
      { locale: numbers.locale, digits: 10n % rounded.denominator === 0n ? 1 : 2 },
      'number',
    );
  });
  return `Mean ${about}${middle}, deviation ${about}${spread}`;
}

/** A comparison's chance, or any other roll's mean. */
function headlineOf(roll: ShownRoll): Report['headline'] {
  if (!comparisonIn(roll.expression)) return { figure: summaryOf(roll)!.mean, unit: 'number', digits: 2 };
  return {
    figure: toChance(chanceOf(roll.die, (value) => value === 1).approximateIf(roll.doubt !== undefined)),
  };
}

function bandsFor({ expression, die }: ShownRoll): Band[] {
  const comparison = comparisonIn(expression);
  const failure: Band = { name: 'Failure', counts: 'failure' };
  if (comparison?.comparator === 'vs')
    return hasDice(comparison.right)
      ? [
          { name: 'Win', from: 1, counts: 'success' },
          { name: 'Tie', from: 0, to: 0, counts: 'failure' },
          { ...failure, name: 'Lose' },
        ]
      : [
          { name: 'Beats it', from: 1, counts: 'success' },
          { name: 'Meets it', from: 0, to: 0, counts: 'success' },
          { ...failure, name: 'Falls short' },
        ];
  const [lowest, highest] = [die.values[0]!, die.values.at(-1)!];
  const isMargin = within(expression).some(
    (part) => part.kind === 'arithmetic' && part.operator === '-' && part.right.kind === 'variable',
  );
  const isCount = expression.kind === 'dice' && expression.counting !== undefined;
  const middle = Math.min(highest, Math.max(lowest + 1, quantile(die, Fraction.of(1, 2))));
  return [
    {
      name: 'Success',
      from: comparison || isCount ? 1 : isMargin ? 0 : Math.floor(middle),
      counts: 'success',
    },
    failure,
  ];
}

/** Beside each roll that was both solved and thrown, its counts. */
function withCounts(rolls: readonly ShownRoll[]): NamedDie[] {
  return rolls.flatMap((roll): NamedDie[] => {
    if (!roll.run || !roll.isSolved) return [roll];
    const [exact, simulated] =
      rolls.length === 1 ? ['Exact', 'Simulated'] : [roll.name, `${roll.name}, simulated`];
    return [
      { ...roll, name: exact },
      { name: simulated, die: roll.run.counts, doubt: [-Infinity, Infinity], range: roll.range },
    ];
  });
}

function verdicts(rolls: readonly ShownRoll[]): string[] {
  return rolls.flatMap((roll) => {
    const { run, isSolved, name } = roll;
    if (!run || !isSolved) return [];
    const verdict = fitsExactOdds(roll, run)
      ? 'agree with the exact odds'
      : 'differ from the exact odds by more than chance explains';
    return `${grouped(run.trials)} trials of ${name} ${verdict}. Seed ${run.seed}.`;
  });
}

export function report(
  { rolls, notes }: DiceAnswer,
  { reading, trials }: DiceRequest,
  numbers: NumberFormat,
): DiceReport {
  const held = new Set(
    rolls.flatMap(({ values, varied }) =>
      Object.entries(values)
        .filter(([name]) => !varied.includes(name))
        .map(([name, value]) => `${name} ${numeral(value)}`),
    ),
  );
  const [shown, warnings, checks] = [withCounts(rolls), warningsOf(rolls), verdicts(rolls)];
  const captioned = (slice: Slice, subject = rolls.length === 1 ? rolls[0]!.name : ''): Slice => ({
    ...slice,
    subtitle: [subject, [...held].join(', ')].filter(Boolean).join(' · '),
    ...noted(warnings, slice.notes),
  });
  const chartOf = (way: Shown): Chart | string =>
    orMessage(() => {
      const chart = resultsChart(shown, way);
      return {
        ...chart,
        slice: { ...captioned(chart.slice), ...(trials && { digits: earnedDigits(trials) }) },
      };
    });
  const chart = chartOf(reading);
  const atLeast = reading === 'at-least' ? chart : chartOf('at-least');
  const summary = captioned(summarySlice(shown, 'Roll'), '');
  const described = rolls.map((roll): RollInWords => ({
    name: roll.name,
    text: roll.text,
    dialects: roll.dialects,
    isAmbiguous: roll.isAmbiguous,
    words: inWords(roll.expression),
    gist: gistOf(roll, numbers),
    bands: roll.isSolved ? bandsFor(roll) : undefined,
  }));
  const blocks: Block[] = [
    ...described.map(({ name, words, gist }) => lines({ strong: name }, `${words}.`, `${gist}.`)),
    typeof chart === 'string' ? lines(chart, ...warnings) : { kind: 'table', slice: chart.slice },
    { kind: 'table', slice: { ...summary, notes: [] } },
    lines(...checks, ...notes),
  ];
  return {
    headline: rolls.length === 1 ? headlineOf(rolls[0]!) : undefined,
    rolls: described,
    atLeast: typeof atLeast === 'string' ? undefined : atLeast,
    summary,
    warnings,
    notes: [...described.map(({ name, words }) => `${name}: ${words}.`), ...checks, ...notes],
    remarks: notes,
    ...(typeof chart === 'string' ? { charts: [], whyNoChart: chart } : { charts: [chart] }),
    blocks,
  };
}
