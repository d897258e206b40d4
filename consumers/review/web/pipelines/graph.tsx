import type { VNode } from 'preact';
import { useWorkbench } from '../workbench';
import { layOut, type DrawnChain, type GraphEdge, type GraphNode } from './layout';

const NODE_HEIGHT = 28;
const ROW_HEIGHT = 42;
const GAP = 44;
/** A generous mean for the 12-pixel type, since text cannot be measured before it is drawn. */
const LETTER_WIDTH = 7;
const [PADDING, QUALITY_WIDTH] = [10, 50];

interface GraphProps {
  chains: DrawnChain[];
  label: string;
  /** Qualities to show at components, by name. */
  qualities?: Map<string, number>;
}

export function Graph({ chains, label, qualities }: GraphProps): VNode {
  const { percent } = useWorkbench();
  const { nodes, edges, rows } = layOut(chains);
  const qualityOf = (node: GraphNode): number | undefined => (node.isGoal ? node.quality : qualities?.get(node.text));
  const widths: number[] = [];
  for (const node of nodes) {
    const needed = node.text.length * LETTER_WIDTH + 2 * PADDING + (qualityOf(node) === undefined ? 0 : QUALITY_WIDTH);
    widths[node.column] = Math.max(widths[node.column] ?? 0, needed);
  }
  const leftOf = (column: number): number => widths.slice(0, column).reduce((sum, each) => sum + each + GAP, 1);
  const [width, height] = [leftOf(widths.length) - GAP + 1, (rows + 1) * ROW_HEIGHT];
  const middleOf = ({ level }: GraphNode): number => (level * rows + 0.5) * ROW_HEIGHT;

  const curveOf = ({ from, to }: GraphEdge): string => {
    const [x0, y0, x1, y1] = [leftOf(from.column + 1) - GAP, middleOf(from), leftOf(to.column), middleOf(to)];
    const bend = (xa: number, ya: number, xb: number, yb: number): string =>
      `C${(xa + xb) / 2} ${ya} ${(xa + xb) / 2} ${yb} ${xb} ${yb}`;
    // An edge that skips columns passes between their nodes, or it would seem to run through one.
    const skipped = nodes.filter(({ column }) => from.column < column && column < to.column).map(middleOf);
    if (!skipped.length) return `M${x0} ${y0}${bend(x0, y0, x1, y1)}`;
    const lanes = skipped.flatMap((y) => [y - ROW_HEIGHT / 2, y + ROW_HEIGHT / 2]);
    const free = [y0, y1, ...lanes].filter((lane) => skipped.every((y) => Math.abs(y - lane) > NODE_HEIGHT / 2 + 2));
    const lane = free.reduce((a, b) => (Math.abs(2 * b - y0 - y1) < Math.abs(2 * a - y0 - y1) ? b : a));
    return `M${x0} ${y0}${bend(x0, y0, x0 + GAP, lane)}H${x1 - GAP}${bend(x1 - GAP, lane, x1, y1)}`;
  };
  return (
    <svg
      class="graph"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${width} ${height}`}
      style={{ maxWidth: `${width * 1.15}px` }}
    >
      {edges
        .toSorted((a, b) => Number(a.routed) - Number(b.routed))
        .map((edge, index) => (
          <path key={index} class={edge.routed ? 'routed' : undefined} d={curveOf(edge)} />
        ))}
      {nodes.map((node, index) => {
        const quality = qualityOf(node);
        const kind = node.isGoal ? 'goal' : node.routed ? 'routed' : undefined;
        return (
          <g key={index} class={kind} transform={`translate(${leftOf(node.column)} ${middleOf(node)})`}>
            <rect
              y={-NODE_HEIGHT / 2}
              width={widths[node.column]}
              height={NODE_HEIGHT}
              rx={node.isGoal ? NODE_HEIGHT / 2 : 6}
            />
            <text x={PADDING}>{node.text}</text>
            {quality !== undefined && (
              <text class="quality" x={widths[node.column]! - PADDING}>
                {percent(quality)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
