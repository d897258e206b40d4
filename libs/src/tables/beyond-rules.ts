import type { Box } from '@artifusion/schemas/types.generated';
import { boundsOf, containsCentre, overlapX } from '../geometry/box';
import { shareOf } from '../lists/lists';
import { firstRowOf, lastRowOf } from './aligned-regions';
import type { FreeText } from './free-text';
import { onOneLine, type TextRow } from './phrases';
import { hasValues, isSentence, isSplit, isValue } from './row-kinds';
import { SNAP } from './rulings';

/** In font sizes: how far from its rules the rest of a table may start. */
const REACH = 8;
/** What holds for this share of the rows holds for the table. */
const MOST = 0.8;

const isUnlabelled = (rows: readonly TextRow[]): boolean =>
  shareOf(
    rows.filter((row) => row.phrases.some(isValue)),
    (row) => row.phrases[0]!.amount,
  ) >= MOST;

/** Joins each frame with the values that stand right beside its rows, in a frame of their own or in none. */
export function withValuesBeside(frames: readonly Box[], text: FreeText): Box[] {
  const joined = new Set<Box>();
  const widened = frames.map((frame) => {
    const [first] = text.phrasesIn(frame);
    if (!first) return frame;
    const beside = text.rowsIn({ ...frame, x0: frame.x1, x1: frame.x1 + REACH * first.size });
    if (!isUnlabelled(beside)) return frame;
    const own = text.rowsIn(frame);
    const values = beside.filter((row) => isValue(row.phrases[0]!));
    if (
      values.length < beside.length / 2 ||
      isUnlabelled(own) ||
      !values.every((row) => own.some((other) => onOneLine(row, other)))
    )
      return frame;
    const twin = frames.find(
      (other) =>
        containsCentre(other, values[0]!.phrases[0]!) && other.x0 >= frame.x1 && Math.abs(other.y0 - frame.y0) <= SNAP,
    );
    if (twin) joined.add(twin);
    return twin || (values.length > 1 && !own.some(hasValues))
      ? { ...frame, x1: (twin ?? boundsOf(values)).x1 }
      : frame;
  });
  return widened.filter((_, index) => !joined.has(frames[index]!));
}

/** Rules may box in only the values, and leave their labels outside. */
export function lacksLabels(region: readonly TextRow[], box: Box, others: readonly Box[], text: FreeText): boolean {
  if (!isUnlabelled(region)) return false;
  const left = text
    .phrasesIn({ ...box, x0: -Infinity, x1: box.x0 })
    .filter((phrase) => !isSentence(phrase) && !others.some((other) => containsCentre(other, phrase)));
  const records = region.filter((row) => row.phrases.some(isValue));
  return shareOf(records, (row) => left.some((phrase) => onOneLine(phrase, row))) >= MOST;
}

/** Rules may leave out the header above them, or all rows but the header. `others` are tables not to grow into. */
export function withRowsAround(
  region: TextRow[],
  box: Box,
  others: readonly Box[],
  text: FreeText,
  framed: boolean,
): TextRow[] {
  const { y0, y1 } = boundsOf(region);
  const reach = REACH * region[0]!.size;
  let [top, bottom] = [y0 - reach, Infinity];
  for (const other of others) {
    if (other === box || overlapX(other, box) <= 0) continue;
    if (other.y1 <= y0) top = Math.max(top, other.y1);
    if (other.y0 >= y1) bottom = Math.min(bottom, other.y0);
  }
  const between = (from: number, to: number): TextRow[] =>
    text.rowsIn({ x0: box.x0 - SNAP, x1: box.x1 + SNAP, y0: from, y1: to });

  const next = between(y1, Math.min(bottom, y1 + reach));
  const oneMore = next[0] !== undefined && hasValues(next[0]) && next[0].y0 - y1 < 1.5 * next[0].size;
  const goesOn = framed && region.some(hasValues) ? oneMore : next.some(framed ? hasValues : isSplit);
  const headless = hasValues(region.find(isSplit) ?? region[0]!);
  const above = headless || !framed ? between(top, y0) : [];
  const rows = [...above, ...region, ...(goesOn ? between(y1, bottom) : [])];
  const span = { first: above.length, last: above.length + region.length - 1 };
  const first = firstRowOf(rows, span, 0);
  return rows.slice(
    rows.slice(first, span.first).some((row) => isSplit(row) || (headless && !framed)) ? first : span.first,
    lastRowOf(rows, span) + 1,
  );
}
