import { outputsChart, summarySlice } from '../../analysis/anydice-charts.ts';
import { resultOf } from '../../analysis/anydice.ts';
import { readValues } from '../../analysis/typed-values.ts';
import { withNotes } from '../../report/slice.ts';
import { LIMITS, Meter } from '../../anydice/limits.ts';
import { compile, type Execution } from '../../anydice/program.ts';
import { freeVariables } from '../../anydice/syntax.ts';
import { InputError } from '../../dice/index.ts';
import { integer, pickName } from '../../method/index.ts';
import { decodeText } from '../../party/text.ts';
import { readAssignments } from '../arguments.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { readBytes } from '../files.ts';
import { sliceText } from '../slices.ts';

const ANY_NUMBER = integer({ label: '', help: '', min: -1e9, max: 1e9, usual: [1, 10] });

/** Every combination of the values given: `SKILL=1..10 DC=5`. */
function combinations(program: string, words: readonly string[]): Record<string, number>[] {
  const unset = freeVariables(program);
  let all: Record<string, number>[] = [{}];
  for (const [typed, text] of Object.entries(readAssignments(words))) {
    const name = pickName(typed, unset, 'unset variable');
    const values = readValues(name, ANY_NUMBER, text);
    if (all.length * values.length > LIMITS.outputs)
      throw new InputError(`A program can be run for at most ${LIMITS.outputs} combinations of values.`);
    all = all.flatMap((soFar) => values.map((value) => ({ ...soFar, [name]: Number(value) })));
  }
  return all;
}

export function programReport(done: Execution, reading: string | undefined): Report {
  return {
    result: () => resultOf(done),
    charts: () => [withNotes(outputsChart(done, reading), done.warnings)],
    text: (numbers) => [
      ...done.outputs
        .filter(({ die }) => die.values.length > 0)
        .flatMap((one) =>
          sliceText(
            { ...outputsChart({ outputs: [one] }, reading).slice, title: one.name, subtitle: '' },
            numbers,
          ),
        ),
      ...(done.outputs.length > 0
        ? sliceText(summarySlice(done), { digits: numbers.digits ?? 2, locale: numbers.locale })
        : [['The program has no output.']]),
      done.warnings.map((warning) => `Warning: ${warning}`),
    ],
  };
}

export async function run(
  path: string,
  words: string[],
  options: OutputOptions & { show?: string },
): Promise<void> {
  const text = decodeText(await readBytes(path, 4 * LIMITS.characters));
  const program = compile(text);
  const cases = combinations(text, words);
  const varied = Object.keys(cases[0]!).filter((name) => cases.some((one) => one[name] !== cases[0]![name]));
  // All the runs share one allowance of work and memory.
  const meter = new Meter();
  const runs = cases.map((variables) =>
    program(variables, meter, varied.map((name) => `${name}=${variables[name]}`).join(', ')),
  );
  await deliver(
    options,
    programReport(
      {
        outputs: runs.flatMap(({ outputs }) => outputs),
        warnings: [...new Set(runs.flatMap(({ warnings }) => warnings))],
      },
      options.show,
    ),
  );
}
