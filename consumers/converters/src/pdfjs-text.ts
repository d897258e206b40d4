import { defineTransformer, type StepContext } from '@artifusion/libs/component/component';
import { characterBudget } from '@artifusion/libs/pdf/refusals';
import type { Page } from '@artifusion/schemas/types.generated';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { isImage, unreadPagesOf } from './images/image-file';
import { A4, pageOf, unreadPage } from './marks/page';
import { loadPdfjs, withPdfjs } from './pdfjs/engine';
import { marksOf } from './pdfjs/operators';

async function readPage(document: PDFDocumentProxy, number: number): Promise<Page> {
  try {
    const page = await document.getPage(number);
    const marks = await marksOf(page, await loadPdfjs());
    page.cleanup();
    return pageOf(number, marks);
  } catch {
    return unreadPage(number, A4.width, A4.height);
  }
}

async function readPages(document: PDFDocumentProxy, context: StepContext): Promise<Page[]> {
  const charge = characterBudget();
  const pages: Page[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    pages.push(await readPage(document, number));
    charge(pages.at(-1)!);
    context.progress();
  }
  return pages;
}

export const pdfjsText = defineTransformer({
  name: 'pdfjs-text',
  version: '1.0.0',
  consumes: 'PdfDocument',
  produces: 'TextDocument',
  cost: 15,
  needsTextLayer: true,
  async run(input, context) {
    if (isImage(input)) return { pages: await unreadPagesOf(input.content) };
    return { pages: await withPdfjs(input.content, (document) => readPages(document, context)) };
  },
});
