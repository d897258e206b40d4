import { type Direction, type Fragment, WORD_GAP } from '@artifusion/libs/text/fragment';
import type { Paint } from './drawing';
import type { Matrix } from './matrix';

/** Text within this many radians of an axis counts as straight. */
const STRAIGHT = 0.03;
/** A glyph that starts this share of the font size before the end of the last one does not go on with its word. */
const BACKSTEP = 0.3;

/** Text without ink was put there by some OCR engine, which did not say how sure it was. */
const INKLESS_CONFIDENCE = 0.8;

/** How a stretch of text is painted. */
export interface TextStyle {
  size: number;
  bold: boolean;
  direction: Direction;
  /** The unit vector along the baseline, on the displayed page. */
  alongX: number;
  alongY: number;
  slanted: boolean;
  /** Missing for text that leaves no ink. */
  paint: Paint | undefined;
  /** How many things were painted before it. */
  order: number;
}

/** A fragment in the displayed page's coordinates, turned about the origin until it stands upright. */
export interface DrawnFragment extends Fragment {
  style: TextStyle;
}

const INKS = [
  { part: 'fill', thickened: false },
  { part: 'stroke', thickened: false },
  { part: 'fill', thickened: true },
  { part: undefined, thickened: false },
] as const;

/** Which colour a text rendering mode of PDF paints with. The modes from 4 on also clip. */
export const inkOf = (renderMode: number): (typeof INKS)[number] => INKS[renderMode & 3]!;

export const isBoldFont = (name: string): boolean => /bold|black|heavy|demi|[-,]bd|cmbx|sfbx/i.test(name);

/** `matrix` leads from text space to the displayed page. */
export function textStyleOf(
  matrix: Matrix,
  fontSize: number,
  { bold, paint, order }: Pick<TextStyle, 'bold' | 'paint' | 'order'>,
): TextStyle {
  const { 0: a, 1: b, 2: c, 3: d } = matrix;
  const length = Math.sqrt(a * a + b * b) * Math.sign(fontSize) || 1;
  const angle = Math.atan2(b / length, a / length);
  const quarters = Math.round(angle / (Math.PI / 2));
  return {
    size: Math.abs((fontSize * (a * d - b * c)) / length),
    bold,
    direction: (quarters & 3) as Direction,
    alongX: a / length,
    alongY: b / length,
    slanted: Math.abs(angle - (quarters * Math.PI) / 2) > STRAIGHT,
    paint,
    order,
  };
}

const COSINES = [1, 0, -1, 0] as const;
const SINES = [0, 1, 0, -1] as const;

/** Gathers glyphs, in the order in which they are drawn, into fragments. */
export class Pen {
  readonly fragments: DrawnFragment[] = [];
  private open: DrawnFragment | undefined;
  private afterSpace = false;
  private lastOrigin = 0;

  space(): void {
    this.open = undefined;
    this.afterSpace = true;
  }

  /** A glyph with its origin on the displayed page and its width along the baseline. */
  glyph(text: string, x: number, y: number, width: number, style: TextStyle): void {
    const cosine = COSINES[style.direction];
    const sine = SINES[style.direction];
    const x0 = x * cosine + y * sine;
    const { open } = this;
    if (open?.style === style) {
      const gap = x0 - open.x1;
      // The letters of a ligature share one origin.
      if (gap < WORD_GAP * style.size && (gap > -BACKSTEP * style.size || x0 === this.lastOrigin)) {
        this.lastOrigin = x0;
        open.text += text;
        open.x1 = Math.max(open.x1, x0 + width);
        return;
      }
    }
    const last = this.fragments.at(-1);
    // Tilted text is laid level, so that its words stay in one line.
    const baseline = style.slanted && last?.style === style ? last.baseline : y * cosine - x * sine;
    const { size, bold } = style;
    this.open = {
      text,
      x0,
      x1: x0 + width,
      baseline,
      size,
      bold,
      afterSpace: this.afterSpace,
      confidence: style.paint ? 1 : INKLESS_CONFIDENCE,
      style,
    };
    this.fragments.push(this.open);
    this.lastOrigin = x0;
    this.afterSpace = false;
  }
}
