import { Sheet } from '../tables/testing/typeset';
import { indexed, knownValuesOf, snapped, withKnown, withoutOwn } from './known-values';
import { tokensOf } from './tokens';

test('an example knows its own label only from other documents', () => {
  const known = indexed(knownValuesOf(['Acme Ltd.', 'Birch & Co', 'Birch & Co']));
  const others = withoutOwn(known, ['Acme Ltd.', 'Birch & Co']);
  expect(snapped('ACME LTD', known, 0)).toBe('Acme Ltd.');
  expect(['ACME LTD', 'BIRCH CO'].map((text) => snapped(text, others, 0))).toEqual(['ACME LTD', 'Birch & Co']);
});

test('a scan recalls a misread value among more than are searched for', () => {
  const { page } = new Sheet().text('Receipt from Harbonr Bakery Trading');
  const others = Array.from({ length: 400 }, (_, index) => `Shop number ${index}`);
  const known = indexed(knownValuesOf([...others, 'Harbour Bakery Trading']));
  const recalled = withKnown(tokensOf({ pages: [{ ...page, source: 'ocr' }] }), 'lines', [], known);
  expect(recalled.map(({ value }) => value)).toEqual(['Harbour Bakery Trading']);
});
