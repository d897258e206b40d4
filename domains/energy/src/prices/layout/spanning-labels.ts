import { centreY, overlapX } from '@artifusion/libs/geometry/box';
import { isUnit } from '../wording/amounts';
import { fold } from '../wording/fold';
import { hasAmounts, type Cell, type Row } from './rows';

/** A label spans no more rows than this. */
const LONGEST_SPAN = 12;

export const labelsOf = ({ cells }: Row): Cell[] =>
  cells.slice(0, cells.findIndex(hasAmounts)).filter(({ text }) => !isUnit(text));

const firstWordOf = (row: Row): string =>
  /[a-z]+/.exec(fold(labelsOf(row).at(-1)?.text ?? row.cells.find(hasAmounts)?.amounts[0]?.before ?? ''))?.[0] ?? '';

/** Cuts the rows where their innermost labels start over: Arbeitspreis, Grundpreis, then Arbeitspreis again. */
function recordsOf(rows: readonly Row[]): Row[][] {
  const records: Row[][] = [];
  const words = rows.map(firstWordOf);
  rows.forEach((row, index) => {
    if (index === 0 || (words[index] === words[0] && words[index - 1] !== words[0])) records.push([]);
    records.at(-1)?.push(row);
  });
  return records;
}

/** For each of a run of price rows, the labels that it shares with its neighbours: those of a cell that spans rows. */
export function spanningLabelsOf(rows: readonly Row[]): Map<Row, Cell[]> {
  const shared = new Map<Row, Cell[]>();
  const records = recordsOf(rows);
  for (const record of records) {
    record.forEach((row, index) => {
      const own = labelsOf(row);
      const start = (own.at(-1) ?? row.cells.find(hasAmounts))?.x0 ?? 0;
      const around = record
        .slice(Math.max(0, index - LONGEST_SPAN), index + LONGEST_SPAN)
        .filter((other) => other !== row);
      const outer = around.flatMap(labelsOf).filter((cell) => cell.x1 <= start);
      const isOpen = (cell: Cell): boolean => own.every((label) => overlapX(label, cell) <= 0);
      const topAligned =
        record[0] !== undefined &&
        labelsOf(record[0]).some(
          (cell) =>
            cell.x1 <= start && Math.abs(centreY(cell) - centreY(labelsOf(record[0] ?? row).at(-1) ?? cell)) < 2,
        );
      const distance = (cell: Cell): number =>
        Math.abs(centreY(cell) - centreY(row)) + (topAligned && cell.y0 > row.y1 ? 1000 : 0);
      const byDistance = outer.sort((a, b) => distance(a) - distance(b));
      shared.set(row, records.length > 1 ? byDistance : byDistance.filter(isOpen).slice(0, 1));
    });
  }
  return shared;
}
