import { canonicalScalar, matchesLabel } from './compare';

test.each([
  ['decimal', '100', '100.00', true],
  ['decimal', '010.50', '10.5', true],
  ['decimal', '-0.0', '0', true],
  ['decimal', '100', '10', false],
  ['decimal', '-5', '5', false],
  ['text', 'Acme, Inc.', 'ACME INC', true],
  ['text', 'Tarif 1.5', 'Tarif 15', false],
  ['id', 'ab 12', 'AB12', true],
  ['id', '12-3', '123', false],
])('%s: %s and %s are the same: %s', (type, a, b, same) => {
  expect(canonicalScalar(type, a) === canonicalScalar(type, b)).toBe(same);
});

test('rows match in any order, one to one, and in their labelled columns only', () => {
  const field = {
    type: 'rows',
    columns: [
      { name: 'net', type: 'decimal' },
      { name: 'note', type: 'text' },
    ],
  };
  const label = { value: [{ net: '1' }, { net: '2' }], alternatives: [[{ net: '3', note: null }]] };
  expect(
    matchesLabel(field, label, [
      { net: '2.0', note: 'x' },
      { net: '1', note: null },
    ]),
  ).toBe(true);
  expect(matchesLabel(field, label, [{ net: '1' }, { net: '1' }])).toBe(false);
  expect(matchesLabel(field, label, [{ net: '3' }])).toBe(true);
  expect(matchesLabel(field, label, [{ net: '3', note: 'x' }])).toBe(false);
});
