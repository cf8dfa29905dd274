// Converts a skill and a difficulty together, so that their one check keeps its chance.
import type { Odds } from '../../analysis/odds.ts';
import { ladderRange, oddsAt } from '../../analysis/settings.ts';
import { canonicalJson, fromChance, InputError } from '../../dice/index.ts';
import type { LadderKind, Setting } from '../../method/index.ts';
import { NOISE } from './joint.ts';
import { alone, rankMatches, RUNNERS_UP, type Candidate, type Matching } from './match.ts';

/** A mechanic's sliders can make millions of pairs. Those furthest from the rating's own match are then not tried. */
const MAX_PAIRS = 150_000;

/** Some settings, from the nearest to one of them. */
function nearestFirst(settings: readonly Setting[], best: Setting): Setting[] {
  const place = settings.findIndex((setting) => canonicalJson(setting) === canonicalJson(best));
  const others = settings.map((_, i) => i).filter((i) => i !== place);
  return [best, ...others.sort((a, b) => Math.abs(a - place) - Math.abs(b - place)).map((i) => settings[i]!)];
}

/** The check's odds, and the best pairs: the nearest in chance, then in rating to its own best match, then likewise in difficulty. */
export function rankPairs(matching: Matching): { original: Odds[]; ranked: Candidate[] } {
  const { from, to } = matching;
  const original = oddsAt(from.method, from.given);
  if (!original) throw new InputError('The game does not allow these values.');
  const inOrder = (converted: LadderKind): Setting[] =>
    to.method[converted]
      ? nearestFirst(
          ladderRange(to.method, converted, to.given).settings,
          rankMatches(alone(matching, converted)).ranked[0]!.setting,
        )
      : [{}];
  const [ratings, difficulties] = [inOrder('skill'), inOrder('difficulty')];
  const found: { setting: Setting; odds: Odds; gap: number }[] = [];
  for (const rating of ratings.slice(0, Math.ceil(MAX_PAIRS / difficulties.length))) {
    let best: (typeof found)[number] | undefined;
    for (const difficulty of difficulties) {
      const odds = oddsAt(to.method, to.given, rating, difficulty);
      const gap = Math.abs((odds?.success.probability ?? Infinity) - original.success.probability);
      if (gap < (best?.gap ?? Infinity) - NOISE)
        best = { setting: { ...rating, ...difficulty }, odds: odds!, gap };
      if (gap < NOISE) break;
    }
    if (best) found.push(best);
    if (found.filter(({ gap }) => gap < NOISE).length > RUNNERS_UP) break;
  }
  const ranked = found.map(({ setting, odds }) => {
    const error = fromChance(odds.success).minus(fromChance(original.success)).abs();
    return { setting, odds: [odds], gaps: [error], error };
  });
  return { original: [original], ranked: ranked.sort((a, b) => a.error.compare(b.error)) };
}
