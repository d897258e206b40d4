import { parseDomain } from '../domain/load-domain';
import { valueFault } from './check-value';

test.each([
  ['decimal', '-12.50', '12,50'],
  ['date', '2024-02-29', '2025-02-29'],
  ['duration', '1.5 years', 'a while'],
  ['text', 'Nord', ' '],
])('a %s may be %j but not %j', (type, right, wrong) => {
  const [field] = parseDomain(`name: d\nfields: { f: { type: ${type} } }`, 'd.yaml', () => []).fields;
  expect([right, wrong, [right]].map((value) => Boolean(valueFault(field, value)))).toEqual([false, true, true]);
});
