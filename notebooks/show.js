import { figure, formatFigure } from 'oddsmith';

export const percent = (chance) => formatFigure(chance).replace('.0%', '%');

/** Draws a chart to fit the page, in its theme. */
export function show(chart, width, dark, title = chart.slice.title) {
  return figure(
    { ...chart, slice: { ...chart.slice, title } },
    { width: `${Math.max(width, 200) / 96}in`, palette: dark ? 'dark' : 'light' },
  );
}

/** One chart with a line for each of several one-line charts that share their rows. */
export function together(named, subtitle) {
  const [labels, slices] = [Object.keys(named), Object.values(named).map(({ slice }) => slice)];
  const columns = { name: 'series', label: '', values: labels, labels };
  const cells = slices[0].cells.map((_, row) => slices.map((slice) => slice.cells[row][0]));
  return { kind: 'lines', slice: { ...slices[0], subtitle, columns, cells } };
}
