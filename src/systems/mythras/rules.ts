// Where each rule of check.ts comes from.
import type { Rule } from '../../method/index.ts';
import { FLAT_STEPS, type RuleOptions } from './parameters.ts';

type Circumstances = RuleOptions & {
  grade: string;
  opponentGrade?: string;
  augment?: number;
  opponentAugment?: number;
  opponentModifier?: number;
};

const isGraded = ({ grade, opponentGrade = 'standard' }: Circumstances): boolean =>
  grade !== 'standard' || opponentGrade !== 'standard';
const isAugmented = (params: Circumstances): boolean => Boolean(params.augment || params.opponentAugment);

const hasOwnSteps = ({ steps }: RuleOptions): boolean => steps.some((step, i) => step !== FLAT_STEPS[i]);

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
  {
    source: 'house',
    text: 'A modifier is added after the grade, and moves the critical range too.',
    when: (params) => Boolean(params.modifier || params.opponentModifier),
  },
  { source: 'house', text: 'The flat steps are your own.', when: hasOwnSteps },
  {
    source: 'house',
    text: 'In place of a tenth, a twentieth or a fifth of the value is a critical.',
    when: ({ criticals }) => criticals === 'twentieth' || criticals === 'fifth',
  },
  {
    source: 'house',
    text: 'Only doubles are critical, where they succeed. They fumble where they fail, and so does 100.',
    when: ({ criticals }) => criticals === 'doubles',
  },
  {
    source: 'house',
    text: 'The rolls that always succeed or fail are your own.',
    when: (params) => params.alwaysSucceeds !== 5 || params.alwaysFails !== 96,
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

export const idleSteps = (params: RuleOptions): string | undefined =>
  hasOwnSteps(params) && params.grades !== 'flat'
    ? 'Steps of your own need the flat grade table.'
    : undefined;
