import { fromChance, InputError, toChance } from '../dice/index.ts';
import { capitalise, midSentence, pickName, readWhole, RUNGS } from '../method/index.ts';
import { parameterAxis } from '../report/axes.ts';
import type { MethodRef } from '../catalogue/catalogue.ts';
import {
  comparePlanned,
  planComparison,
  type CompareOptions,
  type PlannedSeries,
  type ComparisonPlan,
  type Series,
} from './compare.ts';
import { oddsAt, rungSetting, ladderRange, settingLabel, usualSettings } from './settings.ts';
import { measured, MEASURES } from './measures.ts';
import { rulesFor } from './odds.ts';
import { byCell, namedAxis, paramsIn, transposed, type Chart, type Slice } from '../report/slice.ts';

const LAYOUTS = ['overlay', 'side-by-side', 'difference'] as const;

export interface LayoutOptions extends CompareOptions {
  /** Default `'overlay'`. */
  readonly layout?: string | undefined;
  /** For `'difference'`: which series the others are measured from, counted from 1. Default 1. */
  readonly baseline?: number | string | undefined;
}

function measureLabel({ measure, planned }: ComparisonPlan): string {
  const allContests = planned.every(({ method, absence }) => absence ?? method.opponent);
  return measure === 'success' && allContests ? 'Chance of winning' : MEASURES[measure];
}

function overlay(plan: ComparisonPlan, { ladders }: LayoutOptions): Slice {
  const { axes, cells, figures, notes } = comparePlanned(plan, ladders);
  const place = ({ method, held }: PlannedSeries, rung: string): string =>
    [rungSetting(method, plan.by, rung, ladders), held]
      .map((setting) => midSentence(settingLabel(method, setting)))
      .filter(Boolean)
      .join(', ');
  return transposed({
    title: `${measureLabel(plan)} by ${plan.by}`,
    subtitle: plan.conditions,
    measure: measureLabel(plan),
    unit: 'chance',
    ...byCell({ axes, cells: figures }, (figure) => figure),
    details: plan.planned.map((one) =>
      RUNGS[plan.by].map((rung) => (one.absence ? '' : capitalise(place(one, rung)))),
    ),
    notes,
    rules: plan.planned.flatMap(({ method, label }, i) => {
      const own = paramsIn(cells.slice(i * RUNGS[plan.by].length, (i + 1) * RUNGS[plan.by].length));
      return rulesFor(method, own).map((rule, n) => (n ? rule : { ...rule, text: `${label}: ${rule.text}` }));
    }),
  });
}

function difference(plan: ComparisonPlan, options: LayoutOptions): Slice {
  const slice = overlay(plan, options);
  const baseline = readWhole('baseline', options.baseline ?? 1, 1, plan.planned.length) - 1;
  const { label, absence } = plan.planned[baseline]!;
  if (absence) throw new InputError(`${absence} Choose another baseline.`);
  return {
    ...slice,
    title: `${slice.measure}, compared with ${label}`,
    measure: 'Gap, in percentage points',
    unit: 'gap',
    cells: slice.cells.map((row) =>
      row.map((figure) =>
        figure && row[baseline] ? toChance(fromChance(figure).minus(fromChance(row[baseline]))) : null,
      ),
    ),
  };
}

/** One series along its own parameter, not the ladder. */
function onItsOwnAxis(
  plan: ComparisonPlan,
  { method, label, given, held }: PlannedSeries,
  { ladders }: LayoutOptions,
): Slice {
  const range = ladderRange(method, plan.by);
  const [name] = range.names as [string];
  const isOneNumber = range.names.length === 1 && method.parameters[name]!.type === 'integer';
  const settings = isOneNumber
    ? usualSettings(method, range)
    : RUNGS[plan.by].map((rung) => rungSetting(method, plan.by, rung, ladders));
  return {
    title: label,
    subtitle: settingLabel(method, held),
    measure: measureLabel(plan),
    unit: 'chance',
    rows: isOneNumber
      ? parameterAxis(
          method,
          name,
          settings.map((setting) => setting[name]!),
        )
      : namedAxis(
          name,
          capitalise(plan.by),
          settings.map((setting) => settingLabel(method, setting)),
        ),
    columns: namedAxis('measure', '', [measureLabel(plan)]),
    cells: settings
      .map((setting) => oddsAt(method, given, held, setting))
      .map((odds) => [odds && measured(method, odds, plan.measure)]),
  };
}

export function comparisonCharts(
  series: readonly (MethodRef | Series)[],
  options: LayoutOptions = {},
): Chart[] {
  const plan = planComparison(series, options);
  const layout = pickName(options.layout ?? 'overlay', LAYOUTS, 'layout');
  const zoomed = plan.measure === 'critical' || plan.measure === 'fumble';
  if (layout !== 'side-by-side')
    return [{ kind: 'lines', zoomed, slice: (layout === 'overlay' ? overlay : difference)(plan, options) }];
  const absences = plan.planned.flatMap(({ absence }) => absence ?? []);
  return plan.planned
    .filter(({ absence }) => !absence)
    .map((one, i) => ({
      kind: 'lines',
      zoomed,
      slice: { ...onItsOwnAxis(plan, one, options), notes: i === 0 ? absences : [] },
    }));
}
