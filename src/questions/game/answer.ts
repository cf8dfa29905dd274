// What a designer should know of a roll that has no fault.
import { backwardsEnds } from '../../analysis/ladder-direction.ts';
import { listOf, orMessage } from '../../base/index.ts';
import { textsOf, valuesUsedIn } from '../../game/uses.ts';
import { without, type LadderKind } from '../../method/index.ts';
import { lines } from '../../report/blocks.ts';
import type { NumberFormat } from '../../report/numbers.ts';
import type { Context } from '../declare/question.ts';
import * as rolls from '../odds/answer.ts';
import type { OddsRequest } from '../odds/question.ts';
import type { OddsReport } from '../odds/report.ts';
import { BACKWARDS, type GameRequest } from './question.ts';

export interface Review {
  /** A sentence for each outcome that can never occur. */
  readonly never: readonly string[];
  /** The ladders on which a master does worse than a novice, or an extreme task is easier than a very easy one. */
  readonly backwards: readonly LadderKind[];
  /** The values that no roll uses. */
  readonly unused: readonly string[];
}

interface Reviewed {
  readonly odds: rolls.OddsAnswer;
  readonly review: Review;
}

const asOdds = (request: GameRequest): OddsRequest => request as OddsRequest;

export async function answer(request: GameRequest, context: Context): Promise<Reviewed> {
  const { method } = request;
  const odds = await rolls.answer(asOdds(request), context);
  const { found } = odds;
  // A contest may compare the wrong thing, which is no reason to turn a ladder round.
  const judged = method === method.system.contest ? method.system.check : method;
  const params = without(
    found.params,
    Object.keys(found.params).filter((name) => !(name in judged.parameters)),
  );
  const isBackwards = (kind: LadderKind): boolean =>
    typeof orMessage(() => judged[kind] && backwardsEnds(judged, kind, params, judged[kind].ladder)) ===
    'object';
  const file = method.system.file!;
  const used = valuesUsedIn(file, [
    ...Object.values(file.rolls).flatMap(textsOf),
    ...(file.contest?.by ?? []),
  ]);
  const review = {
    never: found.notes ?? [],
    backwards: (['skill', 'difficulty'] as const).filter(isBackwards),
    unused: Object.keys(file.values ?? {}).filter((name) => !used.includes(name)),
  };
  return { odds, review };
}

export const result = ({ review }: Reviewed): Review => review;

/** The roll's odds, with the chart of each amount among its figures, and then what was found. */
export function report(
  { odds, review }: Reviewed,
  request: GameRequest,
  numbers: NumberFormat,
): OddsReport & Review {
  const shown = rolls.report(odds, asOdds(request), numbers);
  const blocks = shown.blocks!;
  const amountCharts = blocks.flatMap((block) => (block.kind === 'chart' ? [block.chart] : []));
  const { never, backwards, unused } = review;
  const findings = [
    ...backwards.map((kind) => BACKWARDS[kind]),
    ...(unused.length > 0 ? [`No roll uses ${listOf(unused, 'or')}.`] : []),
  ];
  const { file, ref } = request.method.system;
  const leavesOut = typeof ref === 'string' ? [] : (file!.leavesOut ?? []);
  const verdict = lines(
    ...(never.length + findings.length > 0 ? findings : ['No fault was found.']),
    leavesOut.length > 0 ? `It leaves out: ${leavesOut.join('; ')}.` : '',
  );
  return {
    ...shown,
    ...review,
    charts: [...shown.charts, ...amountCharts],
    warnings: [...(shown.warnings ?? []), ...amountCharts.flatMap(({ slice }) => slice.warnings ?? [])],
    // The page has each finding beside what it is about.
    blocks: [...blocks, { ...verdict, onlyIn: 'text' }],
  };
}
