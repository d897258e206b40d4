import type { Place } from './cells';

/** Marks a control as a cell of its field, for the keys that move between cells. */
export const cellAttributes = ({ row, column }: Place): Record<string, number> => ({
  'data-row': row,
  'data-column': column,
});

export function placeOf(target: EventTarget | null): Place | undefined {
  const { row, column } = target instanceof HTMLElement ? target.dataset : ({} as DOMStringMap);
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}

/** Focuses the cell, or else the first, with its text selected so that typing replaces it. */
export function focusCell(within: Element | null | undefined, place?: Place): void {
  const exact = place && within?.querySelector<HTMLElement>(`[data-row="${place.row}"][data-column="${place.column}"]`);
  const cell = exact ?? within?.querySelector<HTMLElement>('[data-row]');
  cell?.focus();
  if (cell instanceof HTMLInputElement) cell.select();
}
