import { findMethod, fullTitle, type MethodRef } from '../../catalogue/catalogue.ts';
import { formatNumber, type NumberFormat } from '../../report/numbers.ts';
import { outcomeBars } from '../../analysis/odds-charts.ts';
import { explain, odds, type Odds } from '../../analysis/odds.ts';
import {
  estimateText,
  verdict,
  type Estimate,
  type SimulateOptions,
  type Simulation,
} from '../../analysis/simulate.ts';
import type { Chance } from '../../dice/index.ts';
import {
  changedParams,
  describeParams,
  readProportion,
  type Input,
  type Method,
} from '../../method/index.ts';
import { readAssignments, readCount } from '../arguments.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { methodNamed } from '../methods.ts';
import { ruleLines } from '../rules.ts';
import { bar, bold, columns, dim, wrapped } from '../terminal.ts';

const MAX_FRACTION_LENGTH = 27;

type Options = OutputOptions & Partial<Record<'trials' | 'precision' | 'seed' | 'workers', string>>;

export async function run(id: string, words: string[], options: Options): Promise<void> {
  const simulation = {
    trials: readCount('trials', options.trials),
    precision: options.precision === undefined ? undefined : readProportion('precision', options.precision),
    seed: readCount('seed', options.seed),
    workers: readCount('workers', options.workers),
  };
  const simulates = Object.values(simulation).some((value) => value !== undefined);
  await deliver(
    options,
    await oddsReport(await methodNamed(id), readAssignments(words), simulates ? simulation : undefined),
  );
}

export async function oddsReport(
  ref: MethodRef,
  input: Input,
  simulation?: SimulateOptions,
): Promise<Report> {
  const method = findMethod(ref);
  const exact = odds(method, input);
  const simulated =
    simulation &&
    (await (await import('../simulation.ts')).simulateInTerminal(ref, exact.params, simulation));
  return {
    result: () => (simulated ? { ...simulated, exact, verdict: verdict(exact, simulated) } : exact),
    charts: () => [outcomeBars(method, exact, simulated?.trials ? simulated : undefined)],
    text: (numbers) => oddsText(method, exact, numbers, simulated?.trials ? simulated : undefined),
  };
}

function oddsText(method: Method, exact: Odds, numbers: NumberFormat, simulated?: Simulation): string[][] {
  const figures = (chance: Chance, estimate?: Estimate): string[] => {
    const fraction = formatNumber(chance, { style: 'fraction' });
    if (!simulated || !estimate) {
      const short = fraction.length <= MAX_FRACTION_LENGTH ? fraction : '(see --format json)';
      return [
        formatNumber(chance, numbers),
        formatNumber(chance, { locale: numbers.locale, style: 'one-in' }),
        dim(short),
      ];
    }
    const { value, interval, digits } = estimateText(estimate, simulated.trials);
    return [formatNumber(chance, { digits }), value, dim(interval)];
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
    [...(exact.warnings ?? [])],
    working.map((line) => wrapped(line, 2)),
    ruleLines(rules.filter(({ source }) => source !== 'text')),
  ];
}
