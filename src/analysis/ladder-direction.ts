import { rungSetting } from '../catalogue/ladders.ts';
import { RUNGS, type LadderEdits, type LadderKind, type Method, type Params } from '../method/index.ts';
import { differBeyondDoubt, sampleAt, type Sample } from './settings.ts';

/** A ladder's first and last rung, where a master does worse than a novice or an extreme task is easier than a very easy one. */
export function backwardsEnds(
  method: Method,
  kind: LadderKind,
  held: Params,
  ladders: LadderEdits,
): [Sample, Sample] | undefined {
  const [first, last] = [RUNGS[kind][0], RUNGS[kind].at(-1)!].map((rung) =>
    sampleAt(method, held, rungSetting(method, kind, rung, ladders)),
  );
  return first &&
    last &&
    differBeyondDoubt(first, last) &&
    runsBackwards(kind, last.chance.compare(first.chance))
    ? [first, last]
    : undefined;
}

/** `rise` is the chance at the last rung less that at the first. */
export const runsBackwards = (kind: LadderKind, rise: number): boolean =>
  kind === 'skill' ? rise < 0 : rise > 0;
