import { createServer } from 'node:http';
import { describeService } from '@artifusion/libs/component/service';
import { register } from '@artifusion/producers/components/register';
import { awaitResult } from '@artifusion/producers/documents/submit';
import { currentTable } from '@artifusion/producers/routing/tables';
import { COMPONENTS } from '@artifusion/topology/components';
import { eventually } from '@artifusion/topology/testing/eventually';
import { choreographies, times, wordAfter } from './testing/choreography';

const start = choreographies();

const order = (index) => ({ lines: [`Order A${index}`, `Ref B${index % 3}`], fields: { code: `A${index}` } });

describe('a registration', () => {
  test.each([
    ['throws', `() => { throw new Error('out of ink'); }`, /out of ink/],
    ['answers with another type', `() => ({ pages: [] })`, /its output is no Information/],
    ['answers with a list for one value', `() => ({ value: ['a'] })`, /expected one value/],
  ])('is refused where the component %s on the example', async (_, answer, cause) => {
    const product = await start();
    await expect(product.add({ name: 'broken' }, answer)).rejects.toThrow(cause);
    expect(await product.store.get(COMPONENTS, 'broken')).toBeUndefined();
  });

  test('cannot remove the last way to read a document', async () => {
    const product = await start();
    const { declaration } = (await product.store.get(COMPONENTS, 'pdfium-text')).value;
    await expect(register(product.platform, 'remove', [declaration])).rejects.toThrow(/no document could be read/);
  });
});

test.each([
  ['hangs', 'for (;;);', /no progress for 3 s/],
  ['ends its thread', 'process.exit(3);', /ended its thread/],
])('an extractor that %s sends its document to review, and the others go on', async (_, fault, cause) => {
  const product = await start({ flags: { stepTimeoutSeconds: 3 } });
  await product.add(
    { name: 'fragile' },
    `(text) => { if (text.includes('A1')) { ${fault} } return (${wordAfter('Order')})(text); }`,
  );
  const [bad, good] = await Promise.all([product.extract(order(1).lines), product.extract(order(2).lines)]);
  expect(bad.status).toBe('review');
  expect(bad.reasons.join()).toMatch(cause);
  expect(good.fields.code.value).toBe('A2');
});

test('a file that hangs its parser is rejected, and the time-out is not cached', async () => {
  const product = await start({ flags: { stepTimeoutSeconds: 3 } });
  const { declaration: pdfium } = (await product.store.get(COMPONENTS, 'pdfium-text')).value;
  await product.addModule(`
    import { existsSync, writeFileSync } from 'node:fs';
    const mark = new URL('hung-once', import.meta.url);
    export default { name: 'parser', version: '1', consumes: 'PdfDocument', produces: 'TextDocument', cost: 0, run({ content }) {
      if (content.includes('poison') && !existsSync(mark)) { writeFileSync(mark, ''); for (;;); }
      return { pages: [] };
    } };`);
  await register(product.platform, 'remove', [pdfium]);
  await product.tableReady();
  const submit = async () =>
    awaitResult(product.platform, (await product.submit(Buffer.from('%PDF-poison'))).submissionId);
  expect(await submit()).toMatchObject({
    status: 'rejected',
    reasons: [expect.stringMatching(/parser: .*no progress/)],
  });
  expect(await submit()).toMatchObject({ status: 'review', revision: 2 });
});

test('a document whose component died is decided at its deadline', async () => {
  const product = await start({ without: ['detectors'], flags: { documentDeadlineSeconds: 0.05 } });
  const result = await product.extract(order(1).lines);
  expect(result.status).toBe('review');
  expect(result.reasons.join()).toMatch(/in time|deadline/);
});

test('duplicated and reordered events change no result', async () => {
  /** Every event is sent twice, and the first copy of every other one only after the events that follow from the second. */
  const unruly = (platform) => {
    const late = new Set();
    let count = 0;
    const publish = async (events) => {
      await platform.publish(events.toReversed());
      if (count++ % 2) return platform.publish(events);
      const again = new Promise((resolve) => setTimeout(resolve, count % 40)).then(() => platform.publish(events));
      late.add(again);
    };
    return { ...platform, publish, close: () => Promise.all(late).then(() => platform.close()) };
  };
  const outcomeWith = async (tamper) => {
    const product = await start({ tamper });
    await product.add({ name: 'order' }, wordAfter('Order'));
    await product.add(
      { name: 'urgent', produces: 'Feature', features: ['IS_URGENT'], quality: 0.9 },
      `(text) => ({ value: text.includes('B1') })`,
    );
    await product.addGold(times(10, order));
    const extractAll = () => Promise.all(times(12, (index) => product.extract(order(100 + index).lines)));
    await extractAll();
    return (await extractAll()).map(({ decidedAt, ...result }) => result);
  };
  const orderly = await outcomeWith(undefined);
  expect(orderly.map(({ revision, fields }) => [revision, fields.code.value])).toEqual(
    times(12, (index) => [1, `A${100 + index}`]),
  );
  expect(await outcomeWith(unruly)).toEqual(orderly);
});

test('a service is bridged onto its topics, leaves the routes while it is silent and returns by itself', async () => {
  let isUp = true;
  const info = {
    name: 'remote',
    version: '1',
    consumes: 'TextDocument',
    produces: 'Information',
    fields: ['code'],
    endpoint: '/extract',
  };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const answer = body ? { value: JSON.parse(body).input.pages[0].lines[0].words[1].text } : info;
    response.writeHead(isUp ? 200 : 503).end(JSON.stringify(answer));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const product = await start({ flags: { serviceLeaseSeconds: 0.4 } });
    const { declaration } = await describeService(`http://127.0.0.1:${server.address().port}`);
    await register(product.platform, 'register', [declaration]);
    await product.tableReady();
    expect((await product.extract(order(1).lines)).fields.code.value).toBe('A1');

    const isRouted = async () => 'remote' in (await currentTable(product.store, 'orders')).steps;
    isUp = false;
    await eventually(async () => expect(await isRouted()).toBe(false));
    isUp = true;
    await eventually(async () => expect(await isRouted()).toBe(true));
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
