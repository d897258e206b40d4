import type { VNode } from 'preact';
import { Card } from '../ui/parts';
import { useWorkbench } from '../workbench';
import { axisEndFor, Plot, xAt, yAt } from './plot';

export interface Series {
  text: string;
  tone: string;
  /** One for each date. */
  values: number[];
}

interface DayChartProps {
  title: string;
  dates: string[];
  series: Series[];
  /** Shows each day's series as shares of its total. */
  relative?: boolean;
}

/** A stacked bar for each day. */
export function DayChart({ title, dates, series, relative }: DayChartProps): VNode {
  const { count, percent, day } = useWorkbench();
  const sumOf = (some: Series[], index: number): number => some.reduce((sum, { values }) => sum + values[index]!, 0);
  const end = axisEndFor(Math.max(...dates.map((_, index) => sumOf(series, index))));
  const step = 1 / dates.length;
  const ticks = [0, dates.length >> 1, dates.length - 1].map((index): [number, string] => [
    (index + 0.5) * step,
    day(dates[index]!),
  ]);
  const describe = (index: number): string =>
    `${day(dates[index]!)}: ${series.map(({ text, values }) => `${text} ${count(values[index]!)}`).join(', ')}`;

  const barOf = (date: string, index: number): VNode => {
    const whole = relative ? sumOf(series, index) || 1 : end;
    return (
      <g key={date}>
        <title>{describe(index)}</title>
        {series.map(({ tone }, layer) => {
          const [top, bottom] = [layer + 1, layer].map((upTo) => yAt(sumOf(series.slice(0, upTo), index) / whole));
          const width = xAt(0.76 * step) - xAt(0);
          return (
            <rect
              key={tone}
              class={tone}
              x={xAt((index + 0.12) * step)}
              y={top}
              width={width}
              height={bottom! - top!}
            />
          );
        })}
      </g>
    );
  };
  return (
    <Card title={title}>
      <Plot
        label={`${title}. ${describe(dates.length - 1)}`}
        xTicks={ticks}
        yText={(share) => (relative ? percent(share) : count(share * end))}
        legend={series}
      >
        {dates.map(barOf)}
      </Plot>
    </Card>
  );
}
