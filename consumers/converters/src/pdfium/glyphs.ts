import { LIMITS } from '@artifusion/schemas/limits';
import { concat, mapX, mapY, type Matrix } from '../marks/matrix';
import { type DrawnFragment, isBoldFont, Pen, type TextStyle, textStyleOf } from '../marks/pen';
import { UNKNOWN_GLYPH } from '../marks/text-layer';
import { refuseAbove } from '@artifusion/libs/pdf/refusals';
import type { Pdfium } from '@artifusion/libs/pdf/engine';
import { matrixOut, paintOf } from './objects';

const RENDER_MODE = { stroke: 1, fillAndStroke: 2, invisible: 3 };
/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;

const isSpace = (code: number): boolean =>
  code === 32 || code === 0xa0 || code === 9 || (code >= 0x2000 && code <= 0x200a) || code === 0x202f;

function characterOf(code: number): string {
  if (code === LINE_END_HYPHEN) return '-';
  return code < 32 || (code >= 0x7f && code < 0xa0) || code > 0x10ffff ? UNKNOWN_GLYPH : String.fromCodePoint(code);
}

class GlyphReader {
  private readonly boldFonts = new Map<number, boolean>();

  constructor(
    private readonly pdfium: Pdfium,
    private readonly textPage: number,
    private readonly toDisplay: Matrix,
    private readonly textOrder: ReadonlyMap<number, number>,
  ) {}

  read(): DrawnFragment[] {
    const { pdfium, textPage, toDisplay } = this;
    const {
      FPDFText_GetUnicode,
      FPDFText_GetTextObject,
      FPDFText_GetCharOrigin,
      FPDFText_GetLooseCharBox,
      FPDFText_IsGenerated,
    } = pdfium.api;
    const { out } = pdfium;
    const count = pdfium.api.FPDFText_CountChars(textPage);
    refuseAbove(LIMITS.characters, count, 'characters');
    const pen = new Pen();
    let object = 0;
    let style: TextStyle | undefined;
    for (let index = 0; index < count; index++) {
      const code = FPDFText_GetUnicode(textPage, index);
      if (code === 10 || code === 13 || isSpace(code)) {
        // PDFium's own guesses at spaces and line ends are left out: geometry tells better.
        if (!FPDFText_IsGenerated(textPage, index)) pen.space();
        continue;
      }
      const owner = FPDFText_GetTextObject(textPage, index);
      if (!style || owner !== object) style = this.styleOf((object = owner), index);
      FPDFText_GetCharOrigin(textPage, index, out, out + 8);
      FPDFText_GetLooseCharBox(textPage, index, out + 16);
      const x = mapX(toDisplay, pdfium.double(0), pdfium.double(1));
      const y = mapY(toDisplay, pdfium.double(0), pdfium.double(1));
      // The box is symmetric about the glyph's middle, whichever way the text runs.
      const middleX = (pdfium.float(4) + pdfium.float(6)) / 2;
      const middleY = (pdfium.float(5) + pdfium.float(7)) / 2;
      const half =
        (mapX(toDisplay, middleX, middleY) - x) * style.alongX + (mapY(toDisplay, middleX, middleY) - y) * style.alongY;
      pen.glyph(characterOf(code), x, y, Math.max(0, 2 * half), style);
    }
    return pen.fragments;
  }

  private styleOf(object: number, index: number): TextStyle {
    const { pdfium, textPage } = this;
    const { api } = pdfium;
    const mode = api.FPDFTextObj_GetTextRenderMode(object) & 3;
    const part = mode === RENDER_MODE.stroke ? 'FPDFPageObj_GetStrokeColor' : 'FPDFPageObj_GetFillColor';
    const paint = mode === RENDER_MODE.invisible ? undefined : paintOf(pdfium, object, part);
    const bold = mode === RENDER_MODE.fillAndStroke || this.isBold(api.FPDFTextObj_GetFont(object));
    api.FPDFText_GetMatrix(textPage, index, pdfium.out);
    const matrix = concat(matrixOut(pdfium), this.toDisplay);
    return textStyleOf(matrix, api.FPDFText_GetFontSize(textPage, index), {
      bold,
      paint,
      order: this.textOrder.get(object) ?? Infinity,
    });
  }

  private isBold(font: number): boolean {
    let bold = this.boldFonts.get(font);
    if (bold === undefined) {
      const { pdfium } = this;
      bold = isBoldFont(
        pdfium.text((address, capacity) => pdfium.api.FPDFFont_GetBaseFontName(font, address, capacity)),
      );
      this.boldFonts.set(font, bold);
    }
    return bold;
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
