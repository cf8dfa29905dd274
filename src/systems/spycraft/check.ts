// The Spycraft skill check, from an agent's ranks to the reading of one d20. The other methods are built from its parts.
import { d, exploding, farEnough, FOLLOWED_FAR, shared, type Roll } from '../../dice/index.ts';
import {
  calculation,
  defineMethod,
  faces,
  failure,
  outcome,
  remark,
  ruleFrom,
  seenAfterSpending,
  spending,
  success,
  type Calculation,
  type Luck,
  type Measured,
  type Rule,
  type WorkingLine,
} from '../../method/index.ts';
import {
  capOptions,
  checkParameters,
  dcLadder,
  maxRanksAt,
  rankLadder,
  type CapOptions,
} from './parameters.ts';

// 1. The bonus, and the cap on the result.

export const attributeModifier = (score: number): number => Math.floor((score - 10) / 2);
export const synergyFrom = (related: number): number => Math.min(5, Math.floor(related / 5));

export function resultCap(fullRanks: number, options: CapOptions): number {
  const { caps, untrainedCap, firstCap, capStep, highestCap } = options;
  if (!caps) return Infinity;
  return Math.min(
    highestCap,
    fullRanks === 0 ? untrainedCap : firstCap + capStep * (Math.ceil(fullRanks / 3) - 1),
  );
}

export interface Training {
  readonly ranks: number;
  readonly attribute?: number;
  readonly modifier?: number;
  readonly synergyRanks?: number;
  readonly focus?: 'none' | 'held' | 'forte' | 'missing';
}

export interface Agent {
  readonly bonus: Calculation;
  readonly cap: number;
  readonly untrained: boolean;
}

export function agentOf(training: Training, options: CapOptions, label = 'Ranks'): Agent {
  const lacksFocus = training.focus === 'missing';
  return {
    bonus: calculation(label, training.ranks)
      .becomes(lacksFocus ? Math.floor(training.ranks / 2) : training.ranks, 'halved without the focus')
      .plus(attributeModifier(training.attribute ?? 10), 'attribute')
      .plus(training.modifier ?? 0, 'modifier')
      .plus(synergyFrom(training.synergyRanks ?? 0), 'synergy')
      .plus(training.focus === 'forte' ? 1 : 0, 'forte'),
    cap: resultCap(training.ranks, options),
    untrained: training.ranks === 0 || lacksFocus,
  };
}

// 2. What each roll of the d20 means.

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

const errorUpTo = ({ untrained }: Agent, { error = 1 }: Task): number => error + (untrained ? 2 : 0);

export function judge(die: number, result: number, agent: Agent, task: Task): CheckOutcome {
  const { dc, threat = 20 } = task;
  if (result >= dc) return die >= threat ? 'threat' : 'success';
  return die <= errorUpTo(agent, task) || result < 0 ? 'error' : 'failure';
}

const read = (die: number, agent: Agent, task: Task): CheckOutcome =>
  judge(die, resultOf(die, agent, task.threat), agent, task);

export function skillCheck(agent: Agent, task: Task): Roll<CheckOutcome> {
  return d(20).map((die) => read(die, agent, task));
}

export const isSuccess = (result: CheckOutcome): boolean => result === 'threat' || result === 'success';

// 3. Action dice, added one at a time while the result falls short.

const actionDieSides = (level: number): number => 2 + 2 * Math.ceil(level / 5);
const explodingDie = shared(exploding);

interface ActionDice {
  readonly actionDie: number;
  readonly level: number;
}

interface CheckSoFar {
  readonly die: number;
  readonly result: number;
}

/** Unless its margin is wanted, every result that reaches the DC is taken for one. */
export function actionDice(
  agent: Agent,
  task: Task,
  level: number,
  hasMargin = false,
): Luck<CheckSoFar, CheckOutcome> {
  const { dc, threat = 20 } = task;
  const sides = actionDieSides(level);
  const added = (result: number): Roll<number> =>
    hasMargin
      ? explodingDie(sides, farEnough(sides)).withAccuracy(FOLLOWED_FAR)
      : explodingDie(sides, dc - result);
  // Rolls that read alike, whatever is added to them, are taken for one.
  const like = (die: number): number =>
    die >= threat
      ? die <= errorUpTo(agent, task)
        ? threat
        : 20
      : die <= errorUpTo(agent, task)
        ? 1
        : threat - 1;
  return {
    usually: 'add an action die',
    first: d(20).map((die) => ({
      die: like(die),
      result: Math.min(hasMargin ? Infinity : dc, resultOf(die, agent, threat)),
    })),
    outcome: ({ die, result }) => judge(die, result, agent, task),
    amounts: ({ result }) => (hasMargin ? [result - dc] : []),
    purchases: ({ die, result }) =>
      result < dc
        ? [
            {
              name: 'add an action die',
              isUsual: true,
              roll: added(result).map((more) => ({ die, result: result + more })),
            },
          ]
        : [],
  };
}

export function checkWith(agent: Agent, task: Task, { actionDie, level }: ActionDice): Roll<CheckOutcome> {
  return actionDie > 0
    ? spending(actionDice(agent, task, level), actionDie, isSuccess)
    : skillCheck(agent, task);
}

/** Its margin is the result less the DC. */
export function checkWithMargin(
  agent: Agent,
  task: Task,
  { actionDie, level }: ActionDice,
): Roll<Measured<CheckOutcome>> {
  const luck = actionDice(agent, task, level, true);
  const roll = seenAfterSpending(luck, actionDie, isSuccess).map(
    (seen) => [luck.outcome(seen), seen.result - task.dc] as const,
  );
  return actionDie > 0 ? roll.withAccuracy(FOLLOWED_FAR) : roll;
}

export function actionDiceWorking({ actionDie, level }: ActionDice): WorkingLine[] {
  const die = `an exploding d${actionDieSides(level)}`;
  return actionDie === 0
    ? []
    : [
        remark(
          `A result that falls short then adds ${die}${actionDie > 1 ? `, up to ${actionDie} times` : ''}`,
        ),
      ];
}

// 4. The working, and where each rule comes from.

export function capLimit(params: CapOptions & { ranks: number; dc: number }): string | undefined {
  const cap = resultCap(params.ranks, params);
  return cap < params.dc ? `the result cap is ${cap}` : undefined;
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

export const agentRules: readonly Rule<CapOptions>[] = [
  { source: 'text', text: 'The bonus is ranks, plus the key attribute’s modifier, plus other modifiers.' },
  {
    source: 'publisher',
    text: 'The attribute modifier is half of what the score exceeds 10 by, rounded down.',
  },
  ruleFrom(capOptions, 'publisher', ({ caps, untrainedCap, firstCap, capStep, highestCap }) =>
    caps
      ? `Ranks cap the result: ${untrainedCap} for none, ${firstCap} for 1–3, and ${capStep} more for each further 3, up to ${highestCap}.`
      : 'Ranks put no cap on the result.',
  ),
];

export const synergyRule: Rule<{ synergyRanks: number }> = {
  source: 'publisher',
  text: 'Synergy is +1 for every 5 ranks in a related skill, up to +5.',
  when: (params) => params.synergyRanks > 0,
};

export const focusRule: Rule<Training> = {
  source: 'text',
  text: 'A forte gives +1. Without the right focus, half the ranks count and the check is untrained, but the cap stays.',
  when: (params) => params.focus !== 'none',
};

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

export const actionDieRule: Rule<ActionDice> = {
  source: 'second-hand',
  text: 'While the result is short, an action die is added after the cap, and is rolled again and added on its top face. It is a d4 up to level 5, a d6 to 10, a d8 to 15 and then a d10.',
  when: (params) => params.actionDie > 0,
};

export const check = defineMethod({
  id: 'spycraft/check',
  title: 'Skill check',
  summary: 'd20 plus the skill bonus against a DC, with threats and errors.',
  parameters: checkParameters,
  example: { ranks: 5, dc: 20, attribute: 14, actionDie: 1 },
  outcomes: checkOutcomes,
  skill: rankLadder,
  difficulty: dcLadder,
  limit: capLimit,
  rules: [...agentRules, synergyRule, focusRule, ...checkRules, actionDieRule],
  refuse: (params) =>
    params.ranks > maxRanksAt(params.level)
      ? `ranks can be at most ${maxRanksAt(params.level)} at level ${params.level}, not ${params.ranks}. Raise level, or leave it out.`
      : undefined,
  roll: (params) => checkWith(agentOf(params, params), params, params),
  amounts: ['margin'],
  measured: (params) => checkWithMargin(agentOf(params, params), params, params),
  luck: (params, amounts) => actionDice(agentOf(params, params), params, params.level, amounts.length > 0),
  working: (params) => [...checkWorking(agentOf(params, params), params), ...actionDiceWorking(params)],
});
