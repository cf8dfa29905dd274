import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatFor, formatNumber } from '../../report/numbers.ts';
import type { Chart } from '../../report/slice.ts';
import type { Drawing, Spot } from '../../charts/frame.ts';
import { Swatch } from './Card.tsx';

const OFFSET = 10;

/** The figures at one place on a chart, beside that place. */
export function Readout({
  chart,
  drawing,
  spot,
  width,
}: {
  chart: Chart;
  drawing: Drawing;
  spot: Spot;
  width: number;
}): VNode {
  const { rows, columns, cells, details, unit, measure } = chart.slice;
  const box = drawing.boxOf(spot);
  const side =
    box.x > width / 2
      ? { right: `${width - box.x + OFFSET}px` }
      : { left: `${box.x + box.width + OFFSET}px` };
  const format = useMemo(
    () => ({ digits: formatFor(chart.slice).digits === 0 ? 0 : chart.zoomed ? 2 : 1 }),
    [chart],
  );
  const isGrid = chart.kind === 'heatmap';
  const shown = isGrid ? [spot.column] : columns.values.map((_, column) => column);
  return (
    <div class="readout" style={{ top: `${box.y}px`, ...side }}>
      <strong>
        {rows.label}: {rows.labels[spot.row]}
        {isGrid && ` · ${columns.label}: ${columns.labels[spot.column]}`}
      </strong>
      {shown.map((column) => {
        const figure = cells[spot.row]![column];
        return (
          <p key={column}>
            {drawing.colours && <Swatch colour={drawing.colours[column]} />}
            <span>
              {isGrid ? measure : columns.labels[column]}
              {details && <small>{details[spot.row]![column]}</small>}
            </span>
            <b>{figure ? formatNumber(figure, format, unit) : 'not allowed'}</b>
          </p>
        );
      })}
    </div>
  );
}
