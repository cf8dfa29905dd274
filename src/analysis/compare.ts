// Puts any methods on the same ladders.
import { InputError, type Chance } from '../dice/index.ts';
import {
  changedParams,
  describeParams,
  midSentence,
  pickName,
  readParams,
  RUNGS,
  listOf,
  spellOut,
  without,
  type Input,
  type LadderEdits,
  type Method,
  type Params,
  type LadderKind,
  type Setting,
} from '../method/index.ts';
import type { Axis } from '../report/axes.ts';
import { findMethod, shortTitle, systemNamed, type MethodRef } from '../catalogue/catalogue.ts';
import { missingLadder, oddsAt, opponentSetting, rungSetting, ladderParameters } from './settings.ts';
import { measured, MEASURES, type Measure } from './measures.ts';
import { warningsIn, type Odds } from './odds.ts';
import { readOptions } from './options.ts';
import { namedAxis } from '../report/slice.ts';
import type { Grid } from './sweep.ts';

export const MAX_SERIES = 40;

export interface Series {
  readonly method: MethodRef;
  /** These win over the ladder that is held still. */
  readonly params?: Input | undefined;
  readonly label?: string | undefined;
}

export interface CompareOptions {
  /** The ladder to run along. Default `'skill'`. */
  readonly by?: string | undefined;
  /** The rungs held still. Defaults `'standard'`, `'proficient'` and `'proficient'`. */
  readonly difficulty?: string | undefined;
  readonly skill?: string | undefined;
  readonly opponent?: string | undefined;
  /** `'success'` (the default), `'critical'`, `'fumble'` or `'undecided'`. */
  readonly measure?: string | undefined;
  /** Let a system's id stand for its contest, not its main check. Default false. */
  readonly contest?: boolean | undefined;
  readonly ladders?: LadderEdits | undefined;
}

/** A series made ready: everything is set but the ladder that it runs along. */
export interface PlannedSeries {
  readonly method: Method;
  readonly label: string;
  readonly given: Params;
  readonly held: Setting;
  /** Why it cannot be shown, if so. */
  readonly absence: string | undefined;
  readonly remarks: readonly string[];
}

export interface ComparisonPlan {
  readonly by: LadderKind;
  readonly measure: Measure;
  readonly planned: readonly PlannedSeries[];
  /** "Hard difficulty". */
  readonly conditions: string;
  readonly notes: readonly string[];
}

export interface Comparison extends Grid<Odds | null> {
  /** The measure for each cell. */
  readonly figures: readonly (Chance | null)[];
  readonly notes: readonly string[];
}

function planSeries(series: Series, by: LadderKind, options: CompareOptions): PlannedSeries {
  const system =
    options.contest && typeof series.method === 'string' ? systemNamed(series.method) : undefined;
  const method = system?.contest ?? findMethod(series.method);
  // A system's settings were made for its main check, and its contest may lack some.
  const typed = readParams(findMethod(series.method), series.params);
  const suited = Object.entries(typed).filter(([name]) => name in method.parameters);
  const own = readParams(method, Object.fromEntries(suited));
  const given = without(
    own,
    ladderParameters(method[by]).filter((name) => typeof own[name] !== 'object'),
  );

  const other = by === 'skill' ? 'difficulty' : 'skill';
  const rung = by === 'skill' ? (options.difficulty ?? 'standard') : (options.skill ?? 'proficient');
  const ladder = {
    ...rungSetting(method, other, rung, options.ladders),
    ...opponentSetting(method, options.opponent ?? 'proficient', options.ladders),
  };
  const held = without(
    ladder,
    Object.keys(given).filter((name) => typeof given[name] !== 'object'),
  ) as Setting;

  const shown = {
    ...changedParams(method, given),
    ...without(
      given,
      Object.keys(given).filter((name) => !(name in ladder)),
    ),
  };
  const title = system?.title ?? shortTitle(method);
  const details = midSentence(describeParams(method, shown));
  const label = series.label?.trim() || (details ? `${title} (${details})` : title);
  const unused = Object.keys(typed).filter((name) => !(name in given));
  const hasNoContest = options.contest && !method.opponent;
  return {
    method,
    label,
    given,
    held,
    absence: hasNoContest
      ? `${title} has no opposed roll.`
      : method[by]
        ? undefined
        : missingLadder(method, by),
    remarks: [
      ...(method[other] || rung === 'standard'
        ? []
        : [`${title} has no ${other}, so that setting does not move it.`]),
      ...(unused.length > 0 ? [`In ${title}, ${listOf(unused)} played no part in this comparison.`] : []),
    ],
  };
}

export function planComparison(
  series: readonly (MethodRef | Series)[],
  options: CompareOptions,
): ComparisonPlan {
  if (!Array.isArray(series) || series.length === 0 || series.length > MAX_SERIES) {
    throw new InputError(`A comparison takes a list of 1 to ${MAX_SERIES} games or methods.`);
  }
  const by = pickName(options.by ?? 'skill', ['skill', 'difficulty'], 'ladder');
  const measure = pickName(options.measure ?? 'success', Object.keys(MEASURES) as Measure[], 'measure');
  const planned = series.map((one: MethodRef | Series) =>
    planSeries(
      typeof one === 'object' && one !== null && 'method' in one
        ? readOptions('series', one)
        : { method: one },
      by,
      options,
    ),
  );
  const present = planned.filter(({ absence }) => !absence);
  if (present.length === 0) throw new InputError(planned[0]!.absence);

  const rung = (kind: LadderKind, name: string): string =>
    spellOut(pickName<string>(name, RUNGS[kind], 'rung'));
  const held =
    by === 'skill'
      ? `${rung('difficulty', options.difficulty ?? 'standard')} difficulty`
      : `${rung('skill', options.skill ?? 'proficient')} skill`;
  const against = present.some(({ method }) => method.opponent)
    ? `, against ${rung('skill', options.opponent ?? 'proficient').toLowerCase()} opposition`
    : '';
  const noOpponent =
    options.opponent && options.opponent !== 'proficient' && !against
      ? ['The opponent played no part, since no series is a contest.']
      : [];
  const notes = [
    ...noOpponent,
    ...planned.map(({ absence, remarks }) => absence ?? remarks).flat(),
    'What each rung means in each game is a judgement, which you can edit.',
  ];
  return {
    by,
    measure,
    planned,
    conditions: held + against,
    notes: [...new Set(notes)],
  };
}

export function comparePlanned(
  { by, measure, planned, notes }: ComparisonPlan,
  ladders?: LadderEdits,
): Comparison {
  const axes: Axis[] = [
    namedAxis(
      'series',
      'Series',
      planned.map(({ label }) => label),
    ),
    { name: by, label: spellOut(by), values: RUNGS[by], labels: RUNGS[by].map(spellOut) },
  ];
  const rows = planned.map(({ method, given, held, absence }) =>
    RUNGS[by].map((rung) =>
      absence ? null : oddsAt(method, given, held, rungSetting(method, by, rung, ladders)),
    ),
  );
  const gaps = planned.flatMap(({ label, absence }, i) =>
    !absence && rows[i]!.includes(null) ? [`${label} allows no such roll on some rungs.`] : [],
  );
  const figures = rows.flatMap((row, i) =>
    row.map((odds) => odds && measured(planned[i]!.method, odds, measure)),
  );
  return { axes, cells: rows.flat(), figures, notes: [...warningsIn(rows.flat()), ...gaps, ...notes] };
}

export function compare(series: readonly (MethodRef | Series)[], options: CompareOptions = {}): Comparison {
  return comparePlanned(planComparison(series, options), options.ladders);
}
