import { outcomeCurve } from '../../analysis/sweep-charts.ts';
import { sweepable } from '../../analysis/usual-values.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { spellOut } from '../../method/index.ts';
import { subtitleFor } from '../../report/captions.ts';
import { lines, type Report } from '../../report/report.ts';
import type { Context } from '../declare/question.ts';
import { measureBalance, type Balance } from './measure.ts';
import type { BalanceRequest } from './question.ts';

const ALL_CLEAR = 'No dead zones, cliffs or reversals with these values.';

export function answer({ method, params, ladders }: BalanceRequest, { numbers }: Context): Balance {
  return measureBalance(findMethod(method), params, ladders, numbers);
}

export const result = (balance: Balance): Balance => balance;

export function report(
  balance: Balance,
  request: BalanceRequest,
): Report & { readonly balance: Balance; readonly allClear: string | undefined } {
  const { params, findings, warnings } = balance;
  const [method, measurements] = [findMethod(request.method), Object.values(balance.measurements)];
  const allClear = findings.length === 0 ? ALL_CLEAR : undefined;
  return {
    balance,
    allClear,
    charts: sweepable(method)
      .slice(0, 1)
      .map((along) => outcomeCurve(method, params, along)),
    notes: [
      ...findings.map(({ message }) => message),
      ...measurements.map(({ label, text, detail }) => `${label}: ${text}, ${detail}.`),
    ],
    blocks: [
      lines({ strong: subtitleFor(method, params) }),
      {
        kind: 'columns',
        rows: measurements.map(({ label, text, detail }) => [label, text, { faint: detail }]),
        align: 'lrl',
      },
      allClear
        ? lines(allClear)
        : {
            kind: 'tagged',
            items: findings.map(({ kind, message }) => ({ tag: { strong: spellOut(kind) }, text: message })),
          },
      lines(...warnings),
    ],
  };
}
