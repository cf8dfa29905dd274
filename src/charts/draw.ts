import type { Chart } from '../report/slice.ts';
import { drawBand } from './band.ts';
import { drawBars } from './bars.ts';
import type { Canvas, Drawing } from './frame.ts';
import { drawHeatmap } from './heatmap.ts';
import { drawLines } from './lines.ts';
import { drawStack } from './stack.ts';

const DRAWERS = { lines: drawLines, stack: drawStack, bars: drawBars, band: drawBand, heatmap: drawHeatmap };

export function drawChart(chart: Chart, canvas: Canvas): Drawing {
  const { rows, cells } = chart.slice;
  const drawn = <T>(all: readonly T[]): T[] => all.slice(0, chart.drawnRows);
  const slice = {
    ...chart.slice,
    rows: { ...rows, values: drawn(rows.values), labels: drawn(rows.labels) },
    cells: drawn(cells),
  };
  return DRAWERS[chart.kind]({ ...chart, slice }, canvas);
}
