import { readValues } from '../../analysis/typed-values.ts';
import { LIMITS, Meter } from '../../anydice/limits.ts';
import { compile, type Execution } from '../../anydice/program.ts';
import { variablesRead } from '../../anydice/syntax.ts';
import { InputError, orMessage } from '../../dice/index.ts';
import { integer, type Input } from '../../method/index.ts';
import type { NumberFormat } from '../../report/numbers.ts';
import { lines, type Block, type Report } from '../../report/report.ts';
import type { Slice } from '../../report/slice.ts';
import { outputsChart, summarySlice } from './charts.ts';
import type { AnyDiceRequest } from './question.ts';

export { resultOf as result } from './result.ts';

const ANY_NUMBER = integer({
  label: '',
  help: '',
  min: -Number.MAX_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
  usual: [1, 10],
});

/** Every combination of the values given: `{ SKILL: '1..10', DC: 5 }`. */
function combinations(variables: Input): Record<string, number>[] {
  let all: Record<string, number>[] = [{}];
  for (const [typed, text] of Object.entries(variables)) {
    const name = typed.toUpperCase();
    const values = readValues(name, ANY_NUMBER, String(text));
    if (all.length * values.length > LIMITS.outputs)
      throw new InputError(`A program can be run for at most ${LIMITS.outputs} combinations of values.`);
    all = all.flatMap((soFar) => values.map((value) => ({ ...soFar, [name]: Number(value) })));
  }
  return all;
}

export function answer({ program: text, variables }: AnyDiceRequest): Execution {
  const program = compile(text);
  const cases = combinations(variables);
  const read = Object.keys(variables).length > 0 ? variablesRead(text) : [];
  const unread = Object.keys(cases[0]!).filter((name) => !read.includes(name));
  const varied = Object.keys(cases[0]!).filter((name) => cases.some((one) => one[name] !== cases[0]![name]));
  // All the runs share one allowance of work and memory.
  const meter = new Meter();
  const runs = cases.map((values) =>
    program(values, meter, varied.map((name) => `${name}=${values[name]}`).join(', ')),
  );
  return {
    outputs: runs.flatMap(({ outputs }) => outputs),
    warnings: [
      ...new Set(runs.flatMap(({ warnings }) => warnings)),
      ...unread.map((name) => `${name} played no part, since the program never reads it.`),
    ],
  };
}

export interface ProgramReport extends Report {
  readonly summary: Slice;
  readonly warnings: readonly string[];
}

export function report(
  done: Execution,
  { reading }: AnyDiceRequest,
  { digits = 2, locale }: NumberFormat,
): ProgramReport {
  const { outputs, warnings } = done;
  const [whole, summary] = [orMessage(() => outputsChart(done, reading)), summarySlice(done)];
  const tables = outputs
    .filter(({ die }) => die.values.length > 0)
    .map((one): Block => {
      const chart = outputs.length === 1 ? whole : orMessage(() => outputsChart({ outputs: [one] }, reading));
      if (typeof chart === 'string') return lines({ strong: one.name }, chart);
      return { kind: 'table', slice: { ...chart.slice, title: one.name, subtitle: '' } };
    });
  return {
    summary,
    warnings,
    notes: warnings,
    ...(typeof whole === 'string' ? { charts: [], whyNoChart: whole } : { charts: [whole] }),
    blocks: [
      ...tables,
      outputs.length > 0
        ? { kind: 'table', slice: summary, numbers: { digits, locale } }
        : lines('The program has no output.'),
      lines(...warnings.map((warning) => `Warning: ${warning}`)),
    ],
  };
}
