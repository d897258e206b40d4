import { defineTransformer } from '@artifusion/libs/component/component';
import { pageInfoOf } from '@artifusion/libs/geometry/words';
import { paragraphsOf } from '@artifusion/libs/paragraphs/paragraphs';

export const paragraphs = defineTransformer({
  name: 'paragraphs',
  version: '1.0.0',
  consumes: 'TextDocument',
  produces: 'Paragraph',
  run: ({ pages }) => ({ pages: pages.map(pageInfoOf), paragraphs: paragraphsOf(pages) }),
});
