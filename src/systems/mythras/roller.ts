// From a character's skill to the level of one d100.
import { d, shared, type Roll } from '../../dice/index.ts';
import {
  choice,
  faces,
  figure,
  flag,
  integer,
  list,
  optionalInteger,
  scale,
  type Figure,
  type Rule,
  type WorkingLine,
} from '../../method/index.ts';
import { applyGrade, type GradeTable, type RolledGrade } from './grades.ts';

export const rating = { min: 0, max: 500, usual: [0, 130] } as const;

export const skill = integer({ label: 'Skill', help: 'The skill’s value.', ...rating });
export const cap = optionalInteger({
  label: 'Cap',
  help: 'Another skill that this one may not exceed.',
  ...rating,
});
export const augment = integer({
  label: 'Augment',
  help: 'The value of the one helping skill. A fifth of it is added.',
  ...rating,
  default: 0,
  isHelp: true,
});

export const skillScale = scale('mythras/skill', 'skill', [20, 40, 60, 80, 100]);

/** Where editions and tables differ. Every Mythras method has these. */
export const options = {
  grades: choice({
    label: 'Grade table',
    help: 'Scaled multiplies the skill; classic does too, with herculean a tenth; flat adds steps of 20.',
    choices: ['scaled', 'classic', 'flat'],
    default: 'scaled',
    advanced: true,
  }),
  augmentedCriticals: flag({
    label: 'Augmented criticals',
    help: 'Let an augment move the critical and fumble ranges too.',
    advanced: true,
  }),
  criticalRounding: choice({
    label: 'Critical rounding',
    help: 'Which way the tenth that gives the critical range is rounded.',
    choices: ['up', 'down'],
    default: 'up',
    advanced: true,
  }),
};

export interface Options {
  readonly grades: GradeTable;
  readonly augmentedCriticals: boolean;
  readonly criticalRounding: 'up' | 'down';
}

export interface Skill {
  readonly skill: number;
  readonly cap?: number | undefined;
  readonly augment?: number;
}

export interface Roller {
  readonly value: Figure;
  /** The value without its augment. */
  readonly plain: Figure;
}

export function rollerOf(who: Skill, grade: RolledGrade, { grades }: Options, label = 'Skill'): Roller {
  const capped = figure(label, who.skill).atMost(who.cap ?? Infinity, 'capped');
  const augmented = capped.plus(Math.ceil((who.augment ?? 0) / 5), 'augment');
  return { value: applyGrade(augmented, grade, grades), plain: applyGrade(capped, grade, grades) };
}

export type Level = 'critical' | 'success' | 'failure' | 'fumble';
export type Ranges = readonly [criticalUpTo: number, successUpTo: number, fumbleFrom: number];

export function rangesOf(
  { value, plain }: Roller,
  { augmentedCriticals, criticalRounding }: Options,
): Ranges {
  const basis = (augmentedCriticals ? value : plain).value;
  const tenth = criticalRounding === 'up' ? Math.ceil(basis / 10) : Math.floor(basis / 10);
  return [tenth, Math.max(5, value.value), basis > 100 ? 100 : 99];
}

export function levelOf(roll: number, [criticalUpTo, successUpTo, fumbleFrom]: Ranges): Level {
  if (roll >= fumbleFrom) return 'fumble';
  if (roll >= 96) return 'failure';
  if (roll <= criticalUpTo) return 'critical';
  return roll <= successUpTo ? 'success' : 'failure';
}

export const succeeded = (level: Level): boolean => level === 'critical' || level === 'success';

export function rollerWorking(roller: Roller, params: Options, dice = 'd100'): WorkingLine[] {
  const ranges = rangesOf(roller, params);
  return [roller.value, faces(dice, [1, 100], (roll) => levelOf(roll, ranges))];
}

type Circumstances = Options & {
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

export const levelRoll: (ranges: Ranges) => Roll<Level> = shared((ranges: Ranges) =>
  d(100).map((roll) => levelOf(roll, ranges)),
);

export const skills = list({
  label: 'Skills',
  member: 'Character',
  help: 'Each character’s value in the skill.',
  ...rating,
});
export const skillsScale = scale('mythras/skills', 'skills', [20, 40, 60, 80, 100]);
