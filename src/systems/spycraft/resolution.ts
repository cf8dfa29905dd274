// How one d20 is read against a DC.
import { d, type Roll } from '../../dice/index.ts';
import { faces, failure, outcome, remark, success, type Rule, type WorkingLine } from '../../method/index.ts';
import { resultCap, type Agent } from './agent.ts';

export const checkOutcomes = [
  outcome('threat', { success: true, tone: 1, kind: 'critical' }),
  success,
  failure,
  outcome('error', { success: false, tone: -1, kind: 'fumble' }),
] as const;

export type CheckOutcome = (typeof checkOutcomes)[number]['name'];

export interface Task {
  readonly dc: number;
  /** Default 20. */
  readonly threat?: number;
  /** Default 1. */
  readonly error?: number;
}

export function resultOf(die: number, { bonus, cap }: Agent, threat = 20): number {
  return die >= threat ? die + bonus.value : Math.min(die + bonus.value, cap);
}

export function judge(
  die: number,
  result: number,
  agent: Agent,
  { dc, threat = 20, error = 1 }: Task,
): CheckOutcome {
  if (result >= dc) return die >= threat ? 'threat' : 'success';
  return die <= error + (agent.untrained ? 2 : 0) || result < 0 ? 'error' : 'failure';
}

const read = (die: number, agent: Agent, task: Task): CheckOutcome =>
  judge(die, resultOf(die, agent, task.threat), agent, task);

export function skillCheck(agent: Agent, task: Task): Roll<CheckOutcome> {
  return d(20).map((die) => read(die, agent, task));
}

export function capLimit({ ranks, dc }: { ranks: number; dc: number }): string | undefined {
  return resultCap(ranks) < dc ? `the result cap is ${resultCap(ranks)}` : undefined;
}

export function capWorking({ cap }: Agent, { dc }: Task): WorkingLine[] {
  return cap < dc
    ? [remark(`The result cap is ${cap}, short of DC ${dc}: only a threat roll escapes it`)]
    : [];
}

export function checkWorking(agent: Agent, task: Task): WorkingLine[] {
  const bands = faces(`d20 against DC ${task.dc}`, [1, 20], (die) => read(die, agent, task));
  return [agent.bonus, ...capWorking(agent, task), bands];
}

export const checkRules: readonly Rule<unknown>[] = [
  {
    source: 'publisher',
    text: 'd20 plus the bonus must reach the DC. A natural 20 or 1 decides nothing by itself, but a threat roll ignores the cap.',
  },
  {
    source: 'second-hand',
    text: 'A failure is an error if the die is in the error range, which is 2 wider when untrained, or if the result is negative.',
  },
];

export const isSuccess = (result: CheckOutcome): boolean => result === 'threat' || result === 'success';
