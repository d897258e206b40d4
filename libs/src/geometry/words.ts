import type { Box, Evidence, Page, PageInfo, Word } from '@artifusion/schemas/types.generated';
import { gather } from '../lists/lists';
import { boundsOf } from './box';

export const wordsOf = (page: Pick<Page, 'lines'>): Word[] => gather(page.lines, (line) => line.words);

/** The words as they read, without footnote marks. */
export function textOf(words: readonly Word[]): string {
  let text = '';
  for (const word of words) if (!word.raised) text += text ? ` ${word.text}` : word.text;
  return text;
}

export function pageInfoOf({ number, width, height, turn, source }: PageInfo): PageInfo {
  return { number, width, height, turn, source };
}

export function evidenceAt(page: number, { x0, y0, x1, y1 }: Box, text: string): Evidence {
  return { page, box: [x0, y0, x1, y1].map((points) => Math.round(points * 10) / 10), text };
}

export const evidenceOf = (page: number, words: readonly Word[]): Evidence =>
  evidenceAt(page, boundsOf(words), textOf(words));
