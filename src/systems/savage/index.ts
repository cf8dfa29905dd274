import { numeral } from '../../base/index.ts';
import { combine, exploding, farEnough, FOLLOWED_FAR, shared, type Roll } from '../../dice/index.ts';
import {
  choice,
  defineMethod,
  defineSystem,
  failure,
  flag,
  fumble,
  integer,
  laddered,
  outcome,
  remark,
  succeedsIf,
  success,
} from '../../method/index.ts';
import file from './copy.yaml';

const RAISE = 4;
const acing = shared(exploding);

const sidesOf = (die: number | string): number => (typeof die === 'number' ? die : 12);
const bonusOf = (die: number | string): number =>
  typeof die === 'number' ? 0 : Number(die.slice('d12'.length));

interface Trait {
  readonly die: number | string;
  readonly target: number;
  readonly modifier: number;
  readonly wild: boolean;
}

const neededBy = ({ die, target, modifier }: Trait): number => target - modifier - bonusOf(die);

/** The higher of its dice. `enough` gives the greatest total that matters for a die of so many sides. */
function scoreOf({ die, wild }: Trait, enough: (sides: number) => number): Roll<number> {
  const traitDie = acing(sidesOf(die), enough(sidesOf(die)));
  return wild ? combine(traitDie, acing(6, enough(6)), Math.max) : traitDie;
}

function outcomeOf(score: number, params: Trait): 'raise' | 'success' | 'failure' | 'fumble' {
  if (params.wild && score === 1) return 'fumble';
  return score >= neededBy(params) + RAISE ? 'raise' : succeedsIf(score >= neededBy(params));
}

const trait = defineMethod({
  id: 'savage/trait',
  title: 'Trait roll',
  summary: 'An exploding trait die must reach the target. A Wild Card also rolls a d6, and takes the higher.',
  parameters: {
    die: choice({
      label: 'Trait die',
      help: 'The size of the trait’s die.',
      choices: [4, 6, 8, 10, 12, 'd12+1', 'd12+2', 'd12+3', 'd12+4'],
      usualChoices: [4, 6, 8, 10, 12],
      labels: {
        4: 'd4',
        6: 'd6',
        8: 'd8',
        10: 'd10',
        12: 'd12',
        'd12+1': 'd12+1',
        'd12+2': 'd12+2',
        'd12+3': 'd12+3',
        'd12+4': 'd12+4',
      },
    }),
    target: integer({
      label: 'Target',
      help: 'The target number.',
      min: 1,
      max: 100,
      usual: [2, 16],
      default: 4,
    }),
    modifier: integer({
      label: 'Modifier',
      help: 'Added to the die that is kept.',
      min: -30,
      max: 30,
      usual: [-6, 6],
      signed: true,
      default: 0,
    }),
    wild: flag({ label: 'Wild die', help: 'A Wild Card also rolls a d6.', default: true }),
  },
  example: { die: 8 },
  outcomes: [outcome('raise', { success: true, tone: 1, kind: 'critical' }), success, failure, fumble],
  skill: laddered('savage/die', 'die', [4, 6, 8, 10, 12]),
  difficulty: laddered('savage/modifier', 'modifier', [2, 1, 0, -2, -4, -6]),
  rules: [
    {
      source: 'second-hand',
      text: 'Each die explodes without limit, and the higher total counts. 4 or more over the target is a raise.',
    },
    { source: 'second-hand', text: 'Two 1s are a fumble.', when: ({ wild }) => wild },
    {
      source: 'second-hand',
      text: 'The bonus of a trait past d12 is added to whichever die is kept.',
      when: ({ die }) => typeof die === 'string',
    },
    { source: 'ruling', text: 'Without a wild die there is no fumble.', when: ({ wild }) => !wild },
  ],
  // A total of 1 has to stay apart from the rest, for the fumble.
  roll: (params) =>
    scoreOf(params, () => Math.max(2, neededBy(params) + RAISE)).map((score) => outcomeOf(score, params)),
  amounts: ['raises'],
  measured: (params) =>
    scoreOf(params, farEnough)
      .map((score) => {
        const result = outcomeOf(score, params);
        return [result, result === 'raise' ? Math.floor((score - neededBy(params)) / RAISE) : 0] as const;
      })
      .withAccuracy(FOLLOWED_FAR),
  working(params) {
    const { wild } = params;
    const die = sidesOf(params.die);
    const needed = neededBy(params);
    return [
      remark(wild ? `The higher of d${die} and d6, each exploding` : `An exploding d${die}`),
      remark(`Success from ${numeral(needed)}; a raise from ${numeral(needed + RAISE)}`),
    ];
  },
});

export const savage = defineSystem({
  id: 'savage',
  title: 'Savage Worlds',
  credit: 'Savage Worlds is by Pinnacle Entertainment Group.',
  methods: [trait],
  file,
});
