import { areaY, barY } from '@observablehq/plot';
import type { Chart } from '../report/slice.ts';
import { plotAlongRows, pointsOf, type Canvas, type Drawing } from './frame.ts';
import { swatches } from './marks.ts';

/** Outcomes piled up to 100%, the best at the bottom, so that the top of the successes is the chance of success. */
export function drawStack(chart: Chart, canvas: Canvas): Drawing {
  const { slice } = chart;
  const { palette } = canvas;
  const colours = slice.columns.labels.map((_, i) => palette.tone(slice.columns.tones?.[i] ?? 0));
  const legend = swatches(slice.columns.labels, colours, canvas.width, palette.ink);
  const floor = slice.cells.map(() => 0);

  const layers = colours.map((fill, column) => {
    const points = pointsOf(slice, column).map(({ row, x, y }) => ({
      x,
      y1: floor[row]!,
      y2: (floor[row]! += y),
    }));
    const options = { x: 'x', y1: 'y1', y2: 'y2', fill, stroke: palette.paper, strokeWidth: 0.5 };
    return slice.rows.spacing ? areaY(points, options) : barY(points, options);
  });
  return {
    ...plotAlongRows(chart, canvas, [...layers, legend.mark], { top: legend.height, banded: true }),
    colours,
  };
}
