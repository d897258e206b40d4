import type { Value } from '@artifusion/schemas/values/value';
import { domainWith } from '../routing/testing/gold-set';
import { Sheet } from '../tables/testing/typeset';
import { occursIn } from './occurs-in';

const { page } = new Sheet().text(
  'Order 448812, account DE 12 3456, of March 3, 2025: Wexford Joinery bills $1,250.00 for two years.',
);

test.each<[string, Value, boolean]>([
  ['type: id', '448812', true],
  ['type: id', '44881', false],
  ['type: id', 'DE123456', true],
  ['type: decimal', '1250', true],
  ['type: decimal', '250.00', false],
  ['type: date', '2025-03-03', true],
  ['type: date', '2025-03-04', false],
  ['type: date', null, true],
  ['type: duration', '2 years', true],
  ['type: text', 'WEXFORD JOINERV', true],
  ['type: text, many: true', ['Wexford Joinery', 'Harlow Glass'], false],
  ['type: rows, columns: { sum: { type: decimal } }', [{ sum: '1250.00' }], true],
  ['type: rows, columns: { sum: { type: decimal } }', [{ sum: '99.00' }], false],
])('with %s, %j is printed: %s', (declaration, value, printed) => {
  const [field] = domainWith(`fields:\n  x: { ${declaration} }`).fields;
  expect(occursIn({ pages: [page] }, field!, value, 'en-US')).toBe(printed);
});
