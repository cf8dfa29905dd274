import type { Report } from '../../report/report.ts';
import type { Answerer, Context } from './question.ts';

export interface Answered {
  readonly report: Report;
  /** The plain data, where the question has any beyond its report. */
  readonly result: () => unknown;
  readonly objection: string | undefined;
}

export const hasResult = (answerer: Answerer, request: object): boolean =>
  answerer.result !== undefined && (answerer.hasResult?.(request as never) ?? true);

/** Works out a request that has been checked. */
export async function answered(answerer: Answerer, request: object, context: Context): Promise<Answered> {
  const answer = await answerer.answer(request as never, context);
  return {
    report: answerer.report(answer, request as never, context.numbers),
    result: () => (hasResult(answerer, request) ? answerer.result!(answer) : undefined),
    objection: answerer.objection?.(answer),
  };
}
