// What a designer wishes for: some chances, each at a rung of both ladders.
import { measured } from '../../analysis/measures.ts';
import type { Odds } from '../../analysis/odds.ts';
import { oddsAt } from '../../analysis/settings.ts';
import { InputError, spellOut } from '../../base/index.ts';
import { onLadders, requireLadder, settingAtRungs } from '../../catalogue/ladders.ts';
import { startingParams } from '../../catalogue/starting-params.ts';
import type { Chance } from '../../dice/index.ts';
import { RUNGS, type DifficultyRung, type Method, type SkillRung } from '../../method/index.ts';
import { placeOf, WISHED, type Chances, type Wished } from './chances.ts';

export interface Wish {
  readonly measure: Wished;
  readonly skill: SkillRung;
  readonly difficulty: DifficultyRung;
  readonly chance: number;
}

export function oddsOnRungs(
  method: Method,
  { skill, difficulty }: Pick<Wish, 'skill' | 'difficulty'>,
): Odds | null {
  const held = startingParams(method, [...onLadders(method), method.opponent]);
  return oddsAt(method, held, settingAtRungs(method, skill, difficulty));
}

/** Undefined where the method allows no such roll. */
export function chanceAt(method: Method, place: Omit<Wish, 'chance'>): Chance | undefined {
  const odds = oddsOnRungs(method, place);
  return odds ? measured(method, odds, place.measure) : undefined;
}

/** A game's curve: whatever it has along skill at standard difficulty, and a proficient character's success along difficulty. */
export function curveOf(method: Method): Wish[] {
  requireLadder(method, 'skill');
  const at = (measure: Wished, skill: SkillRung, difficulty: DifficultyRung): Wish[] => {
    const chance = chanceAt(method, { measure, skill, difficulty });
    return chance ? [{ measure, skill, difficulty, chance: chance.probability }] : [];
  };
  const others = method.difficulty ? RUNGS.difficulty.filter((rung) => rung !== 'standard') : [];
  return [
    ...WISHED.map((measure) => RUNGS.skill.flatMap((skill) => at(measure, skill, 'standard'))).flatMap(
      (curve) => (curve.some(({ chance }) => chance > 0) ? curve : []),
    ),
    ...others.flatMap((difficulty) => at('success', 'proficient', difficulty)),
  ];
}

/** "Success: novice, hard". */
export const wishLabel = ({ measure, skill, difficulty }: Wish): string =>
  `${spellOut(measure)}: ${skill}${difficulty === 'standard' ? '' : `, ${spellOut(difficulty).toLowerCase()}`}`;

/** Those that are named win over the curve's. */
export function wishesIn(named: Readonly<Record<Wished, Chances>>, curve: readonly Wish[]): Wish[] {
  const stated = WISHED.flatMap((measure) =>
    Object.entries(named[measure]).map(([key, chance]): Wish => {
      const [skill, difficulty] = placeOf(key);
      return { measure, skill, difficulty, chance };
    }),
  );
  const order = ({ measure, skill, difficulty }: Wish): number =>
    100 * WISHED.indexOf(measure) +
    10 * (difficulty === 'standard' ? 0 : 1 + RUNGS.difficulty.indexOf(difficulty)) +
    RUNGS.skill.indexOf(skill);
  const wishes = [...new Map([...curve, ...stated].map((wish) => [order(wish), wish])).values()];
  if (wishes.length === 0)
    throw new InputError('Wish for at least one chance, such as a novice’s 35%, or for a game’s curve.');
  return wishes.sort((a, b) => order(a) - order(b));
}

/** What no rule could give. */
export function contradictionsIn(wishes: readonly Wish[]): string[] {
  const successes = wishes.filter(({ measure }) => measure === 'success');
  const isNoBetterPlaced = (a: Wish, b: Wish): boolean =>
    RUNGS.skill.indexOf(a.skill) <= RUNGS.skill.indexOf(b.skill) &&
    RUNGS.difficulty.indexOf(a.difficulty) >= RUNGS.difficulty.indexOf(b.difficulty);
  const totalOf = ({ skill, difficulty }: Wish, measures: readonly Wished[]): number =>
    wishes.reduce(
      (all, one) =>
        all +
        (one.skill === skill && one.difficulty === difficulty && measures.includes(one.measure)
          ? one.chance
          : 0),
      -1e-9,
    );
  return [
    successes.some((a) => successes.some((b) => isNoBetterPlaced(a, b) && a.chance > b.chance)) &&
      'No rule can meet this wish, in which more skill or an easier task does worse.',
    successes.some((one) => totalOf(one, ['critical', 'partial']) > one.chance) &&
      'No rule can meet this wish, since criticals and partials are successes, and cannot outnumber them.',
    successes.some((one) => totalOf(one, ['success', 'fumble']) > 1) &&
      'No rule can meet this wish, since successes and fumbles come to over 100%.',
  ].filter((note) => note !== false);
}
