import { withDocument } from '@artifusion/libs/pdf/document';
import { renderPage } from '@artifusion/libs/pdf/render';
import type { Page, PdfDocument } from '@artifusion/schemas/types.generated';
import { degrees, PDFDocument, PDFName, type PDFPage } from '@cantoo/pdf-lib';
import { openGrey } from '../images/sharp';

export const quiet = { progress() {} };

export interface PageSpec {
  /** PDF operators. The fonts are /R, /B (bold), /L (A is "fi", B a lone diaeresis, C a minus) and /X (no Unicode map). */
  content: string;
  rotate?: number;
  /** Operators of the form XObject /Form. */
  form?: string;
  /** A PNG, as the XObject /Picture. */
  picture?: Buffer;
  finish?: (page: PDFPage) => void;
}

export const WIDTH = 400;
export const HEIGHT = 300;

/** Operators that show text with its baseline `y` points from the top. */
export const text = (x: number, y: number, shown: string, size = 10, font = 'R') =>
  `BT /${font} ${size} Tf ${x} ${HEIGHT - y} Td (${shown.replace(/[()\\]/g, '\\$&')}) Tj ET\n`;

export const box = (x: number, y: number, width: number, height: number) =>
  `${x} ${HEIGHT - y - height} ${width} ${height} re `;

export const picture = (x = 0, y = 0, width = WIDTH, height = HEIGHT) =>
  `q ${width} 0 0 ${height} ${x} ${HEIGHT - y - height} cm /Picture Do Q\n`;

export async function buildPdf(...specs: (PageSpec | string)[]) {
  const document = await PDFDocument.create();
  const { context } = document;
  const font = (BaseFont: string, Differences: (number | string)[] = []) =>
    context.register(
      context.obj({
        Type: 'Font',
        Subtype: 'Type1',
        BaseFont,
        Encoding: { BaseEncoding: 'WinAnsiEncoding', Differences },
      }),
    );
  const glyph = context.register(context.stream('500 0 d0 50 0 400 600 re f'));
  const names = Array.from({ length: 8 }, (_, index) => `shape${'abcdefgh'[index]}`);
  const unmapped = context.obj({
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, 0, 500, 600],
    FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
    FirstChar: 1,
    LastChar: 8,
    Widths: names.map(() => 500),
    Encoding: { Differences: [1, ...names] },
    CharProcs: Object.fromEntries(names.map((name) => [name, glyph])),
  });
  const Font = {
    R: font('Helvetica'),
    B: font('Helvetica-Bold'),
    L: font('Helvetica', [65, 'fi', 'dieresis', 'minus']),
    X: context.register(unmapped),
  };
  for (const each of specs) {
    const spec = typeof each === 'string' ? { content: each } : each;
    const page = document.addPage([WIDTH, HEIGHT]);
    const stream = (operators: string, entries = {}) =>
      context.register(context.stream(Buffer.from(operators, 'latin1'), entries));
    const XObject = {
      Form: stream(spec.form ?? '', { Subtype: 'Form', BBox: [0, 0, WIDTH, HEIGHT], Resources: { Font } }),
      ...(spec.picture && { Picture: (await document.embedPng(new Uint8Array(spec.picture))).ref }),
    };
    page.node.set(PDFName.of('Resources'), context.obj({ Font, XObject }));
    page.node.set(PDFName.of('Contents'), stream(spec.content));
    page.setRotation(degrees(spec.rotate ?? 0));
    spec.finish?.(page);
  }
  return document;
}

export const asInput = (content: Uint8Array, mediaType = 'application/pdf'): PdfDocument => ({
  mediaType,
  content: Buffer.from(content),
});

export const pdf = async (...specs: (PageSpec | string)[]) =>
  asInput(await (await buildPdf(...specs)).save({ addDefaultPage: false }));

/** The page as a scanner sees it, ready to be turned and encoded. */
export async function scanOf(content: string, dpi = 200) {
  const grey = await withDocument((await pdf(content)).content, (document) => renderPage(document, 0, dpi));
  return (await openGrey(grey!)).withMetadata({ density: dpi });
}

/** Each line as text, with ^ before a footnote mark. */
export const linesIn = ({ lines }: Page) =>
  lines.map(({ words }) => words.map((word) => (word.raised ? '^' : '') + word.text).join(' '));
