import { sweepable } from '../../report/axes.ts';
import { balance, type Balance } from '../../analysis/balance.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { outcomeCurve, subtitleFor } from '../../analysis/odds-charts.ts';
import { withNotes } from '../../report/slice.ts';
import { spellOut, type Method } from '../../method/index.ts';
import { readAssignments } from '../arguments.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { methodNamed } from '../methods.ts';
import { bold, columns, dim, wrapped } from '../terminal.ts';

const KIND_WIDTH = 11;

export async function run(id: string, words: string[], options: OutputOptions & LadderOption): Promise<void> {
  const method = findMethod(await methodNamed(id));
  return deliver(
    options,
    balanceReport(method, balance(method, readAssignments(words), { ladders: laddersOf(options) })),
  );
}

export function balanceReport(method: Method, report: Balance): Report {
  return {
    result: () => report,
    charts: () =>
      sweepable(method)
        .slice(0, 1)
        .map((along) =>
          withNotes(outcomeCurve(method, report.params, along), [
            ...report.findings.map(({ message }) => message),
            ...Object.values(report.measurements).map(
              ({ label, text, detail }) => `${label}: ${text}, ${detail}.`,
            ),
          ]),
        ),
    text: () => balanceText(method, report),
  };
}

function balanceText(method: Method, { params, measurements, findings, warnings }: Balance): string[][] {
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
    [...warnings],
  ];
}
