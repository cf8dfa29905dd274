// What luck is worth in a scene, and who spends it.
import { toChance, type Chance } from '../../dice/index.ts';
import type { SolvedScene } from '../../scene/play/solve.ts';
import type { SceneTally } from '../../scene/play/tally.ts';
import { fractionOf } from './figures.ts';

export interface LuckFigures {
  /** The chance of success if nobody spends any. */
  readonly without: Chance;
  readonly members: readonly {
    readonly name: string;
    readonly luck: number;
    /** On average. */
    readonly spent: number;
    /** The chance of success without this member's points. */
    readonly without: Chance;
  }[];
  /** The lines of `advised`. */
  readonly advice: readonly string[];
}

/** Undefined where no luck is in play. The scene must have been solved with lesser luck too. */
export function luckFigures(
  { scene, best, lesserStarts }: SolvedScene,
  { spent }: SceneTally,
  advice: readonly string[],
): LuckFigures | undefined {
  const [without, ...lacking] = lesserStarts.map((state) => toChance(fractionOf(best.worths[state]!)));
  return (
    without && {
      without,
      members: scene.members.map(({ name, luck }, i) => ({
        name,
        luck,
        spent: spent[i]!,
        without: lacking[i]!,
      })),
      advice,
    }
  );
}
