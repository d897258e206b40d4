import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { busContract } from '../testing/bus-contract';
import { eventually } from '../testing/eventually';
import { ManualClock } from '../testing/manual-clock';
import { storeContract } from '../testing/store-contract';
import { RETENTION_MS } from '../topics';
import { openEmbeddedPlatform } from './embedded-platform';

const root = mkdtempSync(join(tmpdir(), 'artifusion-'));
afterAll(() => rmSync(root, { recursive: true }));

const open = (name, clock?) => openEmbeddedPlatform({ dataDir: join(root, name), clock });
const message = (topic, key = 'k') => ({ topic, key, value: Buffer.from('x'), headers: {} });
const env = { ...process.env, TSX_TSCONFIG_PATH: 'tsconfig.base.json' };
const nodeArguments = (name, code) => [
  ...['--import', 'tsx', '--input-type=module', '--eval'],
  `import { openEmbeddedPlatform } from './topology/src/runtime/embedded-platform.ts';
   const { bus, store } = await openEmbeddedPlatform({ dataDir: ${JSON.stringify(join(root, name))} }); ${code}`,
];

describe('the SQLite store', () => storeContract(async () => (await open('store')).store));
describe('the SQLite bus', () => busContract(() => open('bus')));

describe('a data folder', () => {
  test('is private to its user', async () => {
    const platform = await open('private');
    const paths = ['', ...readdirSync(join(root, 'private'))].map((name) => join(root, 'private', name));
    expect(paths.map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0, 0]);
    await platform.close();
  });

  test('is refused where a newer release wrote it, or where it is none', async () => {
    await (await open('newer')).close();
    new DatabaseSync(join(root, 'newer', 'artifusion.db')).exec('PRAGMA user_version = 99');
    await expect(open('newer')).rejects.toMatchObject({ code: 'unknown-format' });
    writeFileSync(join(root, 'file'), '');
    await expect(open('file')).rejects.toMatchObject({ code: 'usage' });
  });

  test('hands on the messages of a killed process once its lease has run out', async () => {
    const platform = await open('killed');
    await platform.bus.publish([message('documents.ingest')]);
    const hang = `bus.subscribe({ group: 'g', topics: ['documents.ingest'], concurrency: 1, handle: () => new Promise(() => console.log('in hand')) })`;
    const child = spawn(process.execPath, nodeArguments('killed', hang), { env, stdio: ['ignore', 'pipe', 'inherit'] });
    await once(child.stdout, 'data');
    let takenOverWhile;
    const handle = async () => void (takenOverWhile = child.signalCode);
    await platform.bus.subscribe({ group: 'g', topics: ['documents.ingest'], concurrency: 1, handle });
    child.kill('SIGKILL');
    await eventually(() => expect(takenOverWhile).toBe('SIGKILL'));
    await platform.close();
  });

  test('refuses only the write that does not fit on the disk, and stays whole', async () => {
    const write = `const outcomes = await Promise.allSettled([1, 9e6, 2].map((size) => store.blobs.put(String(size), Buffer.alloc(size))));
      await store.blobs.put('3', Buffer.alloc(3));
      console.log(outcomes.map(({ reason }) => reason?.code ?? 'ok').join());`;
    const limited = ['-c', 'ulimit -f 4000; exec "$@"', 'sh', process.execPath, ...nodeArguments('full', write)];
    expect(spawnSync('sh', limited, { env, encoding: 'utf8' }).stdout.trim()).toBe('ok,storage-full,ok');
    const { store, close } = await open('full');
    const blobs = await Promise.all(['1', '2', '3', '9000000'].map((key) => store.blobs.get(key)));
    expect(blobs.map((blob) => blob?.length)).toEqual([1, 2, 3, undefined]);
    await close();
  });

  test('drops internal messages once every group has them, and results by age', async () => {
    const clock = new ManualClock();
    const topics = ['documents.received', 'results.approved', 'results.latest'];
    async function leftAfter(group, milliseconds) {
      const { bus, close } = await open('expiry', clock);
      await bus.subscribe({ group, topics, concurrency: 4, handle: async () => {} });
      await eventually(async () => expect(await bus.lag(group, topics)).toBe(0));
      await clock.advance(milliseconds);
      await close();
      return Promise.all(topics.map((topic) => publisher.bus.lag('newcomer', [topic])));
    }
    const publisher = await open('expiry', clock);
    await publisher.bus.reserve('late', topics);
    await publisher.bus.publish([...topics, 'results.latest'].map((topic) => message(topic)));
    expect(await leftAfter('early', 60_000)).toEqual([1, 1, 2]);
    expect(await leftAfter('late', 0)).toEqual([0, 1, 2]);
    await publisher.bus.publish([message('results.latest')]);
    expect(await leftAfter('late', RETENTION_MS.outside)).toEqual([0, 0, 1]);
    await publisher.bus.publish([message('results.latest', 'other')]);
    await publisher.bus.erase('results.latest', 'k');
    expect(await leftAfter('late', 0)).toEqual([0, 0, 1]);
    await publisher.close();
  });
});
