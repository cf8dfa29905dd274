// The two sides of an opposed or a differential roll.
import { choice, integer, remark, type ParamsOf, type Rule, type WorkingLine } from '../../method/index.ts';
import { rollerOf, rollerWorking, type Roller } from './check.ts';
import { augmentRules, luckRules, rollerRules } from './rules.ts';
import { augment, cap, luck, modifier, rating, rolledGrade, skill, type RuleOptions } from './parameters.ts';

export const sideParameters = {
  skill,
  opponent: integer({ label: 'Opponent', help: 'The value of the opponent’s skill.', ...rating }),
  grade: rolledGrade,
  opponentGrade: choice({
    ...rolledGrade,
    label: 'Opponent’s grade',
    help: 'The opponent’s difficulty grade.',
  }),
  augment,
  opponentAugment: integer({
    ...augment,
    isHelp: false,
    label: 'Opponent’s augment',
    help: 'The same, for the opponent.',
  }),
  cap,
  opponentCap: { ...cap, label: 'Opponent’s cap', help: 'The same, for the opponent.' },
  luck,
  opponentModifier: integer({
    ...modifier,
    label: 'Opponent’s modifier',
    help: 'A house rule: added to the opponent’s skill after its grade.',
  }),
};

export type Sides = ParamsOf<typeof sideParameters> & RuleOptions;

function gradedSides(params: Sides): [Roller, Roller] {
  const opponent = {
    skill: params.opponent,
    augment: params.opponentAugment,
    cap: params.opponentCap,
    modifier: params.opponentModifier,
  };
  return [
    rollerOf(params, params.grade, params),
    rollerOf(opponent, params.opponentGrade, params, 'Opponent'),
  ];
}

const excessOf = ([own, other]: [Roller, Roller]): number =>
  Math.max(own.value.value, other.value.value, 100) - 100;

export function sidesOf(params: Sides): [Roller, Roller] {
  const sides = gradedSides(params);
  const excess = excessOf(sides);
  const lower = ({ value, plain }: Roller): Roller => ({
    value: value.plus(-excess, 'excess over 100').atLeast(0),
    plain: plain.plus(-excess, 'excess over 100').atLeast(0),
  });
  return excess ? [lower(sides[0]), lower(sides[1])] : sides;
}

export function sidesWorking(params: Sides): WorkingLine[] {
  const [own, other] = sidesOf(params);
  return [
    ...rollerWorking(own, params),
    ...rollerWorking(other, params, 'Opponent’s d100'),
    ...(params.luck
      ? [remark('Unless you come out ahead: swap your digits if that does it, otherwise roll your die again')]
      : []),
  ];
}

export const sideRules: readonly Rule<Sides>[] = [
  ...rollerRules,
  ...augmentRules,
  ...luckRules,
  {
    source: 'ruling',
    text: 'Both rolls are seen before the point is spent, and it changes only one’s own.',
    when: (params) => params.luck,
  },
  {
    source: 'publisher',
    text: 'When the higher value is over 100, its excess comes off both sides.',
    when: (params) => excessOf(gradedSides(params)) > 0,
  },
];
