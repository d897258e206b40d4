import type { Page, PageInfo, Paragraph } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { boundsOf } from '../geometry/box';
import { textOf } from '../geometry/words';
import { blocksOf } from './blocks';
import { joinLines } from './join-lines';
import { type Passage, roleOf, standsInMargin } from './roles';
import { usualSize } from './style';

type PageOfLines = PageInfo & Pick<Page, 'lines'>;

/** All text of the pages in reading order. Every line is in exactly one paragraph. */
export const paragraphsOf = perInput((pages: readonly PageOfLines[]): Paragraph[] => {
  const bodySize = usualSize(pages.flatMap((page) => page.lines));
  const placed = pages.flatMap((page) => passagesOf(page).map((passage) => ({ page, passage })));

  const firstPageOf = new Map<string, number>();
  const repeated = new Set<string>();
  for (const { page, passage } of placed) {
    if (!standsInMargin(passage, page)) continue;
    const wording = wordingOf(passage);
    if (firstPageOf.getOrInsert(wording, page.number) !== page.number) repeated.add(wording);
  }

  return placed.map(({ page, passage }) => {
    const runningHead = standsInMargin(passage, page) && repeated.has(wordingOf(passage));
    return Object.assign(passage, { role: roleOf(passage, page, bodySize, runningHead) });
  });
});

/** Running heads differ in their page numbers only. */
const wordingOf = (passage: Passage): string => passage.text.replace(/\d+/g, '0');

function passagesOf(page: PageOfLines): Passage[] {
  return blocksOf(page.lines).map((lines) => {
    const { x0, y0, x1, y1 } = boundsOf(lines);
    return { page: page.number, x0, y0, x1, y1, text: joinLines(lines.map((line) => textOf(line.words))), lines };
  });
}
