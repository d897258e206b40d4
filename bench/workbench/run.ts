// The HTTP API, the export and the review page on one embedded `serve`, with generated sheets.
import { availableParallelism, loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createToken } from '@artifusion/cli/http/access/tokens';
import { signInLink } from '@artifusion/cli/http/address';
import { deploymentUnderTest } from '@artifusion/cli/testing/deployment-under-test';
import type { SentFile } from '@artifusion/cli/testing/outsider';
import type { Backlog } from '@artifusion/review/queue';
import type { ReviewTask } from '@artifusion/review/task';
import { eventually } from '@artifusion/topology/testing/eventually';
import { EXPORT_FORMATS } from '@artifusion/warehouse/export/export';
import type { ListPage } from '@artifusion/warehouse/list';
import { WAREHOUSE } from '@artifusion/warehouse/warehouse';
import pLimit from 'p-limit';
import { artifusion, printTable } from '../cli';
import { textSheets } from '../kafka/sheets';
import { timesToNextDocument } from './browser';
import { addCopies } from './stock';

const { values: flags } = parseArgs({
  options: {
    submitted: { type: 'string', default: '10000' },
    waiting: { type: 'string', default: '10000' },
    stored: { type: 'string', default: '100000' },
  },
});
const [SUBMITTED, WAITING, STORED] = [Number(flags.submitted), Number(flags.waiting), Number(flags.stored)];
const FEW = 10;
const CLIENTS = 32;
const REQUESTS = 200;
const REVIEWS = 40;
const TARGET_MS = { request: 100, nextDocument: 300 };

const deployment = await deploymentUnderTest(undefined, { ARTIFUSION_LOG_LEVEL: 'warn' });
const token = await createToken(deployment.platform, 'bench', 'admin');
const { url } = await deployment.serve();

async function call<Answer>(path: string, body?: Uint8Array | object): Promise<Answer> {
  const isFile = body instanceof Uint8Array;
  const response = await fetch(`${url}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': isFile ? 'application/pdf' : 'application/json' },
    body: isFile ? Buffer.from(body) : JSON.stringify(body),
  });
  if (response.status !== 200) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** Seconds until all have their results, and then for a whole `export` process in each format. */
async function submitAndExport(sheets: SentFile[], total: number): Promise<(string | number)[]> {
  const started = performance.now();
  await pLimit(CLIENTS).map(sheets, ({ name, bytes }) => call(`documents?wait=600&file=${name}`, bytes).then(() => {}));
  const submitting = (performance.now() - started) / 1000;
  await eventually(deployment.drained);
  const exporting = EXPORT_FORMATS.map(
    (format) =>
      artifusion(['export', '--out', join(deployment.folder, `export.${format}`)], [0], deployment.env).seconds,
  );
  return [total, ...[submitting, ...exporting].map((seconds) => seconds.toFixed(2))];
}

function rowOf(name: string, milliseconds: number[], target?: number): string[] {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((share) => sorted[Math.ceil(share * sorted.length) - 1]!);
  const verdict = target ? `${target} ms: ${p95! < target ? 'met' : 'MISSED'}` : '';
  return [name, median!.toFixed(1), p95!.toFixed(1), verdict];
}

async function timesOf(request: (index: number) => Promise<unknown>, count = REQUESTS): Promise<number[]> {
  const times = [];
  for (let index = 0; index < count; index++) {
    const started = performance.now();
    await request(index);
    times.push(performance.now() - started);
  }
  return times;
}

async function requestRows(): Promise<string[][]> {
  const list = async (query: string, expectsResults = true): Promise<ListPage> => {
    const page = await call<ListPage>(`documents?${query}`);
    if (page.results.length > 0 !== expectsResults) throw new Error(`${query} found ${page.results.length} documents.`);
    return page;
  };
  let cursor: string | null = null;
  const requests: Record<string, (index: number) => Promise<unknown>> = {
    'list, page after page': async () => (cursor = (await list(cursor ? `cursor=${cursor}` : '')).next),
    'list of one status': (index) => list(`status=${['review', 'approved', 'reviewed'][index % 3]}`),
    'search with many hits': () => list('search=stadtwerke'),
    'search with one hit': (index) => list(`search=copy-${(index * 397) % (STORED - WAITING)}.pdf`),
    'search with no hit': (index) => list(`search=nowhere${index}`, false),
    'next document': () => call<ReviewTask>('reviews/next', {}),
  };
  const rows = [];
  for (const [name, request] of Object.entries(requests))
    rows.push(rowOf(name, await timesOf(request), TARGET_MS.request));
  return [...rows, rowOf("the overview's 30 days", await timesOf(() => call('trend'), REQUESTS / 10))];
}

try {
  const sheets = await textSheets(6, SUBMITTED);
  const throughput = [
    await submitAndExport(sheets.slice(0, FEW), FEW),
    await submitAndExport(sheets.slice(FEW), SUBMITTED),
  ];
  printTable(
    `Seconds to submit generated sheets over HTTP (${CLIENTS} clients that wait for their results) and to export them`,
    ['documents', 'submit', ...EXPORT_FORMATS],
    throughput,
  );

  await addCopies(deployment.platform.store, { finished: STORED - WAITING, waiting: WAITING - SUBMITTED });
  const [stored, { waiting }] = await Promise.all([
    deployment.platform.store.count(WAREHOUSE),
    call<Backlog>('reviews'),
  ]);
  const rows = await requestRows();
  const shown = await timesToNextDocument(signInLink(url, token), REVIEWS);
  printTable(
    `Milliseconds with ${stored} documents stored and ${waiting} waiting (${availableParallelism()} cores, load ${loadavg()[0]!.toFixed(1)})`,
    ['request', 'median', 'p95', 'target'],
    [...rows, rowOf('from submitting to the next page drawn, in Chromium', shown, TARGET_MS.nextDocument)],
  );
} finally {
  await deployment.close();
}
