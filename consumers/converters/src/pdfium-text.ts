import { defineTransformer } from '@artifusion/libs/component/component';
import { withDocument } from '@artifusion/libs/pdf/document';
import { isImage, unreadPagesOf } from './images/image-file';
import { readPages } from './pdfium/pages';

export const pdfiumText = defineTransformer({
  name: 'pdfium-text',
  version: '1.0.0',
  consumes: 'PdfDocument',
  produces: 'TextDocument',
  cost: 5,
  needsTextLayer: true,
  async run(input, context) {
    if (isImage(input)) return { pages: await unreadPagesOf(input.content) };
    return { pages: await withDocument(input.content, (document) => readPages(document, context)) };
  },
});
