import { defineTransformer } from '@artifusion/libs/component/component';
import { repairedWords } from '@artifusion/libs/text/repairs';

export const textCleaner = defineTransformer({
  name: 'text-cleaner',
  version: '1.0.0',
  consumes: 'TextDocument',
  produces: 'TextDocument',
  cost: 0.5,
  run: ({ pages }) => ({
    pages: pages.map((page) => ({
      ...page,
      lines: page.lines.map((line) => ({ ...line, words: repairedWords(line.words) })),
    })),
  }),
});
