// A mechanic's ladder starts evenly spread over its slider, and follows that slider until the user edits it.
import { DEFAULT_SLIDER, RUNGS, type LadderKind, type Mechanic, type Slider } from '../../../method/index.ts';

/** From the slider's lowest value to its highest. */
export function evenRungs(kind: LadderKind, { min, max }: Slider = DEFAULT_SLIDER): number[] {
  const [low, high] = [Math.min(min, max), Math.max(min, max)];
  return RUNGS[kind].map((_, i, all) => Math.round(low + ((high - low) * i) / (all.length - 1)));
}

export function laddersFollowing(
  mechanic: Mechanic,
  sliders: Readonly<Record<string, Slider>>,
): Pick<Mechanic, LadderKind> {
  const following = (kind: LadderKind): Mechanic[LadderKind] => {
    const own = mechanic[kind];
    if (!own) return undefined;
    const [first, last] = [own.ladder[0]!, own.ladder.at(-1)!];
    const inItsDirection = (rungs: number[]): number[] => (first > last ? rungs.toReversed() : rungs);
    const spread = (slider: Slider | undefined): number[] => inItsDirection(evenRungs(kind, slider));
    const [before = DEFAULT_SLIDER, after = DEFAULT_SLIDER] = [
      mechanic.sliders?.[own.variable],
      sliders[own.variable],
    ];
    // A range of one value, which typing may pass through, would lose the ladder's direction. It is sat out.
    const isUnedited =
      String(own.ladder) ===
      String(spread(before.min === before.max ? { min: first, max: last, value: first } : before));
    return isUnedited && after.min !== after.max ? { ...own, ladder: spread(after) } : own;
  };
  return { skill: following('skill'), difficulty: following('difficulty') };
}
