// A new ladder is spread evenly over its value, in the direction that the odds call for.
import { matchName } from '../../../base/index.ts';
import {
  RUNGS,
  span,
  type Game,
  type GameLadder,
  type LadderKind,
  type Written,
} from '../../../method/index.ts';
import { ask } from '../../answers.ts';

function allOf({ values }: Game, name: string): readonly Written[] {
  const value = values![name]!;
  if ('choices' in value) return Object.keys(value.choices);
  return 'min' in value ? (value.only ?? span(...(value.usual ?? ([value.min, value.max] as const)))) : [];
}

export function evenLadder(game: Game, kind: LadderKind, name: string, isReversed: boolean): GameLadder {
  const all = allOf(game, name);
  const even = (values: readonly Written[], length: number): Written[] =>
    Array.from({ length }, (_, i) => values[Math.round(((values.length - 1) * i) / (length - 1))]!);
  const inOrder = (values: readonly Written[]): Written[] => (isReversed ? values.toReversed() : [...values]);
  const { length } = RUNGS[kind];
  const value = game.values![name]!;
  const usual =
    kind === 'difficulty' && 'choices' in value && matchName(String(value.default), all.map(String));
  if (!usual) return { value: name, ladder: inOrder(even(all, length)) };
  // The choice that is usually made is the standard difficulty.
  const choices = inOrder(all);
  const [place, rung] = [choices.indexOf(usual), RUNGS.difficulty.indexOf('standard')];
  const easier = even(choices.slice(0, place + 1), rung + 1).slice(0, -1);
  return { value: name, ladder: [...easier, ...even(choices.slice(place), length - rung)] };
}

/** What the main check's chance of success gains from the first of a value's settings to its last. */
export async function gainAlong(game: Game, name: string): Promise<number> {
  const all = allOf(game, name);
  const chanceAt = async (value: Written | undefined): Promise<number> =>
    (await ask('odds', { method: game, params: { [name]: value } })).success.probability;
  // A roll that cannot be made at one end has no direction.
  const [first, last] = await Promise.all([all[0], all.at(-1)].map(chanceAt)).catch(() => [0, 0]);
  return last! - first!;
}
