import { layoutMemory } from './components';
import { form, times, trained } from './testing/trial';

const waybill = (n: number) =>
  form(
    'Northern Freight Waybill|Keep this copy',
    `Consignment ${40100 + n}|Shipper reference ${88200 + 3 * n}`,
    'Weight|Pieces|Declared value',
    `${12 + n}.5|${2 + n}|${300 + 17 * n}.00`,
    'Received in good order|Signature of driver',
  );
const ID = 'x: { type: id, optional: true }';

test('one document is enough for the next of its layout', () => {
  const found = trained(layoutMemory, 'x: { type: decimal }', [[waybill(1), '317.00']])(waybill(5));
  expect(found).toMatchObject({ value: '385.00', evidence: [{ text: '385.00' }] });
  expect(found!.confidence).toBeGreaterThan(0.9);
});

test('the newest example wins over any number of older ones', () => {
  const older = times(8, (n): [ReturnType<typeof form>, string] => [waybill(n), `${40100 + n}`]);
  expect(trained(layoutMemory, ID, older)(waybill(20))?.value).toBe('40120');
  expect(trained(layoutMemory, ID, [...older, [waybill(9), '88227']])(waybill(20))?.value).toBe('88260');
});

test('has no answer for another layout', () => {
  const other = form('Parking permit|Borough council', 'Vehicle|Zone', 'Consignment 40105');
  expect(trained(layoutMemory, ID, [[waybill(1), '40101']])(other)).toBeNull();
});

test('remembers that a layout lacks the field, and a name that it does not print', () => {
  expect(trained(layoutMemory, ID, [[waybill(1), null]])(waybill(2))).toMatchObject({ value: null });
  expect(trained(layoutMemory, 'x: { type: text }', [[waybill(1), 'Oxbow Logistics']])(waybill(2))?.value).toBe(
    'Oxbow Logistics',
  );
});
