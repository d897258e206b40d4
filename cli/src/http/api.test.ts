import { sha256 } from '@artifusion/schemas/hash';
import { LIMITS } from '@artifusion/schemas/limits';
import { saveOriginal } from '@artifusion/topology/documents';
import { resultKey, reviseResult } from '@artifusion/topology/results';
import { sampleResult } from '@artifusion/topology/testing/sample-results';
import sharp from 'sharp';
import { recordSchema } from './record-schema';
import { appUnderTest, type AppUnderTest } from './testing/app-under-test';

let server: AppUnderTest;
beforeAll(async () => (server = await appUnderTest()));
afterAll(() => server.close());

const PDF = Buffer.from('%PDF-1.7 no one reads this here');
const submit = (query: string, payload: Buffer | FormData, headers = {}) =>
  server.call('ingest', `POST /api/documents${query}`, { payload, headers });

function formOf(...names: string[]) {
  const form = new FormData();
  for (const name of names) form.append('file', new Blob([`no document: ${name}`]), name);
  return form;
}

test.each(['application/pdf', 'application/x-www-form-urlencoded', 'application/json'])(
  'a body declared as %s is stored as it is',
  async (type) => {
    const response = await submit('', PDF, { 'content-type': type });
    expect([response.statusCode, response.json()]).toEqual([202, { documentId: sha256(PDF), domain: 'invoices' }]);
    const original = await server.call('reviewer', `GET /api/documents/${sha256(PDF)}/original`);
    expect(original.rawPayload).toEqual(PDF);
    expect(original.headers).toMatchObject({
      'content-disposition': expect.stringMatching(/^attachment/),
      'x-content-type-options': 'nosniff',
    });
  },
);

test('a wait ends with the result, under the names of its own submission, or with 202 where none comes', async () => {
  await submit('?wait=30&file=first.pdf', formOf('<b>größe.pdf'));
  const answered = await submit('?wait=30&correlationId=c2', formOf('<b>größe.pdf'));
  expect(recordSchema('Result').parse(answered.json())).toMatchObject({
    status: 'rejected',
    file: '<b>größe.pdf',
    correlationId: 'c2',
  });

  const late = await submit('?wait=0.05', PDF);
  expect(late.statusCode).toBe(202);
  expect((await server.call('ingest', `GET ${late.headers.location}`)).statusCode).toBe(404);
  const waiting = server.call('ingest', `GET ${late.headers.location}&wait=30`);
  await reviseResult(server.platform, resultKey('invoices', sha256(PDF)), () =>
    sampleResult('a', { documentId: sha256(PDF) }),
  );
  expect((await waiting).json()).toMatchObject({ status: 'review' });
});

test('a bad submission is refused with its cause', async () => {
  const refusals = [
    await submit('?domain=nothing', PDF),
    await submit('?wait=soon', PDF),
    await server.call('ingest', 'POST /api/documents'),
    await submit('', formOf('a.pdf', 'b.pdf')),
    await submit('', PDF, { 'content-type': 'multipart/form-data; boundary=x' }),
    await submit('', PDF, { 'content-length': String(LIMITS.documentBytes + 1) }),
  ];
  expect(refusals.map((response) => `${response.statusCode} ${response.json().code}`)).toEqual([
    '404 not-found',
    '400 invalid-input',
    '400 invalid-input',
    '413 limit-exceeded',
    '400 invalid-input',
    '413 limit-exceeded',
  ]);
});

test("a decision is made in the token's name, and only by the holder of the lease on the current revision", async () => {
  const result = sampleResult('b');
  await reviseResult(server.platform, resultKey('invoices', result.documentId), () => result);
  const post = (action: string, payload: object) =>
    server.call('reviewer', `POST /api/reviews/${result.documentId}/${action}`, { payload });
  const { lease } = (await post('lease', {})).json();
  const decision = { action: 'accept', revision: 1, lease, fields: { total: '3.00' } };
  const refused = [{ lease: undefined }, { revision: 7 }, { fields: { total: '3,00' } }, { reviewer: 'admin' }];
  const statuses = await Promise.all(
    refused.map(async (own) => (await post('decision', { ...decision, ...own })).statusCode),
  );
  expect(statuses).toEqual([409, 409, 400, 400]);
  expect((await post('decision', decision)).json()).toMatchObject({
    status: 'reviewed',
    review: { reviewer: 'reviewer' },
  });
});

test('the pages of a TIFF are drawn for the browser', async () => {
  const blank = { width: 400, height: 1200, pageHeight: 600, channels: 3, background: 'white' } as const;
  const tiff = await sharp({ create: blank }).tiff().toBuffer();
  await saveOriginal(server.platform.store, sha256(tiff), tiff);
  const get = (path: string) => server.call('reviewer', `GET /api/documents/${sha256(tiff)}/images${path}`);
  expect((await get('')).json()).toMatchObject([{ number: 1 }, { number: 2 }]);
  expect(await sharp((await get('/2')).rawPayload).metadata()).toMatchObject({
    format: 'jpeg',
    width: 400,
    height: 600,
  });
  expect((await get('/3')).statusCode).toBe(404);
});

test('the OpenAPI document describes the upload and the roles, and each of its references resolves', async () => {
  const { body } = await server.call('ingest', 'GET /api/openapi.json');
  const { paths, components } = JSON.parse(body);
  expect(paths['/api/documents'].post).toMatchObject({
    description: expect.stringContaining('ingest'),
    requestBody: { content: { 'multipart/form-data': {} } },
  });
  const referenced = [...body.matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name);
  expect(Object.keys(components.schemas)).toEqual(expect.arrayContaining(['Result', ...referenced]));
});

test('closing the server ends the waits', async () => {
  const { call, close } = await appUnderTest();
  const waiting = call('ingest', `GET /api/documents/${'a'.repeat(64)}?wait=600`);
  await call('ingest', 'GET /api/session');
  const [response] = await Promise.all([waiting, close()]);
  expect(response.statusCode).toBe(404);
});
