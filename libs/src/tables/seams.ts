import { boundsOf } from '../geometry/box';
import { shareOf } from '../lists/lists';
import { bodyColumnsOf, type Grid } from './grid';
import { isValue } from './row-kinds';
import { type GridCell, piecesOf } from './row-spans';
import { type Drawing, passes, rulingsBetween } from './rulings';

const textOf = (cell: GridCell): string => cell.pieces[0]!.text;
const holdsValues = (column: readonly GridCell[]): boolean => shareOf(column, (cell) => isValue(cell.pieces[0]!)) > 0.6;

/** Labels differ from row to row, which units do not. */
function holdsLabels(column: readonly GridCell[]): boolean {
  const named = shareOf(column, (cell) => !cell.pieces[0]!.amount && !textOf(cell).includes('/')) > 0.8;
  return named && column.length > 1 && new Set(column.map(textOf)).size > 0.7 * column.length;
}

/** Where a grid is two tables side by side: labels and values come again, and no rule or cell reaches across. */
export function seamOf(grid: Grid, { across, edges }: Drawing): number | undefined {
  if (grid.columnCount < 4) return undefined;
  const columns = bodyColumnsOf(grid);
  const extent = (cells: GridCell[]): { x0: number; x1: number } => boundsOf(piecesOf(cells));
  for (let column = 2; column < columns.length - 1; column++) {
    const labels = new Set(columns[0]!.map(textOf));
    const mirrored = shareOf(columns[column]!, (cell) => !cell.pieces[0]!.amount && labels.has(textOf(cell))) >= 0.5;
    const twice = grid.columnCount % column === 0 && holdsLabels(columns[0]!) && holdsLabels(columns[column]!);
    if (
      !(mirrored || twice) ||
      !columns.slice(1, column).some(holdsValues) ||
      !columns.slice(column + 1).some(holdsValues)
    )
      continue;
    const left = extent(grid.cells.filter(({ first }) => first < column)).x1;
    const right = extent(grid.cells.filter(({ first }) => first >= column)).x0;
    const level = [...rulingsBetween(across, grid.y0, grid.y1), ...rulingsBetween(edges, grid.y0, grid.y1)];
    if (left < right && !level.some((ruling) => passes(ruling, left) && passes(ruling, right)))
      return (left + right) / 2;
  }
  return undefined;
}
