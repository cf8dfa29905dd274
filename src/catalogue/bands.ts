// What a mechanic's bands mean: the outcomes that they make, and the results that each takes.
import type { Range } from '../dice/index.ts';
import {
  BAND_KINDS,
  numeral,
  oneLine,
  outcome,
  pickName,
  rangeText,
  readWhole,
  type Band,
  type Outcome,
} from '../method/index.ts';

export function bandRange({ from, to }: Band): string {
  if (from === undefined) return to === undefined ? 'Anything else' : `${numeral(to)} or less`;
  return to === undefined ? `${numeral(from)} or more` : rangeText(from, to);
}

/** Checked, and named for their outcomes. Bands of one name are one outcome only if they count alike. */
export function readBands(typed: readonly Band[]): Band[] {
  const end = (name: string, value: unknown): number | undefined =>
    value === undefined || value === null
      ? undefined
      : readWhole(`A band’s ${name}`, value, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const bands = typed.map(({ name, from, to, counts }) => {
    const band = {
      name,
      from: end('from', from),
      to: end('to', to),
      counts: pickName(counts, BAND_KINDS, 'kind of band'),
    };
    return { ...band, name: oneLine(name ?? '') || bandRange(band) };
  });
  const kindOfName = new Map<string, Band['counts']>();
  return bands.map((band) => {
    let { name } = band;
    while ((kindOfName.get(name) ?? band.counts) !== band.counts) name += ` (${band.counts})`;
    kindOfName.set(name, band.counts);
    return { ...band, name };
  });
}

/** Those of one kind get shades of its colour. */
export function outcomesOfBands(bands: readonly Band[]): Outcome[] {
  const distinct = bands.filter((band, i) => bands.findIndex(({ name }) => name === band.name) === i);
  return distinct.map((band) => {
    const kin = distinct.filter(({ counts }) => counts === band.counts);
    const shade = (kin.indexOf(band) + 0.5) / kin.length - 0.5;
    const tone = { critical: 1, success: 0.55, failure: -0.55, fumble: -1 }[band.counts] - 0.6 * shade;
    const kind = band.counts === 'critical' || band.counts === 'fumble' ? band.counts : undefined;
    return outcome(band.name, { label: band.name, success: tone > 0, tone, ...(kind && { kind }) });
  });
}

export const bandTaking = (bands: readonly Band[], result: number): Band | undefined =>
  bands.find(({ from = -Infinity, to = Infinity }) => result >= from && result <= to);

/** Whether the same band takes every result in a range. */
export function isOneBand(bands: readonly Band[], [low, high]: Range): boolean {
  const first = bands.find(({ from = -Infinity, to = Infinity }) => from <= high && to >= low);
  return first !== undefined && (first.from ?? -Infinity) <= low && (first.to ?? Infinity) >= high;
}

/** Why a band can take no result of any program, if so. */
export function whyNever(bands: readonly Band[], band: Band): string | undefined {
  const { from = -Infinity, to = Infinity } = band;
  if (from > to) return 'its start is past its end';
  // The lowest result that it takes is its own start, or just past the end of another.
  const starts = [from, ...bands.map((other) => (other.to ?? Infinity) + 1).filter(Number.isFinite)];
  return starts.some((result) => bandTaking(bands, result) === band)
    ? undefined
    : 'the bands above it take all its results';
}
