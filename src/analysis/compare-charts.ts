import { fromChance, InputError, toChance } from '../dice/index.ts';
import { capitalise, midSentence, pickName, readWhole, RUNGS } from '../method/index.ts';
import { parameterAxis } from './axes.ts';
import type { MethodRef } from './catalogue.ts';
import {
  compareField,
  fieldOf,
  type CompareOptions,
  type Contender,
  type Field,
  type Series,
} from './compare.ts';
import { oddsAt, rungSetting, scaleDial, settingLabel, usualSettings } from './dials.ts';
import { measured, MEASURES } from './measures.ts';
import { rulesFor } from './odds.ts';
import { byCell, namedAxis, paramsIn, transposed, type Chart, type Slice } from './slice.ts';

const LAYOUTS = ['overlay', 'side-by-side', 'difference'] as const;

export interface LayoutOptions extends CompareOptions {
  /** Default `'overlay'`. */
  readonly layout?: string | undefined;
  /** For `'difference'`: which series the others are measured from, counted from 1. Default 1. */
  readonly baseline?: number | string | undefined;
}

function measureLabel({ measure, contenders }: Field): string {
  const allContests = contenders.every(({ method, absence }) => absence ?? method.opponent);
  return measure === 'success' && allContests ? 'Chance of winning' : MEASURES[measure];
}

function overlay(field: Field, { ladders }: LayoutOptions): Slice {
  const { axes, cells, figures, notes } = compareField(field, ladders);
  const place = ({ method, held }: Contender, rung: string): string =>
    [rungSetting(method, field.by, rung, ladders), held]
      .map((setting) => midSentence(settingLabel(method, setting)))
      .filter(Boolean)
      .join(', ');
  return transposed({
    title: `${measureLabel(field)} by ${field.by}`,
    subtitle: field.conditions,
    measure: measureLabel(field),
    unit: 'chance',
    ...byCell({ axes, cells: figures }, (figure) => figure),
    details: field.contenders.map((one) =>
      RUNGS[field.by].map((rung) => (one.absence ? '' : capitalise(place(one, rung)))),
    ),
    notes,
    rules: field.contenders.flatMap(({ method, label }, i) => {
      const own = paramsIn(cells.slice(i * RUNGS[field.by].length, (i + 1) * RUNGS[field.by].length));
      return rulesFor(method, own).map((rule, n) => (n ? rule : { ...rule, text: `${label}: ${rule.text}` }));
    }),
  });
}

function difference(field: Field, options: LayoutOptions): Slice {
  const slice = overlay(field, options);
  const baseline = readWhole('baseline', options.baseline ?? 1, 1, field.contenders.length) - 1;
  const { label, absence } = field.contenders[baseline]!;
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
  field: Field,
  { method, label, given, held }: Contender,
  { ladders }: LayoutOptions,
): Slice {
  const dial = scaleDial(method, field.by);
  const [name] = dial.names as [string];
  const isOneNumber = dial.names.length === 1 && method.parameters[name]!.type === 'integer';
  const settings = isOneNumber
    ? usualSettings(method, dial)
    : RUNGS[field.by].map((rung) => rungSetting(method, field.by, rung, ladders));
  return {
    title: label,
    subtitle: settingLabel(method, held),
    measure: measureLabel(field),
    unit: 'chance',
    rows: isOneNumber
      ? parameterAxis(
          method,
          name,
          settings.map((setting) => setting[name]!),
        )
      : namedAxis(
          name,
          capitalise(field.by),
          settings.map((setting) => settingLabel(method, setting)),
        ),
    columns: namedAxis('measure', '', [measureLabel(field)]),
    cells: settings
      .map((setting) => oddsAt(method, given, held, setting))
      .map((odds) => [odds && measured(method, odds, field.measure)]),
  };
}

export function comparisonCharts(
  series: readonly (MethodRef | Series)[],
  options: LayoutOptions = {},
): Chart[] {
  const field = fieldOf(series, options);
  const layout = pickName(options.layout ?? 'overlay', LAYOUTS, 'layout');
  const zoomed = field.measure === 'critical' || field.measure === 'fumble';
  if (layout !== 'side-by-side')
    return [{ kind: 'lines', zoomed, slice: (layout === 'overlay' ? overlay : difference)(field, options) }];
  const absences = field.contenders.flatMap(({ absence }) => absence ?? []);
  return field.contenders
    .filter(({ absence }) => !absence)
    .map((contender, i) => ({
      kind: 'lines',
      zoomed,
      slice: { ...onItsOwnAxis(field, contender, options), notes: i === 0 ? absences : [] },
    }));
}
