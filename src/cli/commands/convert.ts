import { findMethod } from '../../analysis/catalogue.ts';
import { convert, type Conversion } from '../../analysis/convert.ts';
import { readAssignments } from '../arguments.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { sliceText } from '../slices.ts';
import { bold, print, wrapped, type FormatOption } from '../terminal.ts';

export function run(
  id: string,
  words: string[],
  options: FormatOption & LadderOption & { to: string; with?: string[] },
): void {
  const found = convert(findMethod(id), readAssignments(words), {
    to: options.to,
    toParams: readAssignments(options.with ?? []),
    ladders: laddersOf(options),
  });
  print(options, found, () => conversionText(found));
}

export function conversionText({ best, message, chart, notes }: Conversion): string[][] {
  return [[bold(best.label), wrapped(message)], ...sliceText({ ...chart.slice, notes })];
}
