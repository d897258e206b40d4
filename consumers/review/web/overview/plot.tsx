import type { ComponentChildren, VNode } from 'preact';

const [WIDTH, HEIGHT] = [400, 190];
export const AREA = { left: 48, right: WIDTH - 18, top: 10, bottom: HEIGHT - 24 };

/** From a share of an axis to a coordinate. */
export const xAt = (share: number): number => AREA.left + share * (AREA.right - AREA.left);
export const yAt = (share: number): number => AREA.bottom - share * (AREA.bottom - AREA.top);

/** The least round number that reaches this one and whose half is round too. */
export function axisEndFor(highest: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(highest, 2)));
  return magnitude * ([1, 2, 4, 6, 8].find((step) => step * magnitude >= Math.max(highest, 2)) ?? 10);
}

interface PlotProps {
  label: string;
  /** Shares of the axis, with their texts. */
  xTicks: [number, string][];
  yText(share: number): string;
  legend: { tone: string; text: string }[];
  children: ComponentChildren;
}

/** The axes, grid and legend around a chart's marks. */
export function Plot({ label, xTicks, yText, legend, children }: PlotProps): VNode {
  return (
    <figure class="plot">
      <svg role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line class="rule" x1={AREA.left} x2={AREA.right} y1={yAt(share)} y2={yAt(share)} />
            <text class="y" x={AREA.left - 7} y={yAt(share)}>
              {yText(share)}
            </text>
          </g>
        ))}
        {xTicks.map(([share, text]) => (
          <text key={share} class="x" x={xAt(share)} y={HEIGHT - 6}>
            {text}
          </text>
        ))}
        {children}
      </svg>
      <figcaption>
        {legend.map(({ tone, text }) => (
          <span key={text}>
            <i class={tone} />
            {text}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
