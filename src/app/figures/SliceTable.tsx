import type { VNode } from 'preact';
import { formatFigure } from '../../analysis/numbers.ts';
import type { Slice } from '../../analysis/slice.ts';
import { Scroller } from './Card.tsx';

export function SliceTable({ slice, marked }: { slice: Slice; marked?: unknown }): VNode {
  const { rows, columns, cells, details, unit, title } = slice;
  return (
    <Scroller label={title}>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{rows.label}</th>
            {columns.labels.map((label, i) => (
              <th key={i} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((figures, row) => (
            <tr key={row} class={rows.values[row] === marked ? 'marked' : undefined}>
              <th scope="row">{rows.labels[row]}</th>
              {figures.map((figure, column) => (
                <td key={column}>
                  {figure ? formatFigure(figure, {}, unit) : '—'}
                  {details && <small>{details[row]![column]}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
