import type { Box } from '@artifusion/schemas/types.generated';
import { centreY, overlapX, widthOf } from '../geometry/box';
import { count, firstWhere, gather, runsOf, shareOf } from '../lists/lists';
import type { TextRow } from './phrases';
import { fillsWidth, hasValues, heads, isCommentary, isSentence, isSplit } from './row-kinds';
import { type Drawing, joined, type Ruling, rulingsBetween, SNAP } from './rulings';

/** In font sizes: more blank space than this between a rule and the text means that the rule is not the text's. */
const LOOSEST_PADDING = 2.5;
/** A heading inside a table has at most this many lines. */
const SECTION_LINES = 2;

/** The text between two lines that cross the whole box. */
interface Band {
  top: number;
  bottom: number;
  rows: TextRow[];
  kind: 'cells' | 'heading' | 'other';
}

/** Cuts the text inside a frame, or between stacked lines, into the runs of rows that are tables. */
export function ruledRegionsOf(rows: readonly TextRow[], box: Box, drawing: Drawing, framed: boolean): TextRow[][] {
  const bands = bandsOf(rows, box, drawing, framed);
  let record: TextRow | undefined;
  const runs = runsOf(bands, (run, band, index) => {
    const before = run[run.length - 1]!;
    record = before.rows.findLast(hasValues) ?? record;
    if (band.kind === 'other' || before.kind === 'other') return false;
    if (framed) return true;
    const apart = before.kind === 'heading' || band.top - before.bottom > band.rows[0]!.size / 2;
    const anew = apart && record !== undefined && band.kind === 'cells' && band.rows.some((row) => heads(row, record!));
    if (anew || bands[index - 1] !== before) record = undefined;
    return !anew;
  });
  return runs.flatMap((run) => {
    const first = run.findIndex(({ kind }) => kind === 'cells');
    const last = run.findLastIndex(({ kind }) => kind === 'cells');
    if (first < 0) return [];
    // A lone text at the top is a header if it is boxed in, or stands clear of the labels.
    const label = run[first]!.rows.find(isSplit)?.phrases[0];
    const headed =
      first > 0 &&
      (framed ||
        (label !== undefined &&
          run[first - 1]!.rows.every((row) => row.x0 > label.x1 && !isSentence(row.phrases[0]!))));
    if (!framed && !headed && first === last) return [];
    return [gather(run.slice(headed ? first - 1 : first, last + 1), (band) => band.rows)];
  });
}

function bandsOf(rows: readonly TextRow[], box: Box, { across, edges, down }: Drawing, framed: boolean): Band[] {
  const slack = framed ? 0.1 * widthOf(box) : 2 * SNAP;
  const cuts = joined([...across, ...edges]).filter(({ from, to }) => from <= box.x0 + slack && to >= box.x1 - slack);
  const inner = rulingsBetween(down, box.x0 + 2 * SNAP, box.x1 - 2 * SNAP);
  const cutBelow = (row: TextRow): number => firstWhere(cuts, ({ at }) => at > centreY(row));
  return runsOf(rows, (run, row) => cutBelow(run[0]!) === cutBelow(row)).map((run) => {
    const below = cutBelow(run[0]!);
    const band = { top: cuts[below - 1]?.at ?? box.y0, bottom: cuts[below]?.at ?? box.y1, rows: run };
    return { ...band, kind: kindOf(band, widthOf(box), framed ? inner : undefined) };
  });
}

function kindOf(
  { top, bottom, rows }: Omit<Band, 'kind'>,
  width: number,
  verticals: Ruling[] | undefined,
): Band['kind'] {
  const [first, last] = [rows[0]!, rows[rows.length - 1]!];
  const divided = (row: TextRow): boolean =>
    verticals?.some(({ from, to }) => from < centreY(row) && to > centreY(row)) ?? false;
  if (divided(first) && divided(last)) return 'cells';
  if (rows.some(isCommentary)) return 'other';
  const loose = Math.max(first.y0 - top, bottom - last.y1) > LOOSEST_PADDING * first.size;
  if (loose && !verticals) return 'other';
  const running = count(rows, (row) => fillsWidth(row, width));
  const abreast = rows.some(
    (row, index) => isSplit(row) || (index > 0 && overlapX(row, rows[index - 1]!) < 0 && row.y0 < rows[index - 1]!.y1),
  );
  if (!abreast) return rows.length <= SECTION_LINES && running < SECTION_LINES ? 'heading' : 'other';
  const inColumns =
    rows.length > SECTION_LINES &&
    shareOf(rows, (row) => row.phrases.every(isSentence)) > 0.6 &&
    isSentence(first.phrases[0]!);
  const torn = rows.some((row, index) => index > 0 && row.y0 - rows[index - 1]!.y1 > LOOSEST_PADDING * row.size);
  return running > 0.1 * rows.length || inColumns || torn ? 'other' : 'cells';
}
