import { graphlib, layout } from '@dagrejs/dagre';
import { curveBasis, line } from 'd3';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LINE_HEIGHT, widest, wrap } from '../../../charts/text.ts';
import type { FlowBox, FlowDiagram } from '../../../questions/scene/report/diagram.ts';
import { Scroller } from '../../cards/Scroller.tsx';
import { useWidth } from '../../use-width.ts';

const PADDING = 9;
/** Drawn any smaller it could not be read, so it scrolls instead. */
const MIN_SCALE = 0.72;
/** More than this would be a tangle, and slow to lay out. */
const MAX_ARROWS = 120;

interface Corner {
  readonly x: number;
  readonly y: number;
}

interface Placed extends Corner {
  readonly width: number;
  readonly height: number;
  readonly text: readonly string[];
  readonly points: readonly Corner[];
}

const path = line<Corner>()
  .x(({ x }) => x)
  .y(({ y }) => y)
  .curve(curveBasis);

const sized = (
  text: readonly string[],
  padding: number,
  points = 0,
): Pick<Placed, 'text' | 'width' | 'height'> => ({
  text,
  width: widest(text) * 1.04 + 2 * (padding + points),
  height: text.length * LINE_HEIGHT + 2 * padding,
});

function laidOut(
  { boxes, arrows }: FlowDiagram,
  isNarrow: boolean,
): { width: number; height: number; boxes: Placed[]; arrows: Placed[] } {
  const graph = new graphlib.Graph({ multigraph: true }).setGraph({
    nodesep: isNarrow ? 12 : 28,
    edgesep: 8,
    ranksep: 22,
    marginx: 6,
    marginy: 6,
  });
  const [boxRoom, labelRoom] = isNarrow ? [130, 84] : [230, 130];
  for (const { id, kind, name, lines } of boxes)
    graph.setNode(
      String(id),
      sized(
        [wrap(name, boxRoom, 1)[0] ?? '', ...lines.flatMap((text) => wrap(text, boxRoom, 3))],
        PADDING,
        kind === 'choice' ? PADDING : 0,
      ),
    );
  for (const [i, { from, to, lines, chance }] of arrows.entries()) {
    const text = [
      ...(chance ? [chance] : []),
      ...lines.flatMap((one) => one.split(/(?<=[:,]) /)).flatMap((part) => wrap(part, labelRoom, 3)),
    ];
    const label = text.length > 0 ? sized(text, 2) : { text, width: 0, height: 0 };
    graph.setEdge(
      String(from),
      String(to),
      { ...label, labelpos: 'c', weight: to === from + 1 ? 4 : 1 },
      String(i),
    );
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width,
    height,
    boxes: boxes.map(({ id }) => graph.node(String(id)) as Placed),
    arrows: arrows.map(({ from, to }, i) => graph.edge(String(from), String(to), String(i)) as Placed),
  };
}

/** The library's own line for an arrow that comes back to its box does not touch that box. */
function loopBeside(box: Placed, label: Placed): Corner[] {
  const edge = box.x + box.width / 2;
  const rise = box.height / 4;
  return [
    { x: edge, y: box.y - rise },
    { x: label.x, y: box.y - 2.2 * rise },
    { x: label.x, y: box.y + 2.2 * rise },
    { x: edge, y: box.y + rise },
  ];
}

function Lines({ at: { x, y, text } }: { at: Placed }): VNode {
  return (
    <text x={x} y={y - (text.length * LINE_HEIGHT) / 2 - 3}>
      {text.map((words, i) => (
        <tspan key={i} x={x} dy={LINE_HEIGHT}>
          {words}
        </tspan>
      ))}
    </text>
  );
}

const frameOf = ({ x, y, width, height }: Placed): Record<string, number> => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** A choice has pointed ends, and an ending round ones. */
function Outline({ kind, at }: { kind: FlowBox['kind']; at: Placed }): VNode {
  if (kind !== 'choice') return <rect {...frameOf(at)} rx={kind === 'win' || kind === 'lose' ? 18 : 8} />;
  const [x, y] = [at.width / 2, at.height / 2];
  const corners = [
    [-x, 0],
    [PADDING - x, -y],
    [x - PADDING, -y],
    [x, 0],
    [x - PADDING, y],
    [PADDING - x, y],
  ];
  return <polygon points={corners.map(([right, down]) => `${at.x + right!},${at.y + down!}`).join(' ')} />;
}

interface Props {
  readonly diagram: FlowDiagram;
  readonly onPick: (step: number) => void;
}

/** The steps and endings, with the chance of each way out of a step. */
export function Diagram(props: Props): VNode {
  return props.diagram.arrows.length > MAX_ARROWS ? (
    <p class="empty">This scene has too many ways through it to draw.</p>
  ) : (
    <Drawing {...props} />
  );
}

function Drawing({ diagram, onPick }: Props): VNode {
  const [frame, room] = useWidth();
  const isNarrow = room < 420;
  const placed = useMemo(() => laidOut(diagram, isNarrow), [diagram, isNarrow]);
  const scale = Math.min(1, Math.max(MIN_SCALE, room / placed.width));
  const indexOf = (id: number): number => diagram.boxes.findIndex((box) => box.id === id);
  const nameOf = (id: number): string => diagram.boxes[indexOf(id)]!.name;
  const described = diagram.arrows
    .map(({ from, to, lines, chance }) =>
      [`${nameOf(from)} to ${nameOf(to)}`, ...lines, chance].filter(Boolean).join(', '),
    )
    .join('. ');
  return (
    <div ref={frame}>
      <Scroller label="The flow of the scene">
        <svg
          class="flow"
          role="img"
          aria-label={described}
          viewBox={`0 0 ${placed.width} ${placed.height}`}
          width={Math.floor(placed.width * scale)}
        >
          <marker
            id="arrowhead"
            viewBox="0 0 10 10"
            refX="9"
            refY="5"
            markerUnits="userSpaceOnUse"
            markerWidth="11"
            markerHeight="11"
            orient="auto"
          >
            <path d="M0 0L10 5L0 10z" />
          </marker>
          {diagram.arrows.map(({ from, to, share, isPassing }, i) => (
            <path
              key={i}
              class={isPassing || share === 0 ? 'arrow untaken' : 'arrow'}
              d={path(
                from === to
                  ? loopBeside(placed.boxes[indexOf(from)]!, placed.arrows[i]!)
                  : placed.arrows[i]!.points,
              )!}
              stroke-width={1 + 2.5 * share}
              marker-end="url(#arrowhead)"
            />
          ))}
          {placed.arrows.map(
            (label, i) =>
              label.text.length > 0 && (
                <g key={i} class={diagram.arrows[i]!.chance ? 'label' : 'label plain'}>
                  <rect {...frameOf(label)} rx="4" />
                  <Lines at={label} />
                </g>
              ),
          )}
          {diagram.boxes.map(({ id, kind }, i) => (
            <g key={id} class={id >= 0 ? `step is-${kind}` : kind} onClick={() => id >= 0 && onPick(id)}>
              <Outline kind={kind} at={placed.boxes[i]!} />
              <Lines at={placed.boxes[i]!} />
            </g>
          ))}
        </svg>
      </Scroller>
    </div>
  );
}
