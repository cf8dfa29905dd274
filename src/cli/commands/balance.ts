import { balance, type Balance } from '../../analysis/balance.ts';
import { findMethod } from '../../analysis/catalogue.ts';
import { subtitleFor } from '../../analysis/odds-charts.ts';
import { spellOut, type Method } from '../../method/index.ts';
import { readAssignments } from '../arguments.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { bold, columns, dim, print, wrapped, type FormatOption } from '../terminal.ts';

const KIND_WIDTH = 11;

export function run(id: string, words: string[], options: FormatOption & LadderOption): void {
  const method = findMethod(id);
  const report = balance(method, readAssignments(words), { ladders: laddersOf(options) });
  print(options, report, () => balanceText(method, report));
}

export function balanceText(method: Method, { params, measurements, findings }: Balance): string[][] {
  return [
    [bold(subtitleFor(method, params, []))],
    columns(
      Object.values(measurements).map(({ label, text, detail }) => [label, text, dim(detail)]),
      'lrl',
    ),
    findings.length > 0
      ? findings.map(
          ({ kind, message }) => bold(spellOut(kind).padEnd(KIND_WIDTH)) + wrapped(message, KIND_WIDTH),
        )
      : ['No dead zones, cliffs or reversals with these values.'],
  ];
}
