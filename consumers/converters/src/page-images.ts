import { defineTransformer, type StepContext } from '@artifusion/libs/component/component';
import { type OpenDocument, withDocument } from '@artifusion/libs/pdf/document';
import { renderPage } from '@artifusion/libs/pdf/render';
import type { ImgDocument, PageImage } from '@artifusion/schemas/types.generated';
import { framesOf, imageOfFrame, isImage, workingDpi } from './images/image-file';
import { openGrey, pngOf } from './images/sharp';
import { readPages } from './pdfium/pages';

/** Tesseract's advice, and enough for 6-point print. */
const RENDER_DPI = 300;

async function fromPdf(document: OpenDocument, context: StepContext): Promise<ImgDocument> {
  const pages = readPages(document, context);
  const images: PageImage[] = [];
  for (const page of pages.filter(({ source }) => source === 'unread')) {
    const dpi = workingDpi(RENDER_DPI, page);
    const grey = renderPage(document, page.number - 1, dpi);
    if (grey)
      images.push({ number: page.number, dpi, mediaType: 'image/png', content: await pngOf(await openGrey(grey)) });
    context.progress();
  }
  return { pages, images };
}

async function fromImageFile(content: Buffer, context: StepContext): Promise<ImgDocument> {
  const frames = await framesOf(content);
  const images: PageImage[] = [];
  for (const frame of frames) {
    images.push(await imageOfFrame(content, frame));
    context.progress();
  }
  return { pages: frames.map(({ page }) => page), images };
}

export const pageImages = defineTransformer({
  name: 'page-images',
  version: '1.0.0',
  consumes: 'PdfDocument',
  produces: 'ImgDocument',
  cost: 100,
  slow: true,
  run: (input, context) =>
    isImage(input)
      ? fromImageFile(input.content, context)
      : withDocument(input.content, (document) => fromPdf(document, context)),
});
