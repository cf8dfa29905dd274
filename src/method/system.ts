import type { Game } from './game.ts';
import type { HouseRule } from './house-rule.ts';
import type { Mechanic } from './mechanic.ts';
import type { Method, MethodDefinition } from './method.ts';
import type { Sheet } from './sheet.ts';

/** A game as plain data, from which a worker can make it again: a built-in one's id, that under a house rule, or a designer's own. */
export type GameRef = string | { readonly id: string; readonly houseRule: HouseRule } | Game | Mechanic;

/** A game. One that is built in, one under a house rule and a designer's own are all just this. */
export interface System {
  readonly id: string;
  readonly title: string;
  readonly ref: GameRef;
  /** It is a game under a house rule, as its title says. */
  readonly isHouseRuled?: true;
  /** Whose work it is. */
  readonly credit: string;
  readonly methods: readonly Method[];
  /** The method that stands for the system, and whose ladders are the system's. */
  readonly check: Method;
  readonly contest?: Method | undefined;
  /** How it builds a skill. A yardstick has none. */
  readonly sheet?: Sheet | undefined;
  /** The file that it is made from, or else as much of it as a file can hold, to be copied. */
  readonly file?: Game;
  /** Throws where its file has faults. Such a game can be kept and edited, but not rolled. */
  refuseFaults?(): void;
}

interface SystemDefinition extends Omit<System, 'ref' | 'methods' | 'check' | 'contest'> {
  /** Default: its id. */
  readonly ref?: GameRef;
  /** The first is its main check. */
  readonly methods: readonly MethodDefinition[];
  /** The one of those that is its main contest, if it has one. */
  readonly contest?: MethodDefinition | undefined;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Makes a game, whose methods each know it. */
export function defineSystem(definition: SystemDefinition): System {
  const methods: Method[] = [];
  const system = { ref: definition.id, ...definition, methods } as unknown as Writable<System>;
  // The way back to the game is hidden, so that a declaration can be logged or written as JSON.
  for (const method of definition.methods)
    methods.push(
      Object.defineProperty({ ...method }, 'system', { value: system, enumerable: false }) as Method,
    );
  system.check = methods[0]!;
  system.contest = methods.find(({ id }) => id === definition.contest?.id);
  return system;
}

/** What a game's points of luck are called. Where its check has no other use for one, a point is a reroll. */
export const luckLabel = ({ sheet, check }: System): string =>
  sheet?.luck?.label ?? (check.luck ? 'Luck points' : 'Rerolls');
