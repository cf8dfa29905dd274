import { rectY } from '@observablehq/plot';
import { min, pairs } from 'd3';
import type { Chart } from '../analysis/slice.ts';
import { plotAlongRows, pointsOf, type Canvas, type Drawing } from './frame.ts';

/** One column of figures over numbered rows. */
export function drawBars(chart: Chart, canvas: Canvas): Drawing {
  const points = pointsOf(chart.slice, 0);
  const reach = 0.42 * (min(pairs(points, (a, b) => b.x - a.x)) ?? 1);
  const fill = canvas.palette.tone(0.55);
  const bars = rectY(points, { x1: ({ x }) => x - reach, x2: ({ x }) => x + reach, y: 'y', fill });
  return { ...plotAlongRows(chart, canvas, [bars]), colours: [fill] };
}
