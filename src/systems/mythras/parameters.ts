// What the Mythras methods can be given. check.ts says what each does.
import {
  asRuleOptions,
  choice,
  flag,
  integer,
  laddered,
  list,
  optionalInteger,
  type LadderedParameter,
  type ParamsOf,
} from '../../method/index.ts';

export const rating = { min: 0, max: 500, usual: [0, 130] } as const;

export const skill = integer({ label: 'Skill', help: 'The skill’s value.', ...rating });
export const skillLadder = laddered('mythras/skill', 'skill', [20, 40, 60, 80, 100]);

export const skills = list({
  label: 'Skills',
  member: 'Character',
  help: 'Each character’s value in the skill.',
  ...rating,
});
export const skillsLadder = laddered('mythras/skills', 'skills', [20, 40, 60, 80, 100]);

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

export const luck = flag({
  label: 'Luck point',
  help: 'Spend a Luck Point on a roll that does not succeed.',
  spendsLuck: true,
});

export const modifier = integer({
  label: 'Modifier',
  help: 'A house rule: added to the skill after its grade.',
  min: -200,
  max: 200,
  usual: [-40, 40],
  signed: true,
  default: 0,
  advanced: true,
});

const ROLLED_GRADES = ['very-easy', 'easy', 'standard', 'hard', 'formidable', 'herculean'] as const;
export const ALL_GRADES = ['automatic', ...ROLLED_GRADES, 'hopeless'] as const;

export type RolledGrade = (typeof ROLLED_GRADES)[number];
export type Grade = (typeof ALL_GRADES)[number];

export const rolledGrade = choice({
  label: 'Grade',
  help: 'The difficulty grade.',
  choices: ROLLED_GRADES,
  default: 'standard',
});

export const anyGrade = choice({
  ...rolledGrade,
  help: 'The difficulty grade. Automatic and hopeless tasks need no roll.',
  choices: ALL_GRADES,
});

const grades = laddered('mythras/grade', 'grade', ROLLED_GRADES);
export const gradeLadder: LadderedParameter = { ...grades, settings: grades.ladder };

export const FLAT_STEPS = [40, 20, -20, -40, -80];

/** Where editions and tables differ. Every Mythras method has these. */
export const ruleOptions = {
  modifier,
  ...asRuleOptions({
    grades: choice({
      label: 'Grade table',
      help: 'Scaled multiplies the skill; classic does too, with herculean a tenth; flat adds steps of 20.',
      choices: ['scaled', 'classic', 'flat'],
      default: 'scaled',
    }),
    steps: list({
      label: 'Flat steps',
      member: 'Step',
      help: 'A house rule: what each grade adds, with the flat grade table.',
      entries: ROLLED_GRADES.filter((grade) => grade !== 'standard').map((grade) => grade.replace('-', ' ')),
      min: -200,
      max: 200,
      signed: true,
      default: FLAT_STEPS,
      goesWith: { grades: 'flat' },
    }),
    augmentedCriticals: flag({
      label: 'Augmented criticals',
      help: 'Let an augment move the critical and fumble ranges too.',
    }),
    criticalRounding: choice({
      label: 'Critical rounding',
      help: 'Which way the share that gives the critical range is rounded.',
      choices: ['up', 'down'],
      default: 'up',
    }),
    criticals: choice({
      label: 'Criticals',
      help: 'A house rule: the share of the skill that is critical, or doubles for both criticals and fumbles.',
      choices: ['tenth', 'twentieth', 'fifth', 'doubles'],
      default: 'tenth',
    }),
    alwaysSucceeds: integer({
      label: 'Always succeeds to',
      help: 'A house rule: the last roll that always succeeds.',
      min: 0,
      max: 10,
      default: 5,
    }),
    alwaysFails: integer({
      label: 'Always fails from',
      help: 'A house rule: the first roll that always fails.',
      min: 90,
      max: 100,
      default: 96,
    }),
  }),
};

export type RuleOptions = ParamsOf<typeof ruleOptions>;
