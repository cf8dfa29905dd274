import { findMethod, fullTitle } from '../../analysis/catalogue.ts';
import { formatFigure } from '../../analysis/numbers.ts';
import { explain, odds, type Odds } from '../../analysis/odds.ts';
import { estimateText, verdict, type Estimate, type Simulation } from '../../analysis/simulate.ts';
import type { Chance } from '../../dice/index.ts';
import { changedParams, describeParams, type Method } from '../../method/index.ts';
import { readAssignments } from '../arguments.ts';
import { ruleLines } from '../rules.ts';
import type { SimulationOptions } from '../simulation.ts';
import { bar, bold, columns, dim, print, wrapped, type FormatOption } from '../terminal.ts';

const LONGEST_FRACTION = 27;

export async function run(
  id: string,
  words: string[],
  options: FormatOption & SimulationOptions,
): Promise<void> {
  const method = findMethod(id);
  const exact = odds(method, readAssignments(words));
  if ((options.trials ?? options.precision ?? options.seed ?? options.workers) === undefined) {
    return print(options, exact, () => oddsText(method, exact));
  }
  const { simulateInTerminal } = await import('../simulation.ts');
  const simulated = await simulateInTerminal(id, exact.params, options);
  print(options, { ...simulated, exact, verdict: verdict(exact, simulated) }, () =>
    oddsText(method, exact, simulated.trials > 0 ? simulated : undefined),
  );
}

export function oddsText(method: Method, exact: Odds, simulated?: Simulation): string[][] {
  const figures = (chance: Chance, estimate?: Estimate): string[] => {
    const fraction = formatFigure(chance, { style: 'fraction' });
    if (!simulated || !estimate) {
      const short = fraction.length <= LONGEST_FRACTION ? fraction : '(see --format json)';
      return [formatFigure(chance), formatFigure(chance, { style: 'one-in' }), dim(short)];
    }
    const { value, interval } = estimateText(estimate, simulated.trials);
    return [formatFigure(chance, { digits: 4 }), value, dim(interval)];
  };
  const outcomes = method.outcomes(exact.params);
  const rows = outcomes.map(({ label, tone }, i) => {
    const chance = exact.outcomes[i]!;
    return [label, bar(chance.probability, tone), ...figures(chance, simulated?.outcomes[i])];
  });
  if (outcomes.filter(({ success }) => success).length > 1) {
    rows.push([bold('Any success'), '', ...figures(exact.success, simulated?.success)]);
  }
  if (simulated) rows.unshift(['', '', 'Exact', 'Simulated', '95% interval'].map(dim));

  const { working, rules } = explain(method, exact.params);
  const stopped = simulated?.status === 'cancelled' ? 'Stopped early. ' : '';
  return [
    [bold(fullTitle(method)), describeParams(method, changedParams(method, exact.params))],
    columns(rows, 'llr'),
    simulated
      ? [
          ...simulated.warnings,
          wrapped(`${stopped}${verdict(exact, simulated).message} Seed ${simulated.seed}.`),
        ]
      : [],
    working.map((line) => wrapped(line, 2)),
    ruleLines(rules.filter(({ source }) => source !== 'text')),
  ];
}
