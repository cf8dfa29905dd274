import type { VNode } from 'preact';
import type { MethodRef } from '../../../catalogue/catalogue.ts';
import { amountsOf, meanLabel } from '../../../analysis/amounts.ts';
import { sweepable } from '../../../analysis/usual-values.ts';
import { usualRange, without, type Method, type Params } from '../../../method/index.ts';
import { MAX_HEATMAP_VALUES } from '../../../questions/odds/question.ts';
import type { Study } from '../../../study/study.ts';
import { useReport } from '../../answers.ts';
import { ChartCard } from '../../cards/ChartCard.tsx';
import { Segments, Select, Toggle, type Choice } from '../../controls/inputs.tsx';
import { editor } from '../../state.ts';

/** The roll on show. */
interface ShownRoll {
  readonly method: MethodRef;
  readonly params: Params;
}

interface Props {
  readonly method: Method;
  readonly asked: ShownRoll;
  readonly section: Study['odds'];
  readonly onPick: (picked: Params) => void;
}

const edit = editor('odds');

const optionsOf = (method: Method, names: readonly string[]): Choice<string>[] =>
  names.map((name) => [name, method.parameters[name]!.label]);

const oneOf = (names: readonly string[], wanted: string | undefined): string | undefined =>
  names.find((name) => name === wanted) ?? names[0];

/** Leaves out the swept values that do not stretch their axis, so that moving them redraws nothing. */
function heldStill(method: Method, asked: ShownRoll, swept: readonly string[]): ShownRoll {
  const inRange = swept.filter((name) => {
    const parameter = method.parameters[name]!;
    const value = asked.params[name];
    if (parameter.type !== 'integer' || typeof value !== 'number') return true;
    const [low, high] = usualRange(parameter);
    return value >= low && value <= high;
  });
  return { method: asked.method, params: without(asked.params, inRange) };
}

const currentValues = (method: Method, { params }: ShownRoll): Params =>
  Object.fromEntries(
    Object.entries(method.parameters).map(([name, parameter]) => [name, params[name] ?? parameter.default]),
  );

export function CurveCard({ method, asked, section, onPick }: Props): VNode | null {
  const names = sweepable(method);
  const along = oneOf(names, section.along);
  const hasLines = method.difficulty !== undefined && method.difficulty.parameter !== along;
  const amounts = amountsOf(method);
  const amount = amounts.find((name) => name === section.amount);
  const chart = useReport(
    'curve',
    along
      ? { ...heldStill(method, asked, [along]), along, amount, curve: hasLines ? section.curve : undefined }
      : undefined,
  );
  if (!along) return null;
  return (
    <ChartCard
      chart={chart}
      size="half"
      height={innerWidth < 600 ? 280 : 400}
      marked={currentValues(method, asked)}
      onPick={({ row }, { slice }) => onPick({ [slice.rows.name]: slice.rows.values[row] })}
    >
      <Select
        layout="inline"
        label="Along"
        value={along}
        options={optionsOf(method, names)}
        onChange={(name) => edit({ along: name })}
      />
      {amounts.length > 0 && (
        <Select
          layout="inline"
          label="Show"
          value={amount}
          options={[
            [undefined, 'Chances'],
            ...amounts.map((name): Choice<string> => [name, meanLabel([name])]),
          ]}
          onChange={(name) => edit({ amount: name })}
        />
      )}
      {hasLines && (
        <Segments
          label="Curves"
          value={section.curve}
          options={[
            ['outcomes', amount ? 'One curve' : 'Outcomes'],
            ['difficulties', 'Difficulties'],
          ]}
          onChange={(curve) => edit({ curve })}
        />
      )}
    </ChartCard>
  );
}

export function HeatmapCard({ method, asked, section, onPick }: Props): VNode | null {
  const names = sweepable(method);
  const rows = oneOf(names, section.rows);
  const others = names.filter((name) => name !== rows);
  const columns = oneOf(others, section.columns);
  const most = section.everyValue
    ? { maxRows: MAX_HEATMAP_VALUES, maxColumns: MAX_HEATMAP_VALUES }
    : { maxRows: 14, maxColumns: innerWidth < 600 ? 10 : 14 };
  const question =
    rows && columns ? { ...heldStill(method, asked, [rows, columns]), rows, columns, ...most } : undefined;
  const chart = useReport('heatmap', question);
  if (!question) return null;
  return (
    <ChartCard
      chart={chart}
      size="half"
      height={330}
      marked={currentValues(method, asked)}
      onPick={({ row, column }, { slice }) =>
        onPick({
          [slice.rows.name]: slice.rows.values[row],
          [slice.columns.name]: slice.columns.values[column],
        })
      }
    >
      <Select
        layout="inline"
        label="Rows"
        value={rows}
        options={optionsOf(method, names)}
        onChange={(name) => edit({ rows: name })}
      />
      <Select
        layout="inline"
        label="Columns"
        value={columns}
        options={optionsOf(method, others)}
        onChange={(name) => edit({ columns: name })}
      />
      <Toggle
        label="Every value"
        value={section.everyValue}
        onChange={(everyValue) => edit({ everyValue })}
      />
    </ChartCard>
  );
}
