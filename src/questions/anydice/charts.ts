// A program's outputs as charts and tables.
import type { Execution, ProgramOutput } from '../../anydice/program.ts';
import { chancesOutOf, Fraction, InputError, quantile, toChance, type Chance } from '../../dice/index.ts';
import { numeral } from '../../method/index.ts';
import { summaryOf } from './result.ts';
import { READINGS, type Reading } from './question.ts';
import { namedAxis } from '../../report/axes.ts';
import { approximately, type Chart, type Slice } from '../../report/slice.ts';
import { MAX_CELLS } from '../../analysis/sweep.ts';

const MAX_BARS = 150;
const VISIBLE_SHARE = Fraction.of(9999, 10_000);

/** One output's chance at each of these results, lowest first. */
function readingsAt(
  results: readonly number[],
  { die: { values, weights, total }, isApproximate }: ProgramOutput,
  reading: Reading,
): (Chance | null)[] {
  const chance = chancesOutOf(total, isApproximate);
  let [next, below] = [0, 0n];
  return results.map((result) => {
    if (values.length === 0) return null;
    const own = values[next] === result ? weights[next++]! : 0n;
    const weight = { exactly: own, 'at-least': total - below, 'at-most': below + own }[reading];
    below += own;
    return chance(weight);
  });
}

export function outputsChart({ outputs }: Pick<Execution, 'outputs'>, reading: Reading): Chart {
  const results = [...new Set(outputs.flatMap(({ die }) => die.values))].sort((a, b) => a - b);
  if (results.length === 0)
    throw new InputError('There is nothing to show yet. Give the program an output, such as “output 2d6”.');
  if (results.length * outputs.length > MAX_CELLS)
    throw new InputError(
      `These outputs make ${results.length * outputs.length} cells, and a chart or table takes at most ${MAX_CELLS}.`,
    );
  const columns = outputs.map((output) => readingsAt(results, output, reading));
  // An explosion that is followed to its end would squeeze all that can be seen into a corner.
  const lastSeen = outputs.reduce(
    (most, { die, isApproximate }) =>
      Math.max(
        most,
        die.values.length === 0 ? most : isApproximate ? quantile(die, VISIBLE_SHARE) : die.values.at(-1)!,
      ),
    -Infinity,
  );
  const drawnRows = results.indexOf(lastSeen) + 1;
  return {
    drawnRows,
    kind: outputs.length === 1 && drawnRows <= MAX_BARS ? 'bars' : 'lines',
    zoomed: reading === 'exactly',
    slice: {
      title:
        reading === 'exactly'
          ? 'Chance of each result'
          : `Chance of ${READINGS[reading].toLowerCase()} each result`,
      subtitle: outputs.length === 1 ? outputs[0]!.name : '',
      measure: 'Chance',
      unit: 'chance',
      rows: {
        name: 'result',
        label: reading === 'exactly' ? 'Result' : READINGS[reading],
        values: results,
        labels: results.map(numeral),
        spacing: 'linear',
      },
      columns: namedAxis('output', '', outputs.length === 1 ? ['Chance'] : outputs.map(({ name }) => name)),
      cells: results.map((_, row) => columns.map((column) => column[row]!)),
    },
  };
}

const SUMMARY = ['Mean', 'Deviation', 'Lowest', 'Lower quartile', 'Median', 'Upper quartile', 'Highest'];

export function summarySlice({ outputs }: Pick<Execution, 'outputs'>): Slice {
  return {
    title: 'Summary',
    subtitle: '',
    measure: 'Result',
    unit: 'number',
    digits: 2,
    rows: namedAxis(
      'output',
      'Output',
      outputs.map(({ name }) => name),
    ),
    columns: namedAxis('figure', '', SUMMARY),
    cells: outputs.map((output) => {
      const summary = summaryOf(output);
      return summary
        ? [
            summary.mean,
            Number.isInteger(summary.deviation) && !output.isApproximate
              ? toChance(Fraction.of(summary.deviation))
              : approximately(summary.deviation),
            ...summary.quartiles.map((value, i, all) =>
              toChance(Fraction.of(value).approximateIf(output.isApproximate && i === all.length - 1)),
            ),
          ]
        : SUMMARY.map(() => null);
    }),
  };
}
