// Small files that ask for more than a limit allows.
import { createCipheriv } from 'node:crypto';
import { PDFDocument, PDFName, type PDFRef, StandardFonts } from '@cantoo/pdf-lib';
import { LIMITS } from '@artifusion/schemas/limits';
import sharp from 'sharp';

type Resources = Record<string, Record<string, PDFRef>>;

const PAST_PIXELS = Math.sqrt(LIMITS.pixelsPerPage) + 1;
const FULL_PAGE_PICTURE = '595 0 0 842 0 0 cm /Picture Do';

/** Pages that all draw the same content. */
async function pdfOf(
  pages: number,
  content: string | Uint8Array,
  resourcesOf: (document: PDFDocument) => Resources = () => ({}),
): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  const { context } = document;
  const font = await document.embedFont(StandardFonts.Helvetica);
  const resources = context.register(context.obj({ Font: { F: font.ref }, ...resourcesOf(document) }));
  const contents = context.register(context.flateStream(content));
  for (let index = 0; index < pages; index++) {
    const { node } = document.addPage();
    node.set(PDFName.of('Resources'), resources);
    node.set(PDFName.of('Contents'), contents);
  }
  return document.save();
}

const picture =
  (side: number, pixels: Uint8Array) =>
  ({ context }: PDFDocument): Resources => {
    const format = { Subtype: 'Image', Width: side, Height: side, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
    return { XObject: { Picture: context.register(context.flateStream(pixels, format)) } };
  };

export const textPdf = (text: string): Promise<Uint8Array> => pdfOf(1, `BT /F 12 Tf 72 760 Td (${text}) Tj ET`);

export const tooManyBytes = async (): Promise<Uint8Array> => Buffer.alloc(LIMITS.documentBytes + 1, '%PDF-');

export const tooManyPages = (): Promise<Uint8Array> => pdfOf(LIMITS.pages + 1, '');

export const tooManyPixels = (): Promise<Uint8Array> =>
  sharp({ create: { width: PAST_PIXELS, height: PAST_PIXELS, channels: 3, background: 'white' } })
    .png()
    .toBuffer();

export const tooMuchContent = (): Promise<Uint8Array> => pdfOf(1, Buffer.alloc(LIMITS.unpackedBytes + 1, ' '));

export function tooMuchText(): Promise<Uint8Array> {
  const [lines, word, words] = [100, 'Versorgungsbedingungen', 10];
  const pages = Math.ceil(LIMITS.characters / (lines * words * word.length)) + 1;
  return pdfOf(pages, `BT /F 4 Tf 8 TL 20 830 Td ${`(${`${word} `.repeat(words)})' `.repeat(lines)} ET`);
}

/** Noise does not compress, so each page's image takes about a byte for each pixel. */
export function tooManyPageImages(): Promise<Uint8Array> {
  const side = 3_000;
  const noise = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(side ** 2));
  return pdfOf(200, FULL_PAGE_PICTURE, picture(side, noise));
}

/** Each form draws the one before it ten times, so two kilobytes draw a thousand million lines. */
export const nestedForms = (): Promise<Uint8Array> =>
  pdfOf(1, '/Form Do', ({ context }) => {
    const form = (content: string, Resources: Resources): Resources => {
      const stream = context.flateStream(content, { Subtype: 'Form', BBox: [0, 0, 595, 842], Resources });
      return { XObject: { Form: context.register(stream) } };
    };
    let resources = form('0 0 m 9 9 l S', {});
    for (let depth = 0; depth < 9; depth++) resources = form('/Form Do '.repeat(10), resources);
    return resources;
  });

/** A module whose extractor reads the field `word`, and runs `misbehaviour` on a document that says "trap". */
export const moduleThat = (misbehaviour: string): string => `export default {
  name: 'first-word', version: '1', consumes: 'TextDocument', produces: 'Information', fields: ['word'], quality: 1, cost: 0,
  run({ pages }, context) {
    const value = pages[0].lines[0].words[0].text;
    if (value === 'trap') { ${misbehaviour} }
    return { value, confidence: 1, evidence: [] };
  },
};`;

/** Converters from text to text can follow each other in any order, so a few make thousands of pipelines. */
export const MANY_CONVERTERS = `export default [...'abcdefgh'].map((name) => (
  { name: 'copy-' + name, version: '1', consumes: 'TextDocument', produces: 'TextDocument', run: (text) => text }
));`;

const manyFields = Array.from({ length: LIMITS.pipelinesPerDomain + 1 }, (_, index) => `  f${index}: { type: date }`);
/** Named like the shipped domain, which it must not replace. */
export const WIDE_DOMAIN = `name: energy\nfields:\n${manyFields.join('\n')}`;
