import { centreX, overlapX, overlapY, widthOf } from '../geometry/box';
import { count } from '../lists/lists';
import type { TextRow } from './phrases';
import { compare, fillsWidth, hasValues, heads, isCommentary, isSentence, isSplit, isValue } from './row-kinds';

/** In font sizes: the widest blank between two rows of a table, and between its header lines. */
const ROW_GAP = 3.2;
const HEADER_GAP = 1.7;
/** In font sizes: the blank between the lines of one cell. */
const LEADING = 0.35;
/** This many lines in a row may be section headings or wrapped text before the table counts as ended. */
const LINES_BETWEEN_RECORDS = 5;
const MOST_HEADER_LINES = 7;
/** Type this much larger than the table's is a heading of the page. */
const HEADING_SIZE = 1.3;

/** The rows from `first` to `last`, both included. */
export interface Span {
  first: number;
  last: number;
}

const gapAbove = (rows: readonly TextRow[], index: number): number =>
  (rows[index]!.y0 - rows[index - 1]!.y1) / Math.max(rows[index]!.size, rows[index - 1]!.size);
const fuller = (a: TextRow, b: TextRow): TextRow => (b.phrases.length >= a.phrases.length ? b : a);

/** Finds the runs of rows whose phrases stand in columns. */
export function alignedRegionsOf(rows: readonly TextRow[]): TextRow[][] {
  const regions: TextRow[][] = [];
  let free = 0;
  for (let seed = 0; seed < rows.length; seed++) {
    if (!isSplit(rows[seed]!) || isCommentary(rows[seed]!)) continue;
    const last = lastRowOf(rows, { first: seed, last: seed });
    if (last === seed && !hasValues(rows[seed]!)) continue;
    const start = firstOwnRow(rows, { first: seed, last });
    // A few rows without values may turn out to be the header of what follows.
    const before = regions.at(-1);
    const loose = before && before.length <= MOST_HEADER_LINES && !before.some(hasValues) && hasValues(rows[start]!);
    const reach = firstRowOf(rows, { first: start, last }, loose ? free - before.length : free);
    const absorbs = loose && reach === free - before.length;
    const first = absorbs ? reach : Math.max(reach, free);
    if (first === last) continue;
    if (absorbs) regions.pop();
    regions.push(rows.slice(first, last + 1));
    free = last + 1;
    seed = last;
  }
  return regions;
}

/** A line with a title on the left and a date on the right seeds a table, but is none of its rows. */
function firstOwnRow(rows: readonly TextRow[], { first, last }: Span): number {
  const record = rows.slice(first, last + 1).findIndex(hasValues);
  return record > 0 && record <= MOST_HEADER_LINES && rows[first]!.size > HEADING_SIZE * rows[first + record]!.size
    ? first + record
    : first;
}

/** `apart`: the row stands off from the table, so it has to keep to the columns exactly. */
function fits(row: TextRow, model: TextRow, apart: boolean): boolean {
  const { aligned, under, bridging } = compare(row, model);
  if (!isSplit(row))
    return aligned > 0 && isValue(row.phrases[0]!) && row.x0 > model.phrases[0]!.x1 && hasValues(model);
  if (3 * bridging > row.phrases.length) return false;
  return (
    aligned >= 2 ||
    (hasValues(row) &&
      ((under >= 2 && (!apart || !hasValues(model) || aligned > 0)) || (aligned === 1 && hasValues(model))))
  );
}

/** Follows a table downwards for as long as rows keep to its columns. */
export function lastRowOf(rows: readonly TextRow[], span: Span): number {
  const known = rows.slice(span.first, span.last + 1);
  let model = known.reduce(fuller);
  let record = known.findLast(hasValues);
  let { last } = span;
  for (let index = last + 1; index < rows.length && index - last <= LINES_BETWEEN_RECORDS + 1; index++) {
    const row = rows[index]!;
    if (gapAbove(rows, index) > ROW_GAP || isCommentary(row)) break;
    if (!isSplit(row) && row.size > HEADING_SIZE * model.size) break;
    const usualGap = last > span.first ? gapAbove(rows, last) : 0;
    const apart = index > last + 1 || gapAbove(rows, index) > 1.2 * usualGap + 0.4;
    if (record && apart && heads(row, record)) break;
    if (fits(row, model, apart) || fits(row, rows[last]!, apart)) {
      last = index;
      model = record || !hasValues(row) ? fuller(model, row) : row;
      if (hasValues(row)) record = row;
    } else if (isRunningText(row, rows[index - 1]!, model)) break;
    else if (index === last + 1 && isWrapped(row, rows[last]!, model) && !fillsWidth(row, widthOf(model))) last = index;
  }
  return last;
}

/** One long line may head a section, but not two, nor a sentence that reaches across the table. */
function isRunningText(row: TextRow, above: TextRow, model: TextRow): boolean {
  const phrase = row.phrases[0]!;
  if (!isSentence(phrase) || phrase.bold || compare(row, model).bridging === 0) return false;
  return (
    /[.:]$/.test(phrase.text) ||
    (!isSplit(above) && fillsWidth(above, widthOf(model))) ||
    fillsWidth(row, 1.3 * widthOf(model))
  );
}

/** Whether a line is more text of the cells in the line next to it. */
function isWrapped(row: TextRow, next: TextRow, model: TextRow): boolean {
  const gap = -overlapY(row, next) / row.size;
  if (gap > LEADING || Math.abs(row.size - next.size) > 0.05 * row.size) return false;
  const { aligned, bridging } = compare(row, model);
  return gap < -0.2 || (bridging === 0 && Math.max(aligned, compare(row, next).aligned) === row.phrases.length);
}

/** Whether a line holds the first lines of cells in the row below, and is no caption that stands close above it. */
function startsCellsOf(row: TextRow, below: TextRow, model: TextRow): boolean {
  const lead = row.phrases[0]!;
  if (isSentence(lead) || lead.bold !== below.phrases[0]!.bold || !isWrapped(row, below, model)) return false;
  return row.y1 > below.y0 || compare(row, below).aligned > 0;
}

/** Takes in the header lines above a table, but no row before `free`. */
export function firstRowOf(rows: readonly TextRow[], span: Span, free: number): number {
  const known = rows.slice(span.first, span.last + 1);
  const model = known.reduce(fuller);
  const stub = model.phrases[0]!;
  let { first } = span;
  let headed = !hasValues(rows[first]!);
  for (let index = first - 1; index >= free && span.first - index <= MOST_HEADER_LINES; index--) {
    const row = rows[index]!;
    if (gapAbove(rows, index + 1) > (headed ? HEADER_GAP : ROW_GAP) || isCommentary(row)) break;
    if (row.size > HEADING_SIZE * model.size && !isSplit(row)) break;
    if (first === index + 1 && startsCellsOf(row, rows[first]!, model)) {
      first = index;
      continue;
    }
    const overValues = count(
      row.phrases,
      (phrase) => overlapX(phrase, stub) <= 0 && centreX(phrase) > stub.x1 && phrase.x0 < model.x1,
    );
    const lead = row.phrases[0]!;
    const reachesOver = overlapX(lead, stub) > 0 && lead.x1 > (model.phrases[1]?.x1 ?? Infinity);
    if (reachesOver && (headed || isSplit(row) || !lead.bold)) break;
    if (overValues === 0) {
      // A label of its own heads a section if the header is still to come. Above the header it is the caption.
      if (headed || first - index > 3) break;
    } else if (isSplit(row) || (!isSentence(lead) && (model.phrases.length > 2 || compare(row, model).under > 0))) {
      first = index;
      headed = true;
    } else break;
  }
  return first;
}
