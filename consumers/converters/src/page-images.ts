import { defineTransformer, type StepContext } from '@artifusion/libs/component/component';
import { type OpenDocument, withDocument } from '@artifusion/libs/pdf/document';
import { refuseAbove } from '@artifusion/libs/pdf/refusals';
import { renderPage } from '@artifusion/libs/pdf/render';
import { LIMITS } from '@artifusion/schemas/limits';
import type { ImgDocument, Page, PageImage } from '@artifusion/schemas/types.generated';
import { framesOf, imageOfFrame, isImage, workingDpi } from './images/image-file';
import { openGrey, pageImageOf } from './images/sharp';
import { readPages } from './pdfium/pages';
import { readingDpi } from './pdfium/resolution';

/** Makes the images one by one, and refuses a document as soon as they are over the limit. */
async function imagesOf<Source>(
  sources: readonly Source[],
  imageOf: (source: Source) => Promise<PageImage | undefined>,
  context: StepContext,
): Promise<PageImage[]> {
  const images: PageImage[] = [];
  let bytes = 0;
  for (const source of sources) {
    const image = await imageOf(source);
    if (image) images.push(image);
    refuseAbove(LIMITS.pageImageBytes, (bytes += image?.content.length ?? 0), 'bytes of page images');
    context.progress();
  }
  return images;
}

async function fromPdf(document: OpenDocument, context: StepContext): Promise<ImgDocument> {
  const render = async (page: Page): Promise<PageImage | undefined> => {
    const dpi = workingDpi(readingDpi(document, page.number - 1), page);
    const grey = renderPage(document, page.number - 1, dpi);
    return grey && pageImageOf(await openGrey(grey), page.number, dpi);
  };
  const pages = readPages(document, context);
  const unread = pages.filter(({ source }) => source === 'unread');
  return { pages, images: await imagesOf(unread, render, context) };
}

async function fromImageFile(content: Buffer, context: StepContext): Promise<ImgDocument> {
  const frames = await framesOf(content);
  return {
    pages: frames.map(({ page }) => page),
    images: await imagesOf(frames, (frame) => imageOfFrame(content, frame), context),
  };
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
