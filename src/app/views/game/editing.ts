// What each part of the workshop's form is given.
import type { GameFault, Place } from '../../../game/faults.ts';
import { checkNewName, takenByValues } from '../../../game/rename.ts';
import type { Game, GameLine, GamePurchase, GameRoll } from '../../../method/index.ts';
import type { SavedGame } from '../../../questions/declare/work.ts';
import type { Study } from '../../../study/study.ts';

export interface Editing {
  readonly game: SavedGame;
  /** The roll on show. */
  readonly rollName: string;
  readonly roll: GameRoll;
  /** Those at a place or within it. */
  readonly faultsAt: (...place: Place) => GameFault[];
  readonly save: (changes: Partial<Game>, gesture?: string) => void;
  readonly saveRoll: (changes: Partial<GameRoll>, gesture?: string) => void;
}

export const withoutKey = <T>(record: Readonly<Record<string, T>>, key: string): Record<string, T> =>
  Object.fromEntries(Object.entries(record).filter(([name]) => name !== key));

/** `line1`, or the first after it that is free. */
export function numberedName(stem: string, taken: readonly string[]): string {
  let number = 1;
  while (taken.some((name) => name.toLowerCase() === `${stem}${number}`.toLowerCase())) number++;
  return `${stem}${number}`;
}

export function addValue({ game, save }: Editing, name: string): void {
  checkNewName(name, takenByValues(game));
  save({ values: { ...game.values, [name]: { min: 0, max: 10, default: 0 } } });
}

/** A purchase that sets a line to its own text throws it again, so it goes on doing that when the line is changed. */
export function withLineChanged({ lines, luck }: GameRoll, name: string, line: GameLine): Partial<GameRoll> {
  const follow = (purchase: GamePurchase): GamePurchase =>
    typeof line !== 'object' && purchase.set[name] === lines[name]
      ? { ...purchase, set: { ...purchase.set, [name]: line } }
      : purchase;
  return { lines: { ...lines, [name]: line }, ...(luck && { luck: luck.map(follow) }) };
}

/** A rename is made from where the typing began. A half-typed name would otherwise take over whatever else has it. */
export const gameAt = (start: Study, { game }: Editing): SavedGame =>
  start.games.find(({ id }) => id === game.id)!;
