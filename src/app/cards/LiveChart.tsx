import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Chart } from '../../report/slice.ts';
import { drawChart } from '../../charts/draw.ts';
import type { Box, Spot } from '../../charts/frame.ts';
import { palette } from '../theme.ts';
import { useWidth } from '../use-width.ts';
import { Readout } from './Readout.tsx';

export interface LiveChartProps {
  readonly chart: Chart;
  readonly height?: number | undefined;
  /** The values that the rest of the view shows, by axis name. */
  readonly marked?: Readonly<Record<string, unknown>> | undefined;
  readonly onPick?: ((spot: Spot, chart: Chart) => void) | undefined;
}

const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const placed = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** A chart that can be read and picked from by pointer or by keyboard. */
export function LiveChart({ chart, height, marked = {}, onPick }: LiveChartProps): VNode {
  const [frame, width] = useWidth();
  const holder = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Spot>();
  const { rows, columns, cells, title } = chart.slice;
  const isGrid = chart.kind === 'heatmap';

  const drawing = useMemo(
    () => (width ? drawChart(chart, { width, height, palette: palette.value, document }) : undefined),
    [chart, width, height, palette.value],
  );
  useLayoutEffect(() => holder.current!.replaceChildren(drawing?.svg ?? ''), [drawing]);

  const exists = (spot?: Spot): spot is Spot =>
    spot !== undefined &&
    spot.row < (chart.drawnRows ?? Infinity) &&
    cells[spot.row]?.[spot.column] !== undefined;
  const marker = {
    row: rows.values.indexOf(marked[rows.name] as never),
    column: isGrid ? columns.values.indexOf(marked[columns.name] as never) : 0,
  };
  const spotUnder = ({ clientX, clientY }: MouseEvent): Spot | undefined => {
    const { left, top } = frame.current!.getBoundingClientRect();
    return drawing?.spotAt(clientX - left, clientY - top);
  };
  const pick = (spot?: Spot): void => {
    setPointed(spot);
    if (exists(spot) && cells[spot.row]![spot.column]) onPick?.(spot, chart);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') return pick(pointed);
    if (event.key === 'Escape') return setPointed(undefined);
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const from = pointed ?? (exists(marker) ? marker : { row: 0, column: 0 });
    const to = isGrid
      ? { row: from.row + down, column: from.column + across }
      : { row: from.row + across, column: 0 };
    setPointed(pointed && exists(to) ? to : from);
  };

  return (
    <div
      ref={frame}
      class={`figure ${chart.kind} ${onPick ? 'pickable' : ''}`}
      role="application"
      aria-label={`${title}. Arrow keys read the figures${onPick ? ', and Enter picks one' : ''}.`}
      tabIndex={0}
      onPointerMove={(event) => setPointed(spotUnder(event))}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      onClick={(event) => pick(spotUnder(event))}
      onBlur={() => setPointed(undefined)}
      onKeyDown={onKeyDown}
    >
      <div ref={holder} aria-hidden="true" />
      {drawing && exists(marker) && <div class="marker" style={placed(drawing.boxOf(marker))} />}
      {drawing && exists(pointed) && <div class="cursor" style={placed(drawing.boxOf(pointed))} />}
      <div aria-live="polite">
        {drawing && exists(pointed) && (
          <Readout chart={chart} drawing={drawing} spot={pointed} width={width} />
        )}
      </div>
    </div>
  );
}
