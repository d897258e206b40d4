import type { Box, Word } from '@artifusion/schemas/types.generated';
import { centreX, centreY } from '../geometry/box';
import { sliceBy } from '../lists/lists';
import { type Phrase, type TextRow, textRowsOf } from './phrases';
import type { Ruling } from './rulings';

export const EVERYWHERE: Box = { x0: -Infinity, y0: -Infinity, x1: Infinity, y1: Infinity };

/** The text of a page that no table has taken yet. */
export class FreeText {
  private readonly taken = new Set<Word>();

  /** `phrases` are sorted from the top. */
  constructor(
    private readonly phrases: readonly Phrase[],
    private readonly down: readonly Ruling[],
  ) {}

  has(phrase: Phrase): boolean {
    return !this.taken.has(phrase.words[0]!);
  }

  phrasesIn({ x0, y0, x1, y1 }: Box): Phrase[] {
    return sliceBy(this.phrases, centreY, y0, y1).filter(
      (phrase) => centreX(phrase) > x0 && centreX(phrase) < x1 && this.has(phrase),
    );
  }

  rowsIn(box: Box): TextRow[] {
    return textRowsOf(this.phrasesIn(box), this.down);
  }

  take(rows: readonly TextRow[]): void {
    for (const row of rows) for (const phrase of row.phrases) for (const word of phrase.words) this.taken.add(word);
  }
}
