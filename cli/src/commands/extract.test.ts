import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { loadDomain } from '@artifusion/schemas/domain/load-domain';
import { parseLabels } from '@artifusion/producers/gold/labels';
import { matchesLabel } from '@artifusion/schemas/values/compare';
import { RESULTS } from '@artifusion/topology/results';
import { openEmbeddedPlatform } from '@artifusion/topology/runtime/embedded-platform';
import { eventually } from '@artifusion/topology/testing/eventually';
import { command, startCommand } from '../testing/command';
import { pdfOf, testFolder } from '../testing/files';

const folder = testFolder();
const SHEET = 'examples/energy/docs/sheet-514-00000.pdf';

test('the bundled examples, a scan among them, are read with evidence and go to review', async () => {
  const { lines, code } = await command('extract', 'examples/energy/docs', '--json', '--data', folder.fresh());
  const domain = loadDomain('domains/energy/domain.yaml');
  const labels = readFileSync('examples/energy/labels.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const results = lines();
  expect(code).toBe(0);
  expect(results.map(({ file, status }) => [basename(file), status])).toEqual(
    labels.map(({ file }) => [basename(file), 'review']),
  );
  expect(results.filter(({ features }) => features.IS_SCREENSHOT)).toHaveLength(1);
  for (const [at, { fields }] of results.entries()) {
    const right = parseLabels(domain, labels[at]).fields;
    const wrong = domain.fields.filter((field) => !matchesLabel(field, right[field.name], fields[field.name].value));
    expect(wrong.map(({ name }) => name)).toEqual([]);
    expect(fields.commodityPrices.evidence[0]).toEqual({
      page: expect.any(Number),
      box: expect.any(Array),
      text: expect.any(String),
    });
  }
});

test('each bad file is rejected with its cause, and the others go on', async () => {
  const sheet = readFileSync(SHEET);
  const files = [
    folder.write('bad/empty.pdf', ''),
    folder.write('bad/cut.pdf', sheet.subarray(0, sheet.length / 2)),
    folder.write('bad/locked.pdf', await pdfOf(['secret'], 'password')),
    folder.write('bad/letter.pdf', 'Dear Sir'),
    folder.write('bad/broken.png', Buffer.from('\x89PNG\r\n\x1a\nnothing', 'latin1')),
    join(folder.root, 'missing.pdf'),
    SHEET,
  ];
  const { lines, code } = await command('extract', ...files, '--json', '--data', folder.fresh());
  expect(code).toBe(1);
  expect(lines().map(({ status, reasons }) => `${status}: ${reasons}`)).toEqual(
    [
      /^rejected: .*empty/,
      /^rejected: .*cut off/,
      /^rejected: .*password/,
      /^rejected: .*not a PDF/,
      /^rejected: .*image/,
      /^rejected: .*no such file/,
      /^review/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test('a copy is answered under its own name, with the same revision', async () => {
  const copy = folder.write('copy.pdf', readFileSync(SHEET));
  const [first, second] = (await command('extract', SHEET, copy, '--json', '--data', folder.fresh())).lines();
  expect(second).toEqual({ ...first, file: copy });
});

test('a file name stays text in the terminal and in CSV', async () => {
  const file = folder.write('\x1b[2J.pdf', readFileSync(SHEET));
  const data = ['--data', folder.fresh()];
  const { stdout } = await command('extract', file, ...data);
  expect(stdout).toMatch(/\[2J.pdf +needs review\n +dateOfValidity/);
  expect(stdout).not.toContain('\x1b[2J');
  expect((await command('extract', '=1+1.pdf', '--csv', ...data)).stdout).toMatch(/\n"?'=1\+1.pdf/);
});

test.each([
  [['extract']],
  [['extract', SHEET, '--json', '--csv']],
  [['extract', SHEET, '--domain', 'unknown']],
  [['nonsense']],
])('%j is wrong usage', async (args) => {
  expect(await command(...args, '--data', folder.fresh())).toMatchObject({ code: 2, stdout: '' });
});

test('after a kill, two runs at once on the same folder both finish with the results of an undisturbed one', async () => {
  const sheets = folder.fresh('sheets');
  await command('generate', sheets, '--count', '150', '--scans', '0');
  const extractInto = (dataDir) => startCommand(['extract', join(sheets, 'docs'), '--json', '--data', dataDir]);
  const outcomeOf = async ({ finished }) => (await finished).lines().map(({ decidedAt, ...result }) => result);
  const undisturbed = await outcomeOf(extractInto(folder.fresh()));
  expect(undisturbed).toHaveLength(150);

  const dataDir = folder.fresh();
  const platform = await openEmbeddedPlatform({ dataDir });
  const killed = extractInto(dataDir);
  await eventually(async () => expect(await platform.store.count(RESULTS)).toBeGreaterThan(0));
  killed.child.kill('SIGKILL');
  await platform.close();
  expect(await Promise.all([outcomeOf(extractInto(dataDir)), outcomeOf(extractInto(dataDir))])).toEqual([
    undisturbed,
    undisturbed,
  ]);
});
