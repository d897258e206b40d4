import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate } from './generate';

let dir = '';
beforeEach(() => void (dir = mkdtempSync(join(tmpdir(), 'generate-'))));
afterEach(() => rmSync(dir, { recursive: true }));

const labels = () => readFileSync(join(dir, 'labels.jsonl'), 'utf8');

test('writes a label for each sheet, and the same again on a second run', async () => {
  await generate(dir, { count: '3', seed: '7', scans: '0' });
  const first = labels();
  await generate(dir, { count: '3', seed: '7', scans: '0' });
  const files = first
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).file);
  expect(files).toHaveLength(3);
  expect(readdirSync(join(dir, 'docs')).map((name) => `docs/${name}`)).toEqual(files);
  expect(labels()).toBe(first);
});

test("leaves a person's labels alone", async () => {
  writeFileSync(join(dir, 'labels.jsonl'), '{"file":"mine.pdf","fields":{}}\n');
  await expect(generate(dir, { count: '1' })).rejects.toThrow('were not generated');
  expect(labels()).toContain('mine.pdf');
});

test.each([{ count: '0' }, { count: 'many' }, { seed: '-1' }, { scans: '4' }])(
  'refuses %j before it writes',
  async (flags) => {
    await expect(generate(dir, flags)).rejects.toMatchObject({ code: 'usage' });
    expect(readdirSync(dir)).toEqual([]);
  },
);
