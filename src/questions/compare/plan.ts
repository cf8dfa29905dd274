// Puts any methods on the same ladders.
import { measured, type Measure } from '../../analysis/measures.ts';
import { warningsIn, type Odds } from '../../analysis/odds.ts';
import { oddsAt } from '../../analysis/settings.ts';
import type { Grid } from '../../analysis/sweep.ts';
import { findMethod, shortTitle, systemNamed } from '../../catalogue/catalogue.ts';
import { ladderParameters, missingLadder, opponentSetting, rungSetting } from '../../catalogue/ladders.ts';
import { InputError, type Chance, type Phrase } from '../../dice/index.ts';
import {
  changedParams,
  describeParams,
  listOf,
  midSentence,
  phrase,
  readParams,
  RUNGS,
  spellOut,
  without,
  type LadderEdits,
  type LadderKind,
  type Method,
  type Params,
  type Setting,
} from '../../method/index.ts';
import { namedAxis, type Axis } from '../../report/axes.ts';
import type { Chart } from '../../report/slice.ts';
import type { CompareRequest, Series } from './question.ts';

/** A series made ready: everything is set but the ladder that it runs along. */
export interface PlannedSeries {
  readonly method: Method;
  readonly label: string;
  readonly given: Params;
  readonly held: Setting;
  /** Why it cannot be shown, if so. */
  readonly absence: Phrase | undefined;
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
  /** The layout's own figures, where it is not the overlay. */
  readonly charts?: readonly Chart[];
}

function planSeries(series: Series, options: CompareRequest): PlannedSeries {
  const { by } = options;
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
  const rung = options[other];
  const ladder = {
    ...rungSetting(method, other, rung, options.ladders),
    ...opponentSetting(method, options.opponent, options.ladders),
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
      ? phrase`${title} has no opposed roll.`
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

export function planComparison(request: CompareRequest): ComparisonPlan {
  const { by, measure } = request;
  const planned = request.series.map((one) => planSeries(one, request));
  const present = planned.filter(({ absence }) => !absence);
  if (present.length === 0) throw new InputError(planned[0]!.absence!);

  const held =
    by === 'skill' ? `${spellOut(request.difficulty)} difficulty` : `${spellOut(request.skill)} skill`;
  const against = present.some(({ method }) => method.opponent)
    ? `, against ${request.opponent} opposition`
    : '';
  const notes = [
    ...planned.map(({ absence, remarks }) => absence?.page ?? remarks).flat(),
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
