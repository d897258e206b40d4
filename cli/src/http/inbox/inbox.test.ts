import { appendFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@artifusion/schemas/hash';
import { originalOf } from '@artifusion/topology/documents';
import { saveDomain } from '@artifusion/topology/domains';
import { RESULTS } from '@artifusion/topology/results';
import { ManualClock } from '@artifusion/topology/testing/manual-clock';
import { INVOICES } from '@artifusion/topology/testing/sample-results';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { QUIET_MILLISECONDS } from './completeness';
import { Inbox } from './inbox';
import { watchInbox } from './watch-inbox';

const [HEAD, TAIL] = ['%PDF-1.7\nfirst half\n', 'second half\n%%EOF\n'];

let platform: Awaited<ReturnType<typeof openTemporaryPlatform>>;
let folder: string;
/** Looks at the folder now and again after this long, and returns what is left in it. */
let leftAfter: (milliseconds: number) => Promise<string[]>;

beforeEach(async () => {
  const clock = new ManualClock();
  platform = await openTemporaryPlatform({ clock });
  await saveDomain(platform.store, INVOICES);
  mkdirSync((folder = join(platform.dataDir, 'inbox')));
  const inbox = new Inbox(platform, folder, INVOICES.name);
  leftAfter = async (milliseconds) => {
    await inbox.sweep();
    await clock.advance(milliseconds);
    await inbox.sweep();
    return readdirSync(folder).filter((name) => name !== 'submitted');
  };
});
afterEach(() => platform.close());

const isStored = async (content: string) => Boolean(await originalOf(platform.store, sha256(content)));

test('a file whose writer stalls for minutes is submitted only when it is whole', async () => {
  writeFileSync(join(folder, 'a.pdf'), '');
  expect(await leftAfter(5 * 60_000)).toEqual(['a.pdf']);
  appendFileSync(join(folder, 'a.pdf'), HEAD);
  expect(await leftAfter(5 * 60_000)).toEqual(['a.pdf']);
  appendFileSync(join(folder, 'a.pdf'), TAIL);
  expect(await leftAfter(QUIET_MILLISECONDS.ended - 1)).toEqual(['a.pdf']);
  expect(await leftAfter(1)).toEqual([]);
  expect([await isStored(HEAD), await isStored(HEAD + TAIL)]).toEqual([false, true]);
});

test('a file that stays cut off, or is no document, gets its answer in the end', async () => {
  writeFileSync(join(folder, 'cut.pdf'), HEAD);
  writeFileSync(join(folder, 'notes.txt'), 'notes');
  expect(await leftAfter(QUIET_MILLISECONDS.unmarked)).toEqual(['cut.pdf']);
  expect(await platform.store.scan(RESULTS)).toMatchObject([
    { value: { result: { file: 'notes.txt', status: 'rejected' } } },
  ]);
  expect(await leftAfter(QUIET_MILLISECONDS.unfinished)).toEqual([]);
  expect(await isStored(HEAD)).toBe(true);
});

test('temporary files, folders and links are left alone', async () => {
  for (const name of ['.a.pdf', 'a.pdf.part']) writeFileSync(join(folder, name), HEAD + TAIL);
  symlinkSync(join(folder, '.a.pdf'), join(folder, 'link.pdf'));
  mkdirSync(join(folder, 'old'));
  expect(await leftAfter(QUIET_MILLISECONDS.unfinished)).toHaveLength(4);
  expect(await isStored(HEAD + TAIL)).toBe(false);
});

test('a second file of the same name does not replace the first', async () => {
  for (const middle of ['one', 'two']) {
    writeFileSync(join(folder, 'scan.pdf'), HEAD + middle + TAIL);
    await leftAfter(QUIET_MILLISECONDS.ended);
  }
  const kept = readdirSync(join(folder, 'submitted'), { recursive: true }) as string[];
  expect(kept.filter((path) => path.endsWith('scan.pdf'))).toHaveLength(2);
});

test('a file is no inbox', async () => {
  writeFileSync(join(folder, 'file'), '');
  await expect(watchInbox(platform, join(folder, 'file'), 'invoices')).rejects.toThrow('must be a folder');
});
