import { defineTransformer } from '@artifusion/libs/component/component';
import { tablesOf } from '@artifusion/libs/tables/tables';

const DECOMPOSER = { version: '1.0.0', consumes: 'TextDocument', produces: 'Table' } as const;

export const tables = defineTransformer({
  ...DECOMPOSER,
  name: 'tables',
  quality: 0.9,
  run: ({ pages }) =>
    tablesOf(pages, ({ rules, imageRules, shades }) => ({ rules: [...rules, ...imageRules], shades, alignment: true })),
});

export const ruledTables = defineTransformer({
  ...DECOMPOSER,
  name: 'ruled-tables',
  quality: 0.7,
  run: ({ pages }) => tablesOf(pages, ({ rules, shades }) => ({ rules, shades, alignment: false })),
});

export const alignedTables = defineTransformer({
  ...DECOMPOSER,
  name: 'aligned-tables',
  quality: 0.7,
  run: ({ pages }) => tablesOf(pages, () => ({ rules: [], shades: [], alignment: true })),
});

export const imageLineTables = defineTransformer({
  ...DECOMPOSER,
  name: 'image-line-tables',
  quality: 0.6,
  run({ pages }) {
    if (pages.every(({ imageRules }) => imageRules.length === 0)) return null;
    return tablesOf(pages, ({ imageRules }) => ({ rules: imageRules, shades: [], alignment: false }));
  },
});
