import { defineTransformer } from '@artifusion/libs/component/component';
import type { Page } from '@artifusion/schemas/types.generated';
import { greyOf, openImage } from './images/sharp';

export const ocr = defineTransformer({
  name: 'ocr',
  version: '1.0.0',
  consumes: 'ImgDocument',
  produces: 'TextDocument',
  cost: 1_500,
  slow: true,
  async run({ pages, images }, context) {
    const read: Page[] = [];
    for (const page of pages) {
      const image = images.find(({ number }) => number === page.number);
      if (!image) read.push(page);
      else {
        const { readScan } = await import('./ocr/read-scan');
        const scan = await greyOf((await openImage(image.content)).flatten({ background: 'white' }));
        read.push(await readScan(page, scan, image.dpi, context));
        context.progress();
      }
    }
    return { pages: read };
  },
});
