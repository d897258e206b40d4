import { register } from '@artifusion/producers/components/register';
import { currentTable, reportOf } from '@artifusion/producers/routing/tables';
import { RESULTS, resultKey } from '@artifusion/topology/results';
import { eventually } from '@artifusion/topology/testing/eventually';
import { choreographies, times, wordAfter } from './testing/choreography';

const start = choreographies();

const DETECTOR = { produces: 'Feature', fields: undefined, features: ['IS_URGENT'] };
const FINDS_URGENT = `(text) => ({ value: text.includes('urgent') })`;

/** The code stands after "Order". After "Ref" and "Copy" it stands too, except where the index says so. */
const order = (index, { refIsWrong = false, copyIsWrong = false } = {}) => ({
  lines: [`Order A${index}`, `Ref ${refIsWrong ? 'X' : 'A'}${index}`, `Copy ${copyIsWrong ? 'Y' : 'A'}${index}`],
  fields: { code: `A${index}` },
});

/** Urgent orders print their code after "Ref", the others after "Order". */
const mixedOrder = (index) => {
  const isUrgent = index % 2 === 0;
  const lines = isUrgent ? ['urgent', `Order X${index}`, `Ref A${index}`] : [`Order A${index}`, `Ref X${index}`];
  return { lines, fields: { code: `A${index}` }, features: { IS_URGENT: isUrgent } };
};

const extractorOf = (result) => result.fields.code.pipelines[0].at(-1);

test('a better extractor takes over its route on registration, a worse one does not, and a removed one leaves', async () => {
  const product = await start();
  await product.add({ name: 'ref' }, wordAfter('Ref'));
  await product.addGold(
    times(30, (index) => order(index, { refIsWrong: index % 3 === 0, copyIsWrong: index % 3 > 0 })),
  );
  expect(extractorOf(await product.extract(order(100).lines))).toBe('ref');

  await product.add({ name: 'copy' }, wordAfter('Copy'));
  expect(extractorOf(await product.extract(order(101).lines))).toBe('ref');

  const best = await product.add({ name: 'order' }, wordAfter('Order'));
  const result = await product.extract(order(102, { refIsWrong: true }).lines);
  expect(extractorOf(result)).toBe('order');
  expect(result.fields.code).toMatchObject({ value: 'A102', decision: 'n1' });

  await register(product.platform, 'remove', [best]);
  await product.tableReady();
  expect(extractorOf(await product.extract(order(103).lines))).toBe('ref');
});

test('a new version replaces the old one and its cached answers', async () => {
  const product = await start();
  const lines = order(1, { refIsWrong: true }).lines;
  await product.add({ name: 'reader' }, wordAfter('Ref'));
  expect(await product.extract(lines)).toMatchObject({ revision: 1, fields: { code: { value: 'X1' } } });
  await product.add({ name: 'reader', version: '2' }, wordAfter('Order'));
  expect(await product.extract(lines)).toMatchObject({ revision: 2, fields: { code: { value: 'A1' } } });
});

test('a new extractor causes no PDF to be parsed again, and a new gold document only itself', async () => {
  const product = await start();
  await product.add({ name: 'ref' }, wordAfter('Ref'));
  await product.addGold(times(10, order));
  product.steps.length = 0;

  await product.add({ name: 'order' }, wordAfter('Order'));
  const [trial, measuring] = [product.steps.slice(0, 2), product.steps.slice(2)];
  expect(trial).toEqual(['pdfium-text', 'order']);
  expect(measuring).toEqual(times(10, () => 'order'));

  product.steps.length = 0;
  await product.addGold([order(10)]);
  expect(product.steps.sort()).toEqual(['order', 'pdfium-text', 'profile', 'ref']);
});

test('a burst of gold causes one recomputation', async () => {
  const product = await start();
  await product.add({ name: 'ref' }, wordAfter('Ref'));
  const before = (await currentTable(product.store, 'orders')).version;
  await product.addGold(times(20, order));
  expect((await currentTable(product.store, 'orders')).version).toBe(before + 1);
});

test('two n2 pipelines decide a field where they agree, and send it to review where they do not', async () => {
  const product = await start();
  await product.add({ name: 'ref' }, wordAfter('Ref'));
  await product.add({ name: 'copy' }, wordAfter('Copy'));
  await product.addGold(
    times(60, (index) => order(index, { refIsWrong: index % 6 === 0, copyIsWrong: index % 6 === 1 })),
  );

  expect((await product.extract(order(100).lines)).fields.code).toMatchObject({ value: 'A100', decision: 'n2' });
  const disputed = await product.extract(order(101, { copyIsWrong: true }).lines);
  expect(disputed).toMatchObject({ status: 'review', fields: { code: { decision: 'manual' } } });
  expect(disputed.reasons.join()).toMatch(/code: .*disagree/);
});

test('groups beat the single best pipeline where documents need different ones, once a detector reaches its limit', async () => {
  const product = await start();
  await product.add({ name: 'ref' }, wordAfter('Ref'));
  await product.add({ name: 'order' }, wordAfter('Order'));
  await product.add({ name: 'guess', ...DETECTOR, quality: 0.99 }, `(text) => ({ value: /A\\d*[0-4]\\b/.test(text) })`);
  await product.addGold(times(60, mixedOrder));
  const admitted = async () =>
    (await currentTable(product.store, 'orders')).routing.detections.map((each) => each.admitted);
  expect(await admitted()).not.toContain(true);

  await product.add({ name: 'urgent', ...DETECTOR }, FINDS_URGENT);
  expect(await admitted()).toEqual([true]);
  const results = [await product.extract(mixedOrder(100).lines), await product.extract(mixedOrder(101).lines)];
  expect(results.map(({ fields }) => fields.code.value)).toEqual(['A100', 'A101']);
  expect(results.map(extractorOf)).toEqual(['ref', 'order']);
  const [{ heldOut }] = (await reportOf(product.store, 'orders')).fields;
  expect(heldOut.fusion).toBeGreaterThan(0.8);
  expect(heldOut.artifact).toBeLessThan(0.6);
});

test('enough gold certifies, and the documents that were waiting are decided again', async () => {
  const product = await start();
  await product.add({ name: 'order' }, wordAfter('Order'));
  await product.addGold(times(30, order));
  const waiting = await product.extract(order(500).lines);
  expect(waiting.status).toBe('review');

  await product.addGold(times(170, (index) => order(30 + index)));
  expect((await product.extract(order(501).lines)).status).toBe('approved');
  await eventually(async () => {
    const record = await product.store.get(RESULTS, resultKey('orders', waiting.documentId));
    expect(record.value.result).toMatchObject({ status: 'approved', revision: 2 });
  });
  expect((await product.extract(['A letter about something else', 'Order now'])).status).toBe('review');
});

test('a value is matched to the base data, and no match means review', async () => {
  const product = await start({ domain: 'name: orders\nfields:\n  code: { type: text, lookup: base.csv }\n' });
  await product.add({ name: 'from' }, wordAfter('From'));
  expect((await product.extract(['From ACME'])).fields.code).toMatchObject({ value: 'ACME', id: '7' });
  const unknown = await product.extract(['From Other']);
  expect(unknown.fields.code).toMatchObject({ id: null, decision: 'manual' });
  expect(unknown.reasons.join()).toMatch(/base data/);
});
