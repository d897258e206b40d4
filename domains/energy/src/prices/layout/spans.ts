import { centreX, centreY, overlapX, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { cuesOf } from '../wording/cues';
import type { Cell } from './rows';

/** The first and last column under a header. */
export type Span = readonly [first: number, last: number];

export interface Tier {
  headers: readonly Cell[];
  columns: readonly Box[];
  /** What the tiers below say about each column. A header has to tell apart the columns that they do not. */
  below: readonly string[];
  /** Whether a tier below has more cells, so that this one groups them. */
  groups: boolean;
  uprights: readonly Box[];
}

/** In column pitches, as misalignments are. */
const COST = {
  idleHeader: 0.9,
  bareColumn: 0.35,
  lessUsualAlignment: 0.08,
  twinColumns: 1,
  otherNature: 1,
  strayOverlap: 0.5,
  extraColumn: 0.03,
  island: 0.3,
};

/** From the most usual to the least. */
const ALIGNMENTS = [centreX, (box: Box): number => box.x0, (box: Box): number => box.x1];

/** Where rules close in every header, they say what it spans. */
function ruledSpans({ headers, columns, uprights }: Tier): (Span | undefined)[] | undefined {
  const spans: (Span | undefined)[] = [];
  for (const header of headers) {
    const edges = uprights.filter((rule) => rule.y0 < centreY(header) && centreY(header) < rule.y1).map(centreX);
    const left = Math.max(...edges.filter((x) => x <= header.x0 + 1));
    const right = Math.min(...edges.filter((x) => x >= header.x1 - 1));
    const isInside = (box: Box): boolean => left < centreX(box) && centreX(box) < right;
    if (!Number.isFinite(left) || headers.filter(isInside).length > 1) return undefined;
    if (headers.length === 1 && columns.every(isInside)) return undefined;
    spans.push(columns.some(isInside) ? [columns.findIndex(isInside), columns.findLastIndex(isInside)] : undefined);
  }
  return spans;
}

/** As many headers as columns, each between its column's neighbours: alignment then does not matter. */
function spansOneToOne({ headers, columns }: Tier): Span[] | undefined {
  const isBetween = (header: Box, at: number): boolean =>
    centreX(header) > (columns[at - 1]?.x1 ?? -Infinity) && centreX(header) < (columns[at + 1]?.x0 ?? Infinity);
  return headers.length === columns.length && headers.every(isBetween) ? headers.map((_, at) => [at, at]) : undefined;
}

/** Shares the columns out among one line of headers, in order, so that each header is best aligned with its share. */
export function spansOf(tier: Tier): (Span | undefined)[] {
  const alignments = tier.groups ? ALIGNMENTS : ALIGNMENTS.slice(0, 1);
  const plans = (): Plan[] => alignments.map((edgeOf) => bestPlan(tier, edgeOf)).sort((a, b) => a.cost - b.cost);
  return ruledSpans(tier) ?? spansOneToOne(tier) ?? plans()[0]?.spans ?? [];
}

interface Plan {
  cost: number;
  spans: (Span | undefined)[];
}

function bestPlan(tier: Tier, edgeOf: (box: Box) => number): Plan {
  const { headers, columns, groups } = tier;
  const bareColumn = groups || headers.length >= columns.length ? COST.bareColumn : 0;
  // plans[n]: the best way to cover the first n columns with the headers so far.
  let plans = Array.from({ length: columns.length + 1 }, (_, count): Plan => ({ cost: count * bareColumn, spans: [] }));
  for (const header of headers) {
    const next: Plan[] = [];
    plans.forEach((plan, end) => {
      let best: Plan = { cost: plan.cost + COST.idleHeader, spans: [...plan.spans, undefined] };
      const shorter = next[end - 1];
      if (shorter && shorter.cost + bareColumn < best.cost)
        best = { cost: shorter.cost + bareColumn, spans: shorter.spans };
      plans.slice(0, end).forEach((before, first) => {
        const cost = before.cost + misfitOf(header, first, end - 1, tier, edgeOf);
        if (cost < best.cost) best = { cost, spans: [...before.spans, [first, end - 1]] };
      });
      next.push(best);
    });
    plans = next;
  }
  return plans.at(-1) ?? { cost: 0, spans: [] };
}

/** Whether a header speaks of a price per kWh, or of a fixed price. */
function natureOf(text: string): 'perKwh' | 'fixed' | undefined {
  const { kind, rate, currency, period, per, meter } = cuesOf(text);
  if (kind) return kind === 'commodity' ? 'perKwh' : 'fixed';
  return currency === 'cent' || per === 'kWh' || (rate && !meter) ? 'perKwh' : period && currency ? 'fixed' : undefined;
}

function misfitOf(
  header: Cell,
  first: number,
  last: number,
  { columns, below, groups, headers }: Tier,
  edgeOf: (box: Box) => number,
): number {
  const left = columns[first];
  const right = columns[last];
  const leftmost = columns[0];
  const rightmost = columns.at(-1);
  if (!left || !right || !leftmost || !rightmost) return Infinity;
  const pitch =
    columns.length > 1 ? (centreX(rightmost) - centreX(leftmost)) / (columns.length - 1) : 4 * widthOf(left);
  const offset = Math.abs(edgeOf(header) - edgeOf({ x0: left.x0, y0: left.y0, x1: right.x1, y1: left.y1 })) / pitch;
  const labels = below.slice(first, last + 1).filter(Boolean);
  const nature = natureOf(header.text);
  const strays = [columns[first - 1], columns[last + 1]].filter((column) => column && overlapX(column, header) > 0);
  return (
    offset +
    COST.lessUsualAlignment * ALIGNMENTS.indexOf(edgeOf) +
    COST.twinColumns * (labels.length - new Set(labels).size) +
    COST.strayOverlap * strays.length +
    COST.otherNature * labels.filter((text) => nature && (natureOf(text) ?? nature) !== nature).length +
    COST.extraColumn * (last - first) ** 2 +
    (groups && headers.length === 1 && first > 0 && last < columns.length - 1 ? COST.island : 0)
  );
}
