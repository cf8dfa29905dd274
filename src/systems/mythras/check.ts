// The Mythras skill check, from a character's skill to the level of one d100. The other methods are built from its parts.
import { always, d, shared, type Roll } from '../../dice/index.ts';
import {
  calculation,
  defineMethod,
  faces,
  fourLevels,
  remark,
  spellOut,
  type Calculation,
  type Rule,
  type WorkingLine,
} from '../../method/index.ts';
import {
  anyGrade,
  cap,
  gradeLadder,
  luck,
  ruleOptions,
  skill,
  skillLadder,
  type Grade,
  type RolledGrade,
  type RuleOptions,
} from './parameters.ts';

// 1. The value to roll under: the skill, capped, augmented and then graded. Every fraction rounds up.

const SCALED = {
  'very-easy': { times: 2, over: 1 },
  easy: { times: 3, over: 2 },
  standard: { times: 1, over: 1 },
  hard: { times: 2, over: 3 },
  formidable: { times: 1, over: 2 },
  herculean: { times: 1, over: 5 },
};
const CLASSIC = { ...SCALED, herculean: { times: 1, over: 10 } };
const FLAT = { 'very-easy': 40, easy: 20, standard: 0, hard: -20, formidable: -40, herculean: -80 };

function graded(value: Calculation, grade: RolledGrade, { grades }: RuleOptions): Calculation {
  const name = grade.replace('-', ' ');
  if (grades === 'flat') return value.plus(FLAT[grade], name).atLeast(0);
  const { times, over } = (grades === 'classic' ? CLASSIC : SCALED)[grade];
  return value.becomes(
    Math.ceil((value.value * times) / over),
    `${name} ×${times}${over > 1 ? `/${over}` : ''}`,
  );
}

interface Ratings {
  readonly skill: number;
  readonly cap?: number | undefined;
  readonly augment?: number;
}

export interface Roller {
  readonly value: Calculation;
  /** The value without its augment. */
  readonly plain: Calculation;
}

export function rollerOf(who: Ratings, grade: RolledGrade, options: RuleOptions, label = 'Skill'): Roller {
  const capped = calculation(label, who.skill).atMost(who.cap ?? Infinity, 'capped');
  const augmented = capped.plus(Math.ceil((who.augment ?? 0) / 5), 'augment');
  return { value: graded(augmented, grade, options), plain: graded(capped, grade, options) };
}

// 2. What each roll of the d100 means.

const ALWAYS_SUCCEEDS_UP_TO = 5;
const ALWAYS_FAILS_FROM = 96;

export type Level = 'critical' | 'success' | 'failure' | 'fumble';

export interface Ranges {
  readonly criticalUpTo: number;
  readonly successUpTo: number;
  readonly fumbleFrom: number;
}

export function rangesOf(
  { value, plain }: Roller,
  { augmentedCriticals, criticalRounding }: RuleOptions,
): Ranges {
  const basis = (augmentedCriticals ? value : plain).value;
  return {
    criticalUpTo: criticalRounding === 'up' ? Math.ceil(basis / 10) : Math.floor(basis / 10),
    successUpTo: Math.max(ALWAYS_SUCCEEDS_UP_TO, value.value),
    fumbleFrom: basis > 100 ? 100 : 99,
  };
}

export function levelOf(roll: number, { criticalUpTo, successUpTo, fumbleFrom }: Ranges): Level {
  if (roll >= fumbleFrom) return 'fumble';
  if (roll >= ALWAYS_FAILS_FROM) return 'failure';
  if (roll <= criticalUpTo) return 'critical';
  return roll <= successUpTo ? 'success' : 'failure';
}

export const succeeded = (level: Level): boolean => level === 'critical' || level === 'success';

/** One d100, read by these ranges. The cells of a grid that have the same ranges share it. */
export function byRanges<T>(read: (roll: number, ranges: Ranges) => T): (ranges: Ranges) => Roll<T> {
  const rollFor = shared((criticalUpTo: number, successUpTo: number, fumbleFrom: number) =>
    d(100).map((roll) => read(roll, { criticalUpTo, successUpTo, fumbleFrom })),
  );
  return ({ criticalUpTo, successUpTo, fumbleFrom }) => rollFor(criticalUpTo, successUpTo, fumbleFrom);
}

export const levelRoll = byRanges(levelOf);

// 3. One attempt at any grade, with or without a Luck Point in hand.

type Attempt = Ratings & RuleOptions & { readonly grade: Grade; readonly luck?: boolean };

const swapDigits = (roll: number): number => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

export function attempt(params: Attempt): Roll<Level> {
  if (params.grade === 'automatic') return always('success');
  if (params.grade === 'hopeless') return always('failure');
  const ranges = rangesOf(rollerOf(params, params.grade, params), params);
  const plainRoll = levelRoll(ranges);
  if (!params.luck) return plainRoll;

  return d(100)
    .map((roll) => [roll, swapDigits(roll)].map((digits) => levelOf(digits, ranges)).find(succeeded))
    .chain((level) => (level ? always(level) : plainRoll));
}

export function rollerWorking(roller: Roller, options: RuleOptions, dice = 'd100'): WorkingLine[] {
  const ranges = rangesOf(roller, options);
  return [roller.value, faces(dice, [1, 100], (roll) => levelOf(roll, ranges))];
}

export function attemptWorking(params: Attempt, label = 'Skill'): WorkingLine[] {
  if (params.grade === 'automatic' || params.grade === 'hopeless') {
    return [remark(`${spellOut(params.grade)}: no roll is made`)];
  }
  return [
    ...rollerWorking(rollerOf(params, params.grade, params, label), params),
    ...(params.luck
      ? [remark('On a failure or fumble: swap the digits if that succeeds, otherwise roll again')]
      : []),
  ];
}

export function attemptLimit(params: Attempt): string | undefined {
  if (params.grade === 'automatic' || params.grade === 'hopeless')
    return `a task that is ${params.grade} needs no roll`;
  const { value } = rollerOf(params, params.grade, params).value;
  return value >= ALWAYS_FAILS_FROM - 1
    ? '96–100 always fails'
    : value <= ALWAYS_SUCCEEDS_UP_TO
      ? '1–5 always succeeds'
      : undefined;
}

// 4. Where each rule comes from.

type Circumstances = RuleOptions & {
  grade: string;
  opponentGrade?: string;
  augment?: number;
  opponentAugment?: number;
};

const isGraded = ({ grade, opponentGrade = 'standard' }: Circumstances): boolean =>
  grade !== 'standard' || opponentGrade !== 'standard';
const isAugmented = (params: Circumstances): boolean => Boolean(params.augment || params.opponentAugment);

export const rollerRules: readonly Rule<Circumstances>[] = [
  {
    source: 'text',
    text: 'Roll d100 at or under the value. 1–5 always succeeds and 96–100 always fails. A tenth of the value or less is a critical. 99 and 100 fumble, or only 100 for a skill over 100.',
  },
  { source: 'publisher', text: 'Every fraction rounds up.' },
  {
    source: 'publisher',
    text: 'The scaled and flat grade tables are those of Mythras Imperative.',
    when: (params) => isGraded(params) && params.grades !== 'classic',
  },
  {
    source: 'second-hand',
    text: 'The classic grade table is that of the older books.',
    when: (params) => isGraded(params) && params.grades === 'classic',
  },
  {
    source: 'second-hand',
    text: 'The grade applies last, after any cap and augment, and “over 100” means the graded value.',
    when: isGraded,
  },
];

export const augmentRules: readonly Rule<Circumstances>[] = [
  { source: 'text', text: 'One other skill can augment, and adds a fifth of its value.', when: isAugmented },
  {
    source: 'second-hand',
    text: 'An augment widens success, but not the critical range.',
    when: (params) => isAugmented(params) && !params.augmentedCriticals,
  },
];

export const luckRules: readonly Rule<{ luck: boolean }>[] = [
  {
    source: 'publisher',
    text: 'A Luck Point swaps the digits of a roll, or rolls it again.',
    when: (params) => params.luck,
  },
  {
    source: 'ruling',
    text: 'The digits are swapped if that succeeds. Otherwise the die is rolled again, and stands.',
    when: (params) => params.luck,
  },
];

export const check = defineMethod({
  id: 'mythras/check',
  title: 'Skill check',
  summary: 'Roll d100 at or under the graded skill; a tenth of it is a critical.',
  parameters: { skill, grade: anyGrade, cap, luck, ...ruleOptions },
  example: { skill: 65, grade: 'hard' },
  outcomes: fourLevels,
  skill: skillLadder,
  difficulty: gradeLadder,
  limit: attemptLimit,
  rules: [...rollerRules, ...luckRules],
  roll: attempt,
  working: attemptWorking,
});
