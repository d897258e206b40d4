import type { Line } from '@artifusion/schemas/types.generated';
import type { Sheet } from './mention';
import type { Amount } from './wording/amounts';

/** Prices and cells are compared each with each. Beyond these limits a document gets no prices, and so goes to review. */
export const MOST = { amounts: 1000, cells: 10_000, cellsInRow: 100 };

export const unread = (scanned: boolean): Sheet => ({ mentions: [], passages: [], scanned });

/** A first count, before anything is interpreted. It misses round sums, and the cells that a line may part into. */
export function mayBePriceSheet(lines: readonly Pick<Line, 'words'>[]): boolean {
  let amounts = 0;
  for (const { words } of lines) for (const { text } of words) if (/\d,\d\d/.test(text)) amounts++;
  return lines.length <= MOST.cells && amounts <= MOST.amounts;
}

export function areWithinLimits(
  cells: readonly { amounts: readonly Amount[] }[],
  rowLengths: readonly number[],
): boolean {
  const amounts = cells.reduce((count, cell) => count + cell.amounts.length, 0);
  return (
    cells.length <= MOST.cells && amounts <= MOST.amounts && rowLengths.every((length) => length <= MOST.cellsInRow)
  );
}
