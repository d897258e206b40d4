import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createToken } from '@artifusion/cli/http/access/tokens';
import { deploymentUnderTest } from '@artifusion/cli/testing/deployment-under-test';
import { ingest, watchResults } from '@artifusion/cli/testing/outsider';
import { eventually } from '@artifusion/topology/testing/eventually';
import { startNativeServers } from '@artifusion/topology/testing/servers/native';
import { artifusion, printTable, scratchFolder } from '../cli';
import { freshData, inSeconds, joinedSheets } from './inputs';

const PAGES = [1, 50, 500];

/** Seconds for each file, after one that is not timed, since a service has long been running. */
async function eachTimed(
  [first, ...files]: Uint8Array[],
  send: (bytes: Uint8Array) => Promise<void>,
): Promise<number[]> {
  await send(first!);
  const seconds = [];
  for (const bytes of files) {
    const started = performance.now();
    await send(bytes);
    seconds.push((performance.now() - started) / 1000);
  }
  return seconds;
}

async function overHttp(files: Uint8Array[]): Promise<number[]> {
  const { platform, serve, close } = await deploymentUnderTest();
  const headers = { authorization: `Bearer ${await createToken(platform, 'bench', 'admin')}` };
  const { url } = await serve();
  return eachTimed(files, async (bytes) => {
    const response = await fetch(`${url}/api/documents?wait=600`, {
      method: 'POST',
      headers,
      body: Buffer.from(bytes),
    });
    const answer = await response.text();
    if (!answer.includes('"status":"review"')) throw new Error(`Unexpected answer: ${answer.slice(0, 300)}`);
  }).finally(close);
}

async function overKafka(files: Uint8Array[]): Promise<number[]> {
  const servers = await startNativeServers();
  const { platform, serve, close } = await deploymentUnderTest(servers.addresses);
  await serve();
  const { answered, stop } = await watchResults(platform);
  return eachTimed(files, async (bytes) => {
    const name = `${answered.size}.pdf`;
    await ingest(platform, [{ name, bytes }]);
    await eventually(() => answered.has(name) || Promise.reject(new Error(`${name} got no result`)));
  })
    .finally(stop)
    .finally(close)
    .finally(servers.stop);
}

/** Whole processes. `gold add` starts from a new data folder, and the others report on what came before them. */
function commandsOn(bytes: Uint8Array): number[] {
  const folder = scratchFolder();
  const [file, labels] = [join(folder, 'joined.pdf'), join(folder, 'labels.jsonl')];
  writeFileSync(file, bytes);
  writeFileSync(labels, JSON.stringify({ file: 'joined.pdf', fields: { dateOfValidity: '2025-01-01' } }));
  const [results, gold] = [freshData(), freshData()];
  return [
    ['extract', file, '--json', ...results],
    ['export', '--out', join(folder, 'results.csv'), ...results],
    ['gold', 'add', labels, ...gold],
    ['evaluate', ...gold],
  ].map((command) => artifusion(command).seconds);
}

export async function pages(): Promise<void> {
  const files = await Promise.all([1, ...PAGES].map((count, at) => joinedSheets(count, 7010 + at)));
  const [http, kafka] = [await overHttp(files), await overKafka(files)];
  printTable(
    'One document of generated pages',
    ['pages', '`extract`', '`export`', '`gold add`', '`evaluate`', 'HTTP', 'Kafka'],
    PAGES.map((count, at) => [count, ...[...commandsOn(files[at + 1]!), http[at]!, kafka[at]!].map(inSeconds)]),
  );
}
