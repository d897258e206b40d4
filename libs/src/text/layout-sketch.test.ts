import * as fc from 'fast-check';
import { layoutSimilarity, layoutSketchOf } from './layout-sketch';
import { pageWith } from './testing/typeset';

const LABELS = [
  'Invoice number',
  'Order date',
  'Billing address',
  'Payment terms',
  'Net amount',
  'Sales tax',
  'Total due',
];
const invoice = (customer: string, indent = '') =>
  layoutSketchOf([
    pageWith(
      `${indent}Customer        ${customer}`,
      ...LABELS.map((label) => `${indent}${label}        ${customer.length}7.00`),
    ),
  ]);

test('one template is alike, and its words in other places or another kind of document are not', () => {
  expect(layoutSimilarity(invoice('Ash'), invoice('Birch'))).toBeGreaterThan(0.75);
  expect(layoutSimilarity(invoice('Ash'), invoice('Ash', ' '.repeat(60)))).toBeLessThan(0.1);
  expect(
    layoutSimilarity(invoice('Ash'), layoutSketchOf([pageWith('Dear neighbour,', 'the fence is mended.')])),
  ).toBeLessThan(0.1);
});

test('documents without words are like nothing', () => {
  expect(layoutSimilarity(layoutSketchOf([]), layoutSketchOf([pageWith()]))).toBe(0);
});

test('estimates the share of common words', async () => {
  const sketch = (words: string[]) => layoutSketchOf([pageWith(...words)]);
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{5,8}$/), { minLength: 16, maxLength: 16 });
  await fc.assert(
    fc.property(
      words,
      fc.nat(7),
      (all, own) =>
        Math.abs(layoutSimilarity(sketch(all.slice(own)), sketch(all.slice(0, 16 - own))) - (16 - 2 * own) / 16) < 0.25,
    ),
    { seed: 1, numRuns: 30 },
  );
});
