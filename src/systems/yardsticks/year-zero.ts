import { always, d, fold, type Roll } from '../../dice/index.ts';
import {
  defineMethod,
  flag,
  integer,
  passOrFail,
  remark,
  laddered,
  succeedsIf,
  yardstick,
} from '../../method/index.ts';

/** A six, or else how many of the dice may be pushed. */
const throwPool = (dice: number): Roll<'six' | number> =>
  fold<number, 'six' | number>(
    Array.from({ length: dice }, () => d(6)),
    0,
    (soFar, face) => (soFar === 'six' || face === 6 ? 'six' : soFar + Number(face > 1)),
  );

const roll = defineMethod({
  id: 'year-zero/roll',
  title: 'Skill roll',
  summary: 'Roll a pool of d6; any 6 succeeds. A failure may be pushed.',
  parameters: {
    dice: integer({ label: 'Dice', help: 'The size of the pool.', min: 0, max: 50, usual: [1, 15] }),
    push: flag({ label: 'Push', help: 'Roll a failed pool again, except the dice that show 1.' }),
  },
  example: { dice: 5, push: true },
  outcomes: passOrFail,
  skill: laddered('year-zero/dice', 'dice', [2, 4, 6, 8, 10]),
  rules: [
    { source: 'second-hand', text: 'One 6 is enough.' },
    {
      source: 'second-hand',
      text: 'A push rolls every die again that does not show 1, as for base and gear dice.',
      when: ({ push }) => push,
    },
  ],
  roll: ({ dice, push }) =>
    throwPool(dice)
      .chain((first) => (push && first !== 'six' ? throwPool(first) : always(first)))
      .map((result) => succeedsIf(result === 'six')),
  working: ({ dice, push }) => [
    remark(`${dice}d6: success on any 6`),
    ...(push ? [remark('Without one, the dice that show 2–5 are rolled again')] : []),
  ],
});

export const yearZero = yardstick('Year Zero', 'The Year Zero Engine is by Free League Publishing.', roll);
