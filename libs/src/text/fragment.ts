import type { Box } from '@artifusion/schemas/types.generated';

/** The way text runs, in clockwise quarter turns from left-to-right. */
export type Direction = 0 | 1 | 2 | 3;

/** Glyphs that were drawn in one go with no space between them, measured in the frame in which they stand upright. */
export interface Fragment {
  text: string;
  x0: number;
  x1: number;
  baseline: number;
  size: number;
  bold: boolean;
  /** A space was drawn right before it. */
  afterSpace: boolean;
  confidence: number;
}

/** Boxes come from the font size, not from a font's own metrics, which are often wrong. */
export const ASCENT = 0.8;
export const DESCENT = 0.2;

/** Word spaces are rarely under a fifth of the font size, and kerning is rarely over a tenth. */
export const WORD_GAP = 0.15;

export const boxOfFragment = ({ x0, x1, baseline, size }: Fragment): Box => ({
  x0,
  y0: baseline - ASCENT * size,
  x1,
  y1: baseline + DESCENT * size,
});
