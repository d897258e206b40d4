import type { Evidence } from '@artifusion/schemas/types.generated';
import type { Place } from '../fields/cells';
import type { Mark } from '../viewer/page-view';
import type { FieldState } from './edits';

const digitsAndLetters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Evidence belongs to a whole field. That of one cell is what holds its text, or else the text that starts its row. */
function evidenceOfCell({ cells, evidence }: FieldState, { row, column }: Place): Evidence | undefined {
  const texts = cells[row] ?? [];
  for (const at of [column, texts.findIndex(Boolean)]) {
    const sought = digitsAndLetters(texts[at] ?? '');
    const holding = evidence.filter(({ text }) =>
      text.split(/\s+/).concat(text).map(digitsAndLetters).includes(sought),
    );
    // Equal amounts in several rows were read in the order of the rows.
    const earlier = cells.slice(0, row).filter((other) => other[at] === texts[at]).length;
    if (sought && holding.length) return holding[earlier] ?? holding[0];
  }
  return undefined;
}

export function marksOf(states: FieldState[], active: number, place: Place): Mark[] {
  return states.flatMap((state, index): Mark[] => {
    if (index !== active) return state.evidence.map((evidence) => ({ ...evidence, kind: 'other' }));
    const focus = evidenceOfCell(state, place) ?? (state.cells.length === 1 ? state.evidence[0] : undefined);
    return state.evidence.map((evidence) => ({ ...evidence, kind: evidence === focus ? 'focus' : 'field' }));
  });
}
