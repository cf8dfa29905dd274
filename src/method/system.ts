import type { Method } from './method.ts';
import type { Sheet } from './sheet.ts';

/** A game, or a well-known mechanic to measure games against. */
export interface System {
  readonly id: string;
  readonly title: string;
  /** It is a game under a house rule, as its title says. */
  readonly isHouseRuled?: true;
  /** Whose work it is. */
  readonly credit: string;
  readonly methods: readonly Method[];
  /** The method that stands for the system, and whose ladders are the system's. */
  readonly check: Method;
  readonly contest?: Method | undefined;
  /** How it builds a skill. A yardstick has none. */
  readonly sheet?: Sheet;
}

/** A system that is only a mechanic or two. The first is its main check. */
export function yardstick(title: string, credit: string, check: Method, ...others: Method[]): System {
  return { id: check.id.split('/')[0]!, title, credit, methods: [check, ...others], check };
}
