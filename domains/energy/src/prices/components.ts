import { defineDetector, defineExtractor, type Component } from '@artifusion/libs/component/component';
import { perInput } from '@artifusion/libs/component/per-input';
import type { Tables, TextDocument } from '@artifusion/schemas/types.generated';
import { ANSWERS } from './answers';
import { FEATURES } from './features';
import { readLayout } from './layout/layout-reader';
import { readingOf } from './reading/reading';
import { readTables } from './table-reader';

const readingOfLayout = perInput((document: TextDocument) => readingOf(readLayout(document)));
const readingOfTables = perInput((tables: Tables) => readingOf(readTables(tables)));

const common = { version: '1.0.0', domain: 'energy', cost: 4 };

const layoutPrices = defineExtractor({
  ...common,
  name: 'layout-prices',
  consumes: 'TextDocument',
  fields: Object.keys(ANSWERS),
  quality: 0.87,
  run: (input, { field }) => ANSWERS[field.name]?.(readingOfLayout(input)) ?? null,
});

const tablePrices = defineExtractor({
  ...common,
  name: 'table-prices',
  consumes: 'Table',
  fields: Object.keys(ANSWERS),
  quality: 0.8,
  run: (input, { field }) => ANSWERS[field.name]?.(readingOfTables(input)) ?? null,
});

export const priceFeatures = defineDetector({
  ...common,
  name: 'price-features',
  consumes: 'TextDocument',
  features: Object.keys(FEATURES),
  quality: 0.95,
  run(input, { feature }) {
    const value = FEATURES[feature]?.(readingOfLayout(input));
    return value === undefined ? null : { value };
  },
});

export const priceComponents: Component[] = [layoutPrices, tablePrices, priceFeatures];
