import { readValues } from '../../analysis/typed-values.ts';
import { LIMITS, Meter } from '../../anydice/limits.ts';
import { compile, type Execution } from '../../anydice/program.ts';
import { variablesRead } from '../../anydice/syntax.ts';
import { InputError, orMessage } from '../../dice/index.ts';
import { integer, numeral, without, type Input, type Params } from '../../method/index.ts';
import { lines, type Block, type Report } from '../../report/report.ts';
import { noted, type Slice } from '../../report/slice.ts';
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

interface ProgramAnswer extends Execution {
  /** The variables that were the same in every run. */
  readonly held: Params;
}

export function answer({ program: text, variables, depths }: AnyDiceRequest): ProgramAnswer {
  const program = compile(text);
  const cases = combinations(variables);
  const read = Object.keys(variables).length > 0 ? variablesRead(text) : [];
  const unread = Object.keys(cases[0]!).filter((name) => !read.includes(name));
  const varied = Object.keys(cases[0]!).filter((name) => cases.some((one) => one[name] !== cases[0]![name]));
  const meter = new Meter();
  const runs = cases.map((values) =>
    program(values, {
      depths,
      meter,
      runs: cases.length,
      tag: varied.map((name) => `${name}=${values[name]}`).join(', '),
    }),
  );
  return {
    held: without(cases[0]!, [...varied, ...unread]),
    differsFromAnyDice: runs.some(({ differsFromAnyDice }) => differsFromAnyDice),
    outputs: runs.flatMap(({ outputs }) => outputs),
    warnings: [
      ...new Set(runs.flatMap(({ warnings }) => warnings)),
      ...unread.map((name) => `${name} played no part, since the program never reads it.`),
    ],
  };
}

export interface ProgramReport extends Report {
  readonly summary: Slice;
  /** Says so where AnyDice would give other figures. */
  readonly difference: string | undefined;
}

const MAX_WARNINGS = 5;

/** Each output may have a warning of its own, and there may be thousands. */
const briefly = (warnings: readonly string[]): readonly string[] =>
  warnings.length > MAX_WARNINGS + 1
    ? [...warnings.slice(0, MAX_WARNINGS), `There are ${warnings.length - MAX_WARNINGS} more such warnings.`]
    : warnings;

const DIFFERENCE =
  'AnyDice gives other figures for this program, since it stops at 2 explosions and 10 calls deep. These go further.';

export function report(done: ProgramAnswer, { reading, name }: AnyDiceRequest): ProgramReport {
  const { outputs, warnings, held } = done;
  const values = Object.entries(held)
    .map(([variable, value]) => `${variable} ${numeral(Number(value))}`)
    .join(', ');
  const subtitled = (slice: Slice, ...parts: (string | undefined)[]): Slice => ({
    ...slice,
    subtitle: parts.filter(Boolean).join(' · '),
  });
  const alone = (slice: Slice): Slice => ({
    ...subtitled(slice, name, slice.subtitle, values),
    ...noted(briefly(warnings)),
  });
  const difference = done.differsFromAnyDice ? DIFFERENCE : undefined;

  const [whole, summary] = [orMessage(() => outputsChart(done, reading)), summarySlice(done)];
  const tables = outputs
    .filter(({ die }) => die.values.length > 0)
    .map((one): Block => {
      const chart = outputs.length === 1 ? whole : orMessage(() => outputsChart({ outputs: [one] }, reading));
      if (typeof chart === 'string') return lines({ strong: one.name }, chart);
      return { kind: 'table', slice: { ...subtitled(chart.slice, name, values), title: one.name } };
    });
  return {
    summary: alone(summary),
    difference,
    notes: difference ? [difference] : [],
    ...(typeof whole === 'string'
      ? { charts: [], whyNoChart: [whole, ...briefly(warnings)].join(' ') }
      : { charts: [{ ...whole, slice: alone(whole.slice) }] }),
    blocks: [
      ...tables,
      outputs.length > 0 ? { kind: 'table', slice: summary } : lines('The program has no output.'),
      lines(...warnings.map((warning) => `Warning: ${warning}`), difference ?? ''),
    ],
  };
}
