import { findMethod } from '../../catalogue/catalogue.ts';
import { convert, type Conversion } from '../../analysis/convert.ts';
import { withNotes } from '../../report/slice.ts';
import { readAssignments } from '../arguments.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { methodNamed } from '../methods.ts';
import { sliceText } from '../slices.ts';
import { bold, wrapped } from '../terminal.ts';

export async function run(
  id: string,
  words: string[],
  options: OutputOptions & LadderOption & { to: string; with?: string[] },
): Promise<void> {
  const found = convert(findMethod(await methodNamed(id)), readAssignments(words), {
    to: await methodNamed(options.to),
    toParams: readAssignments(options.with ?? []),
    ladders: laddersOf(options),
  });
  return deliver(options, conversionReport(found));
}

export function conversionReport(found: Conversion): Report {
  const { best, message, chart, notes } = found;
  return {
    result: () => found,
    charts: () => [withNotes(chart, [message, ...notes])],
    text: (numbers) => [
      [bold(best.label), wrapped(message)],
      ...sliceText({ ...chart.slice, notes }, numbers),
    ],
  };
}
