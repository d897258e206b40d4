import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { originalOf } from '@artifusion/topology/documents';
import { GOLD } from '@artifusion/topology/gold';
import { openEmbeddedPlatform } from '@artifusion/topology/runtime/embedded-platform';
import { eventually } from '@artifusion/topology/testing/eventually';
import { command, startCommand } from '../testing/command';
import { pdfOf, testFolder } from '../testing/files';

const folder = testFolder();
const inFolder = (name) => join(folder.root, name);
const DOMAIN = ['--domain', 'examples/invoices/domain.yaml'];

beforeAll(() => execFileSync(process.execPath, [resolve('examples/invoices/make-invoices.js')], { cwd: folder.root }));

test('the tutorial leads from an empty folder to a certified domain, also where the import is killed once', async () => {
  const dataDir = folder.fresh();
  const data = ['--data', dataDir];
  const platform = await openEmbeddedPlatform({ dataDir });
  const killed = startCommand(['gold', 'add', inFolder('labels.csv'), ...DOMAIN, ...data]);
  await eventually(async () => expect(await platform.store.count(GOLD)).toBeGreaterThan(0));
  killed.child.kill('SIGKILL');

  expect((await command('gold', 'add', inFolder('labels.csv'), ...DOMAIN, ...data)).stdout).toMatch(/is certified/);
  const named = ['--domain', 'invoices', '--json', ...data];
  expect((await command('gold', 'list', ...named)).lines()).toHaveLength(200);
  const results = (
    await command('extract', inFolder('new'), 'examples/energy/docs/sheet-514-00000.pdf', ...named)
  ).lines();
  expect(results.map(({ status }) => status)).toEqual([...Array(5).fill('approved'), 'review']);
  expect(results[0].fields).toMatchObject({ invoiceNumber: { value: 'INV-17400' }, issued: { value: '2025-07-20' } });

  const { documentId } = results[0];
  expect((await command('erase', documentId, ...data)).code).toBe(0);
  expect(await originalOf(platform.store, documentId)).toBeUndefined();
  expect((await command('export', '--domain', 'invoices', ...data)).lines()).toHaveLength(5);
  await platform.close();
});

test('a bad label file imports nothing, and removed gold is no longer listed', async () => {
  const data = [...DOMAIN, '--data', folder.fresh()];
  const head = readFileSync(inFolder('labels.csv'), 'utf8').split('\n').slice(0, 4).join('\n');
  const listed = async () =>
    (await command('gold', 'list', '--json', ...data))
      .lines()
      .map(({ file }) => file)
      .sort();

  const refused = await command(
    'gold',
    'add',
    folder.write('bad.csv', `${head}\narchive/invoice-9.pdf,X,soon,1`),
    ...data,
  );
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/bad.csv:5: issued: "soon" is not a date/) });
  expect(await listed()).toEqual([]);

  await command('gold', 'add', folder.write('good.csv', head), ...data);
  await command('gold', 'remove', 'invoice-1.pdf', ...data);
  expect(await listed()).toEqual(['archive/invoice-0.pdf', 'archive/invoice-2.pdf']);
});

test('generated sheets are marked as such, whatever their label file says', async () => {
  const data = ['--data', folder.fresh()];
  mkdirSync(inFolder('sheets'));
  copyFileSync('examples/energy/docs/sheet-514-00000.pdf', inFolder('sheets/real.pdf'));
  await command('gold', 'add', folder.write('sheets/labels.csv', 'file,productType\nreal.pdf,electricity'), ...data);
  expect((await command('gold', 'list', '--json', ...data)).lines()).toMatchObject([{ origin: 'generated' }]);
});

test('the example module is tried, listed and used', async () => {
  const data = ['--domain', 'examples/components/domain.yaml', '--data', folder.fresh()];
  expect(await command('component', 'add', 'examples/components/iban.js', ...data)).toMatchObject({ code: 0 });
  expect((await command('pipelines', ...data)).stdout).toContain('iban: pdfium-text > iban\n');
  const letter = folder.write('letter.pdf', await pdfOf(['Bitte an DE89 3704 0044 0532 0130 00']));
  expect((await command('extract', letter, '--json', ...data)).lines()[0].fields.iban.value).toBe(
    'DE89370400440532013000',
  );
});
