import { boundsOf, centreY, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { fold } from '../../text/fold';
import { meaningsIn } from '../../text/patterns';
import { isUnit } from '../wording/amounts';
import { kindIn, TAXES } from '../wording/vocabulary';
import { hasAmounts, isWrapped, joinedCell, type Cell, type Row } from './rows';

/** In font sizes: how far a label may stand off the middle of the rows that it spans. */
const OFF_CENTRE = 0.6;
/** No table with spanning labels is longer, and the search for them takes quadratic time. */
const MOST_ROWS = 120;

const labelsOf = ({ cells }: Row): Cell[] =>
  cells.slice(0, cells.findIndex(hasAmounts)).filter(({ text }) => /\w/.test(text) && !isUnit(text));
const amountsBoxOf = ({ cells }: Row): Box => boundsOf(cells.filter(hasAmounts));

/** The columns of labels, from right to left. */
function labelColumnsOf(rows: readonly Row[]): Cell[][] {
  const columns: Cell[][] = [];
  for (const cell of rows.flatMap(labelsOf).sort((a, b) => widthOf(a) - widthOf(b))) {
    const column = columns.findLast((other) => overlapX(other[0]!, cell) > 0 || Math.abs(other[0]!.x0 - cell.x0) < 2);
    if (column) column.push(cell);
    else columns.push([cell]);
  }
  return columns.map((column) => column.sort((a, b) => a.y0 - b.y0)).sort((a, b) => (b[0]?.x0 ?? 0) - (a[0]?.x0 ?? 0));
}

/** Joins the lines of one label. Two that each stand level with a row are two labels, unless the wording goes on. */
function wholeLabelsOf(column: readonly Cell[], levels: readonly Box[]): Cell[] {
  const isLevel = (cell: Cell): boolean =>
    levels.some((level) => Math.abs(centreY(level) - centreY(cell)) < cell.size / 4);
  const labels: Cell[] = [];
  column.forEach((cell, index) => {
    const label = labels.at(-1);
    const above = column[index - 1];
    const isTight = above !== undefined && -overlapY(above, cell) < cell.size / 2;
    if (
      label &&
      above &&
      isTight &&
      (!isLevel(above) ||
        !isLevel(cell) ||
        above.bold !== cell.bold ||
        (isWrapped(above.text, cell.text) && !/^\p{Ll}/u.test(above.text)))
    )
      labels[labels.length - 1] = joinedCell(label, cell);
    else labels.push(cell);
  });
  return labels;
}

/** Each row's label, where every label stands in the middle of its rows. */
function centredOwners(labels: readonly Cell[], levels: readonly Box[]): Cell[] | undefined {
  const owners: Cell[] = [];
  for (const label of labels) {
    const rest = levels.slice(owners.length);
    const offsets = rest.map((level) => Math.abs(((rest[0]?.y0 ?? 0) + level.y1) / 2 - centreY(label)));
    const least = Math.min(...offsets);
    if (least > OFF_CENTRE * label.size) return undefined;
    owners.push(...rest.slice(0, offsets.indexOf(least) + 1).map(() => label));
  }
  const startsLevel = owners[0] !== owners[1];
  return owners.length === levels.length || !startsLevel ? owners : undefined;
}

const roleOf = (row: Row): string | undefined => {
  const label = labelsOf(row).at(-1)?.text ?? row.cells.find(hasAmounts)?.amounts[0]?.before ?? '';
  return kindIn(label) ?? meaningsIn(fold(label), TAXES)[0];
};

/** Labels that each stand level with a row like the first one begin their rows, though they may also fit as centred ones. */
function standAtTheTop(labels: readonly Cell[], rows: readonly Row[], isInnermost: boolean): boolean {
  const openingOf = (row: Row): string | undefined => roleOf(row) ?? labelsOf(row).at(-1)?.text.split(' ')[0];
  const starts = labels.map((label) => rows.find((row) => Math.abs(amountsBoxOf(row).y0 - label.y0) < label.size / 4));
  return (
    starts[0] === rows[0] &&
    starts.every((row) => row && rows[0] && (isInnermost || openingOf(row) === openingOf(rows[0])))
  );
}

/** Cuts the rows where their innermost labels start over: Arbeitspreis, Grundpreis, then Arbeitspreis again. */
function recordsOf(rows: readonly Row[]): Row[][] {
  const records: Row[][] = [];
  const roles = rows.map(roleOf);
  rows.forEach((row, index) => {
    if (index === 0 || (roles[0] && roles[index] === roles[0] && roles[index - 1] !== roles[0])) records.push([]);
    records.at(-1)?.push(row);
  });
  return records;
}

/** For each of a run of price rows, the labels that it shares with its neighbours: those of a cell that spans rows. */
export function spanningLabelsOf(rows: readonly Row[]): Map<Row, Cell[]> {
  const shared = new Map(rows.map((row): [Row, Cell[]] => [row, []]));
  if (rows.length > MOST_ROWS) return shared;
  const startOf = (row: Row): number => (labelsOf(row).at(-1) ?? amountsBoxOf(row)).x0;
  const levels = rows.map(amountsBoxOf);
  for (const [depth, column] of labelColumnsOf(rows).entries()) {
    if (depth === 0 && column.length === rows.length) continue;
    const labels = wholeLabelsOf(column, levels);
    const centred = standAtTheTop(labels, rows, depth === 0) ? undefined : centredOwners(labels, levels);
    rows.forEach((row, index) => {
      const label =
        centred?.[index] ?? labels.findLast((cell) => cell.y0 < (levels[index]?.y1 ?? 0) - cell.size / 4) ?? labels[0];
      const own = labelsOf(row).filter((cell) => label && overlapX(cell, label) > 0);
      if (label && own.every(({ text }) => label.text.includes(text) && label.text !== text))
        shared.get(row)?.push(label);
    });
  }
  // A label of two lines beside a record of two rows looks like two labels.
  const records = recordsOf(rows);
  for (const record of records.length > 1 ? records : []) {
    const outer = record.flatMap((row) => labelsOf(row).slice(0, -1));
    for (const row of record)
      shared
        .get(row)
        ?.push(...outer.filter((cell) => cell.x1 <= startOf(row) && !row.cells.includes(cell) && !kindIn(cell.text)));
  }
  return shared;
}
