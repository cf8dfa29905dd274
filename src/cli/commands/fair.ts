import { findMethod, ratingSystem } from '../../catalogue/catalogue.ts';
import { fairChart } from '../../analysis/fair-chart.ts';
import { fair, type Fair, type FairOptions, type FairSetting } from '../../analysis/fair.ts';
import { formatNumber, percent, type NumberFormat } from '../../report/numbers.ts';
import { withNotes } from '../../report/slice.ts';
import { InputError } from '../../dice/index.ts';
import type { Method } from '../../method/index.ts';
import type { ReadOptions } from '../../party/read/index.ts';
import { readAssignments } from '../arguments.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { methodNamed } from '../methods.ts';
import { sliceText } from '../slices.ts';
import { bold, dim, wrapped } from '../terminal.ts';

interface Options extends OutputOptions, FairOptions, ReadOptions {
  readonly party?: string;
  readonly skill?: string;
  readonly need?: string;
}

export async function run(id: string, words: string[], options: Options): Promise<void> {
  const [method, params] = [findMethod(await methodNamed(id)), readAssignments(words)];
  let found: Fair;
  if (options.party === undefined) {
    if (options.skill ?? options.need)
      throw new InputError(
        '--skill and --need go with --party. For one character, write the rating as a parameter: skill=65.',
      );
    if (options.characters ?? options.sheet ?? options.include ?? options.exclude)
      throw new InputError('--characters, --sheet, --include and --exclude go with --party.');
    found = fair(method, params, options);
  } else {
    const [{ loadParty }, { fairForParty }] = await Promise.all([
      import('./party.ts'),
      import('../../analysis/fair-party.ts'),
    ]);
    const { party } = await loadParty(options.party, ratingSystem(method), options);
    found = fairForParty(method, params, { ...options, party });
  }
  await deliver(options, fairReport(method, found));
}

export function fairReport(method: Method, found: Fair): Report {
  const chart = fairChart(method, found);
  return {
    result: () => found,
    charts: () => [
      withNotes(chart, [`The fair setting is ${found.best.label}: ${percent(found.best)}.`, ...found.notes]),
    ],
    text: (numbers) => [...fairText(found, numbers), ...sliceText(chart.slice, numbers)],
  };
}

function fairText(found: Fair, numbers: NumberFormat): string[][] {
  const named = (one: FairSetting | null): string =>
    one
      ? `${one.label}: ${Object.values(numbers).some((asked) => asked !== undefined) ? formatNumber(one, numbers) : percent(one)}`
      : 'nothing';
  return [
    [
      `${bold(named(found.best))} ${dim(`(nearest to ${Number((found.target * 100).toPrecision(10))}%)`)}`,
      `${dim('Easier')}  ${named(found.easier)}`,
      `${dim('Harder')}  ${named(found.harder)}`,
    ],
    found.notes.map((note) => wrapped(note)),
  ];
}
