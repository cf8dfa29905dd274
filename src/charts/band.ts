import { areaY, line } from '@observablehq/plot';
import { interpolateLab } from 'd3';
import type { Chart } from '../report/slice.ts';
import { plotAlongRows, pointsOf, type Canvas, type Drawing } from './frame.ts';
import { swatches } from './marks.ts';

/** A line inside the range that surrounds it. */
export function drawBand(chart: Chart, canvas: Canvas): Drawing {
  const { slice } = chart;
  const { palette } = canvas;
  const [middle, low, high, reference] = slice.columns.labels.map((_, column) => pointsOf(slice, column));
  const stroke = palette.series[0]!;
  const fill = interpolateLab(palette.paper, stroke)(0.2);
  const [name, , , ...rest] = slice.columns.labels;
  const legend = swatches(
    [name!, chart.bandLabel ?? '', ...rest],
    [stroke, fill, palette.series[1]!],
    canvas.width,
    palette.ink,
  );

  const marks = [
    areaY(low!, { x: 'x', y1: 'y', y2: high!.map(({ y }) => y), fill }),
    reference && line(reference, { x: 'x', y: 'y', stroke: palette.series[1]!, strokeDasharray: '6 4' }),
    line(middle!, { x: 'x', y: 'y', stroke, strokeWidth: 2.25 }),
    legend.mark,
  ];
  return {
    ...plotAlongRows(chart, canvas, marks, { top: legend.height }),
    colours: [stroke, fill, fill, palette.series[1]!],
  };
}
