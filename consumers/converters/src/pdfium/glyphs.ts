import type { Pdfium } from '@artifusion/libs/pdf/engine';
import { refuseAbove } from '@artifusion/libs/pdf/refusals';
import { LIMITS } from '@artifusion/schemas/limits';
import { isControl, isSpace, UNKNOWN_GLYPH } from '../marks/characters';
import { concat, mapX, mapY, type Matrix } from '../marks/matrix';
import { type DrawnFragment, inkOf, isBoldFont, Pen, type TextStyle, textStyleOf } from '../marks/pen';
import { matrixOut, paintOf } from './objects';

/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const LETTER_F = 0x66;

interface Font {
  handle: number;
  bold: boolean;
  embedded: boolean;
  /** By character code, in font sizes. */
  advances: number[];
}

interface TextObject {
  handle: number;
  style: TextStyle;
  font: Font;
  /** Points on the page for an advance of one font size. */
  em: number;
}

function characterOf(code: number): string {
  if (code === LINE_END_HYPHEN) return '-';
  return isControl(code) || code > 0x10ffff ? UNKNOWN_GLYPH : String.fromCodePoint(code);
}

class GlyphReader {
  private readonly fonts = new Map<number, Font>();
  private lastX = NaN;
  private lastY = NaN;

  constructor(
    private readonly pdfium: Pdfium,
    private readonly textPage: number,
    private readonly toDisplay: Matrix,
    private readonly textOrder: ReadonlyMap<number, number>,
  ) {}

  read(): DrawnFragment[] {
    const { pdfium, textPage, toDisplay } = this;
    const { api, out } = pdfium;
    const { FPDFText_GetUnicode, FPDFText_GetTextObject, FPDFText_GetCharOrigin, FPDFText_IsGenerated } = api;
    const count = api.FPDFText_CountChars(textPage);
    refuseAbove(LIMITS.characters, count, 'characters');
    const pen = new Pen();
    let object: TextObject | undefined;
    for (let index = 0; index < count; index++) {
      const code = FPDFText_GetUnicode(textPage, index);
      if (code === 10 || code === 13 || isSpace(code)) {
        // PDFium's own guesses at spaces and line ends are left out: geometry tells better.
        if (!FPDFText_IsGenerated(textPage, index)) pen.space();
        continue;
      }
      const handle = FPDFText_GetTextObject(textPage, index);
      if (object?.handle !== handle) object = this.objectOf(handle, index);
      FPDFText_GetCharOrigin(textPage, index, out, out + 8);
      const x = mapX(toDisplay, pdfium.double(0), pdfium.double(1));
      const y = mapY(toDisplay, pdfium.double(0), pdfium.double(1));
      pen.glyph(characterOf(code), x, y, this.widthOf(index, code, x, y, object), object.style);
    }
    return pen.fragments;
  }

  /**
   * PDFium has no call for a glyph's advance. Its widths by character are wrong for ligatures and small capitals. Its
   * loose box is too wide where ink hangs over the next space, as an f does and a substitute font may.
   */
  private widthOf(index: number, code: number, x: number, y: number, { style, font, em }: TextObject): number {
    const { pdfium } = this;
    const isLaterLetterOfLigature = x === this.lastX && y === this.lastY;
    this.lastX = x;
    this.lastY = y;
    if (
      !isLaterLetterOfLigature &&
      code !== LINE_END_HYPHEN &&
      (code === LETTER_F || !font.embedded || style.slanted)
    ) {
      const advance = (font.advances[code] ??= this.advanceOf(font, code));
      if (advance > 0) return em * advance;
    }
    pdfium.api.FPDFText_GetLooseCharBox(this.textPage, index, pdfium.out);
    return Math.max(0, this.reachOf(0, x, y, style), this.reachOf(2, x, y, style));
  }

  /** How far along the baseline a corner of the box that PDFium has just written lies from a glyph's origin. */
  private reachOf(corner: number, x: number, y: number, { alongX, alongY }: TextStyle): number {
    const { pdfium, toDisplay } = this;
    const cornerX = pdfium.float(corner);
    const cornerY = pdfium.float(corner + 1);
    return (mapX(toDisplay, cornerX, cornerY) - x) * alongX + (mapY(toDisplay, cornerX, cornerY) - y) * alongY;
  }

  private advanceOf({ handle }: Font, code: number): number {
    const { pdfium } = this;
    return pdfium.api.FPDFFont_GetGlyphWidth(handle, code, 1, pdfium.out) ? pdfium.float(0) : 0;
  }

  private objectOf(handle: number, index: number): TextObject {
    const { pdfium, textPage } = this;
    const { api } = pdfium;
    const { part, thickened } = inkOf(api.FPDFTextObj_GetTextRenderMode(handle));
    const paint = part && paintOf(pdfium, handle, part);
    const font = this.fontOf(api.FPDFTextObj_GetFont(handle));
    const fontSize = api.FPDFText_GetFontSize(textPage, index);
    api.FPDFText_GetMatrix(textPage, index, pdfium.out);
    const matrix = concat(matrixOut(pdfium), this.toDisplay);
    const style = textStyleOf(matrix, fontSize, {
      bold: thickened || font.bold,
      paint,
      order: this.textOrder.get(handle) ?? Infinity,
    });
    return { handle, style, font, em: Math.abs(fontSize * (matrix[0] * style.alongX + matrix[1] * style.alongY)) };
  }

  private fontOf(handle: number): Font {
    let font = this.fonts.get(handle);
    if (!font) {
      const { pdfium } = this;
      const name = pdfium.text((address, capacity) => pdfium.api.FPDFFont_GetBaseFontName(handle, address, capacity));
      this.fonts.set(
        handle,
        (font = {
          handle,
          bold: isBoldFont(name),
          embedded: pdfium.api.FPDFFont_GetIsEmbedded(handle) === 1,
          advances: [],
        }),
      );
    }
    return font;
  }
}

export function readGlyphs(
  pdfium: Pdfium,
  page: number,
  toDisplay: Matrix,
  textOrder: ReadonlyMap<number, number>,
): DrawnFragment[] {
  const textPage = pdfium.api.FPDFText_LoadPage(page);
  try {
    return new GlyphReader(pdfium, textPage, toDisplay, textOrder).read();
  } finally {
    pdfium.api.FPDFText_ClosePage(textPage);
  }
}
