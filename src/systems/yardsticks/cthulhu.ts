import { d, highest, lowest } from '../../dice/index.ts';
import {
  critical,
  defineMethod,
  faces,
  failure,
  fumble,
  integer,
  outcome,
  remark,
  laddered,
  succeedsIf,
  yardstick,
} from '../../method/index.ts';

const outcomes = [
  critical,
  outcome('extreme', { label: 'Extreme success', success: true, tone: 0.85 }),
  outcome('hard', { label: 'Hard success', success: true, tone: 0.7 }),
  outcome('success', { label: 'Regular success', success: true, tone: 0.55 }),
  failure,
  fumble,
];

function read(roll: number, skill: number): (typeof outcomes)[number]['name'] {
  if (roll === 1) return 'critical';
  if (roll >= (skill < 50 ? 96 : 100)) return 'fumble';
  if (roll <= Math.floor(skill / 5)) return 'extreme';
  return roll <= Math.floor(skill / 2) ? 'hard' : succeedsIf(roll <= skill);
}

const digit = d(10).map((face) => face - 1);

const check = defineMethod({
  id: 'cthulhu/check',
  title: 'Skill roll',
  summary: 'Roll d100 at or under the skill, its half or its fifth, perhaps with bonus or penalty dice.',
  parameters: {
    skill: integer({ label: 'Skill', help: 'The skill’s value.', min: 0, max: 300, usual: [1, 100] }),
    dice: integer({
      label: 'Bonus dice',
      help: 'Extra tens dice: bonus if positive, penalty if negative.',
      min: -2,
      max: 2,
      signed: true,
      default: 0,
    }),
  },
  example: { skill: 55, dice: 1 },
  outcomes,
  skill: laddered('cthulhu/skill', 'skill', [15, 35, 55, 75, 90]),
  difficulty: laddered('cthulhu/dice', 'dice', [2, 1, 0, -1, -2, -2]),
  rules: [
    {
      source: 'second-hand',
      text: 'At Regular difficulty, 1 is critical. 100 fumbles, and so does 96–99 for a skill under 50.',
    },
    {
      source: 'second-hand',
      text: 'Each tens die is read with the one units die, 00 and 0 being 100. Bonus dice keep the lowest reading, and penalty dice the highest.',
      when: ({ dice }) => dice !== 0,
    },
  ],
  roll: ({ skill, dice }) =>
    digit
      .chain((units) => {
        const readings = Array.from({ length: 1 + Math.abs(dice) }, () =>
          digit.map((tens) => 10 * tens + units || 100),
        );
        return dice > 0 ? lowest(readings) : highest(readings);
      })
      .map((roll) => read(roll, skill)),
  working: ({ skill, dice }) => [
    faces('d100', [1, 100], (roll) => read(roll, skill)),
    ...(dice
      ? [
          remark(
            `Of ${1 + Math.abs(dice)} tens dice, the one that reads ${dice > 0 ? 'lowest' : 'highest'} counts`,
          ),
        ]
      : []),
  ],
});

export const cthulhu = yardstick('Call of Cthulhu', 'Call of Cthulhu is by Chaosium.', check);
