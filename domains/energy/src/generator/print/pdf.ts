import { PDFDocument, PDFName, PDFString, type PDFPage } from '@cantoo/pdf-lib';
import { faceOf, hexOfText } from './fonts';
import type { Mark } from './piece';

export const A4 = { width: 595, height: 842 };

/** The gold import finds these bytes in a file, so that a generated sheet never certifies. */
const PRODUCER = 'Artifusion sheet generator';

/** A PDF without dates or random ids, so that equal content gives equal bytes. */
export async function markedPdf(fill: (pdf: PDFDocument) => void | Promise<void>): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  // setProducer would write UTF-16, and object streams would compress it.
  pdf.context.trailerInfo.Info = pdf.context.register(pdf.context.obj({ Producer: PDFString.of(PRODUCER) }));
  await fill(pdf);
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

const numbers = (...values: readonly number[]): string =>
  values.map((value) => Math.round(value * 100) / 100).join(' ');

function operatorsOf(mark: Mark): string {
  const y = A4.height - mark.y;
  if ('width' in mark)
    return `${numbers(...mark.colour)} rg ${numbers(mark.x, y - mark.height, mark.width, mark.height)} re f`;
  const { text, type } = mark;
  const font = `/${faceOf(type)} ${numbers(type.size)} Tf`;
  return `BT ${numbers(...(type.colour ?? [0, 0, 0]))} rg ${font} ${numbers(mark.x, y)} Td <${hexOfText(text, type)}> Tj ET`;
}

/** Writes the operators itself: pdf-lib's drawing calls take several times as long as the rest of a sheet. */
function draw({ node, doc: { context } }: PDFPage, marks: Mark[]): void {
  for (const face of new Set(marks.flatMap((mark) => ('type' in mark ? faceOf(mark.type) : [])))) {
    const font = context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: face, Encoding: 'WinAnsiEncoding' });
    node.setFontDictionary(PDFName.of(face), context.register(font));
  }
  node.set(PDFName.of('Contents'), context.register(context.flateStream(marks.map(operatorsOf).join('\n'))));
}

export const pdfOf = (pages: Mark[][]): Promise<Uint8Array> =>
  markedPdf((pdf) => pages.forEach((marks) => draw(pdf.addPage([A4.width, A4.height]), marks)));
