import { isControl, isSpace, UNKNOWN_GLYPH } from '../marks/characters';
import { concat, IDENTITY, mapX, mapY, type Matrix } from '../marks/matrix';
import { inkOf, isBoldFont, Pen, textStyleOf } from '../marks/pen';
import type { GraphicsState } from './state';

export interface Glyph {
  unicode: string;
  width: number;
  /** Word spacing applies to it. */
  isSpace: boolean;
}

/** Glyph widths and the numbers between glyphs are thousandths of the font size. */
const TEXT_UNIT = 0.001;

/** Places glyphs as the text operators of PDF say. */
export class Typesetter {
  readonly pen = new Pen();
  private lineStart: Matrix = IDENTITY;
  private advance = 0;

  startLine(matrix: Matrix): void {
    this.lineStart = matrix;
    this.advance = 0;
  }

  moveLine(x: number, y: number): void {
    this.startLine(concat([1, 0, 0, 1, x, y], this.lineStart));
  }

  show(glyphs: readonly (Glyph | number)[], state: GraphicsState, order: number): void {
    const { font, fontSize, horizontalScale, rise } = state;
    const matrix = concat(this.lineStart, state.matrix);
    const { part, thickened } = inkOf(state.renderMode);
    const style = textStyleOf(matrix, fontSize, {
      bold: thickened || isBoldFont(font.name ?? ''),
      paint: part && state[part],
      order,
    });
    const unit = (font.fontMatrix?.[0] ?? TEXT_UNIT) * fontSize;
    const scale = Math.hypot(matrix[0], matrix[1]);
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        this.advance -= glyph * TEXT_UNIT * fontSize * horizontalScale;
        continue;
      }
      const code = glyph.unicode.charCodeAt(0) || 0;
      const width = glyph.width * unit * horizontalScale;
      if (isSpace(code)) this.pen.space();
      else
        this.pen.glyph(
          isControl(code) ? UNKNOWN_GLYPH : glyph.unicode,
          mapX(matrix, this.advance, rise),
          mapY(matrix, this.advance, rise),
          Math.abs(width) * scale,
          style,
        );
      this.advance += width + (state.characterSpacing + (glyph.isSpace ? state.wordSpacing : 0)) * horizontalScale;
    }
  }
}
