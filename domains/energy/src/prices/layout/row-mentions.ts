import { overlapX } from '@artifusion/libs/geometry/box';
import { evidenceAt, evidenceOf } from '@artifusion/libs/geometry/words';
import { contextOf, type Context, type Mention, type Place } from '../mention';
import { isRemark } from '../passages';
import { isUnit, unitAhead } from '../wording/amounts';
import { withLimitWord } from '../wording/bands';
import { anchorOf, headersOver, type Header } from './headers';
import { hasAmounts, type Cell, type Row } from './rows';

/** What stands above a row. */
export interface Setting {
  page: number;
  headers: readonly Header[];
  stubs: readonly Cell[];
  headings: readonly Context[];
}

const OPEN_LIMIT = /^(?![1-9]\.?$)(?:(?:ab|von|über|bis) ?)?[\d. –-]*(?:bis)?$/;

/** Reads a band that is spread over a "von" and a "bis" column as one label. A single digit numbers the stage. */
function withLimitsJoined(cells: readonly Cell[], stubs: readonly Cell[]): Cell[] {
  const result: Cell[] = [];
  for (const cell of cells) {
    const heading = stubs.find(
      (stub) => overlapX(stub, cell) > -cell.size && /\b(?:von|ab|über|bis)\b/i.test(stub.text),
    );
    const text = hasAmounts(cell) ? cell.text : withLimitWord(cell.text, heading?.text);
    const last = result.at(-1);
    if (
      last &&
      !hasAmounts(last) &&
      !hasAmounts(cell) &&
      OPEN_LIMIT.test(last.text) &&
      /^(?:bis|[–-]|\d|kWh)/.test(text)
    ) {
      const joint = /\d$/.test(last.text) && /^\d/.test(text) ? ' bis ' : ' ';
      result[result.length - 1] = { ...last, text: last.text + joint + text };
    } else result.push({ ...cell, text });
  }
  return result;
}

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
  const contextsOf = (cells: readonly Cell[], place: Place): Context[] =>
    cells
      .filter(({ text }) => /[\w€]/.test(text))
      .map((cell) => contextOf(cell.text, place, { ...cell, evidence: evidenceAt(page, cell, cell.text) }));
  const cells = withLimitsJoined(row.cells, stubs);
  const labels = cells.map((cell) =>
    contextsOf([hasAmounts(cell) ? { ...cell, text: cell.amounts[0]?.before ?? '' } : cell], 'row'),
  );
  const trailing = labels.slice(cells.findLastIndex(hasAmounts) + 1).flat();
  const shared = contextsOf(spanning, 'row');
  const units = cells.map(({ amounts }) => unitAhead(amounts.at(-1)?.after ?? ''));

  return cells.flatMap((cell, at) => {
    if (!hasAmounts(cell)) return [];
    const around = [
      ...labels.slice(0, at).reverse().flat(),
      ...trailing,
      ...contextsOf(headersOver(anchorOf(cell), headers), 'column'),
      ...shared,
    ];
    return cell.amounts.map(({ value, before, after }, index): Mention => {
      const word = cell.words.find(({ text }) => text.replaceAll('.', '').includes(value.replace('.', ',')));
      const own = [
        after,
        before,
        ...cell.amounts
          .slice(0, index)
          .map((earlier) => earlier.before)
          .reverse(),
      ].filter(Boolean);
      // Net and gross often share the unit that follows the second.
      const borrowed = isUnit(unitAhead(after)) ? undefined : units.slice(at).find(isUnit);
      return {
        value,
        evidence: evidenceOf(page, word ? [word] : cell.words),
        setting: settingOf(cell, cells.length === 1),
        row: `${page} ${row.x0} ${row.y0}`,
        contexts: [
          ...own.map((text) => contextOf(text, 'own')),
          ...around,
          ...(borrowed ? [contextOf(borrowed, 'column')] : []),
          ...headings,
        ],
      };
    });
  });
}
