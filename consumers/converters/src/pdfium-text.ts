import { defineTransformer } from '@artifusion/libs/component/component';
import { A4, unreadPage } from './marks/page';
import { withDocument } from './pdfium/document';
import { readPages } from './pdfium/pages';

export const pdfiumText = defineTransformer({
  name: 'pdfium-text',
  version: '1.0.0',
  consumes: 'PdfDocument',
  produces: 'TextDocument',
  cost: 5,
  needsTextLayer: true,
  async run({ mediaType, content }, context) {
    if (mediaType.startsWith('image/')) return { pages: [unreadPage(1, A4.width, A4.height)] };
    return { pages: await withDocument(content, (document) => readPages(document, context)) };
  },
});
