import { overlapX } from '@artifusion/libs/geometry/box';
import { evidenceAt, evidenceOf } from '@artifusion/libs/geometry/words';
import { contextOf, type Context, type Mention, type Place } from '../mention';
import { isRemark } from '../passages';
import { isUnit, unitAhead, wordsOwnedBy } from '../wording/amounts';
import { LIMIT_WORD, withLimitWord } from '../wording/bands';
import { anchorOf, headersOver, type Header } from './headers';
import { hasAmounts, withText, type Cell, type Row } from './rows';

/** What stands above a row. */
export interface Setting {
  page: number;
  headers: readonly Header[];
  stubs: readonly Cell[];
  headings: readonly Context[];
}

const OPEN_LIMIT = /^(?![1-9]\.?$)(?:(?:ab|von|über|bis) ?)?[\d. –-]*(?:bis)?$/;

const limitHeadingOver = (cell: Cell, stubs: readonly Cell[]): string | undefined =>
  stubs.find((stub) => overlapX(stub, cell) > -cell.size && LIMIT_WORD.test(stub.text))?.text;

/** Reads a band that is spread over a "von" and a "bis" column as one label. A single digit numbers the stage. */
function withLimitsJoined(cells: readonly Cell[], stubs: readonly Cell[]): Cell[] {
  const result: Cell[] = [];
  for (const cell of cells) {
    const text = hasAmounts(cell) ? cell.text : withLimitWord(cell.text, limitHeadingOver(cell, stubs));
    const last = result.at(-1);
    if (
      last &&
      !hasAmounts(last) &&
      !hasAmounts(cell) &&
      OPEN_LIMIT.test(last.text) &&
      /^(?:bis|[–-]|\d|kWh)/.test(text)
    ) {
      const joint = /\d$/.test(last.text) && /^\d/.test(text) ? ' bis ' : ' ';
      result[result.length - 1] = withText(last, last.text + joint + text);
    } else result.push(withText(cell, text));
  }
  return result;
}

const isLabel = (text: string): boolean => /[\w€]/.test(text);

function settingOf({ amounts, text }: Cell, isAlone: boolean): Mention['setting'] {
  if (isRemark(text)) return 'prose';
  return isAlone && /\p{L}{4}/u.test(amounts[0]?.before ?? '') ? 'list' : 'table';
}

/** `spanning`: the labels that the row shares with its neighbours. */
export function mentionsInRow(
  row: Row,
  spanning: readonly Cell[],
  { page, headers, stubs, headings }: Setting,
): Mention[] {
  const labelOf = (cell: Cell, place: Place, text = cell.text): Context =>
    contextOf(text, place, { size: cell.size, bold: cell.bold, evidence: evidenceAt(page, cell, text) });
  const contextsOf = (cells: readonly Cell[], place: Place): Context[] =>
    cells.filter(({ text }) => isLabel(text)).map((cell) => labelOf(cell, place));
  const cells = withLimitsJoined(row.cells, stubs);
  const labels = cells.map((cell) => {
    const text = cell.amounts[0]?.before ?? cell.text;
    return isLabel(text) ? labelOf(cell, 'row', text) : undefined;
  });
  const labelsIn = (from: number, to?: number): Context[] =>
    labels.slice(from, to).filter((label) => label !== undefined);
  const trailing = labelsIn(cells.findLastIndex(hasAmounts) + 1);
  const rowKey = `${page} ${row.x0} ${row.y0}`;
  const shared = contextsOf(spanning, 'row');
  const units = cells.map(({ amounts }) => unitAhead(amounts.at(-1)?.after ?? ''));

  return cells.flatMap((cell, at) => {
    if (!hasAmounts(cell)) return [];
    const around = [
      ...labelsIn(0, at).reverse(),
      ...trailing,
      ...contextsOf(headersOver(anchorOf(cell), headers), 'column'),
      ...shared,
    ];
    const setting = settingOf(cell, cells.length === 1);
    return cell.amounts.map(({ value, after }, index): Mention => {
      const word = cell.words.find(({ text }) => text.replaceAll('.', '').includes(value.replace('.', ',')));
      // Net and gross often share the unit that follows the second.
      const borrowed = isUnit(unitAhead(after)) ? undefined : units.slice(at).find(isUnit);
      return {
        value,
        evidence: evidenceOf(page, word ? [word] : cell.words),
        setting,
        row: rowKey,
        contexts: [
          ...wordsOwnedBy(cell.amounts, index)
            .filter(Boolean)
            .map((text) => contextOf(text, 'own')),
          ...around,
          ...(borrowed ? [contextOf(borrowed, 'column')] : []),
          ...headings,
        ],
      };
    });
  });
}
