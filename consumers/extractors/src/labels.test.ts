import { labels } from './components';
import { form, trained } from './testing/trial';

const invoice = form(
  'Lantern Works|Invoice No. A-2041|Order number: 77310',
  'Customer: Marlow Bakery',
  'Issued|Due date|Terms',
  '03/01/2025|03/31/2025|30 days',
  'Subtotal||$100.00',
  'Amount payable||USD 119.00',
  'Payment: by card',
);

test.each([
  ['invoiceNumber: { type: id }', 'A-2041'],
  ['order_number: { type: id }', '77310'],
  ['customer: { type: text }', 'Marlow Bakery'],
  ['dueDate: { type: date }', '2025-03-31'],
  ['terms: { type: duration }', '30 days'],
  ['total: { type: decimal, labels: [amount payable] }', '119.00'],
  ['payment: { type: enum, values: [cash, card] }', 'card'],
])('reads %s with no gold', (field, value) => expect(trained(labels, field)(invoice)?.value).toBe(value));

test('shows where the value stands', () => {
  const [evidence] = trained(labels, 'dueDate: { type: date }')(invoice)!.evidence;
  expect(evidence).toMatchObject({ page: 1, text: '03/31/2025' });
  expect(evidence!.box[0]).toBe(220);
});

test('finds nothing where the label is not printed', () =>
  expect(trained(labels, 'discount: { type: decimal }')(invoice)).toBeNull());

test('lists every labelled value, and doubts a single one that has a rival', () => {
  const parcels = form('Parcel: 10442', 'Parcel: 10443');
  expect(trained(labels, 'parcel: { type: id, many: true }')(parcels)?.value).toEqual(['10442', '10443']);
  const read = trained(labels, 'parcel: { type: id }');
  expect(read(parcels)!.confidence).toBeLessThan(0.6 * read(form('Parcel: 10442'))!.confidence);
});

test.each([
  ['stayFrom', '2025-05-02'],
  ['stayTo', '2025-05-09'],
])('takes the end of a range that %s names', (name, value) =>
  expect(trained(labels, `${name}: { type: date }`)(form('Stay: 05/02/2025 - 05/09/2025'))?.value).toBe(value),
);
