import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { parseDomain } from '@artifusion/schemas/domain/load-domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { readLabelFile } from './label-file';

const domain = parseDomain(
  `name: orders
fields:
  total: { type: decimal }
  dueDate: { type: date, optional: true }
  parties: { type: text, many: true }
  items: { type: rows, columns: { price: { type: decimal }, note: { type: text, optional: true } } }
features: [IS_PAID]`,
  'domain.yaml',
  () => [],
);

const folder = mkdtempSync(join(tmpdir(), 'artifusion-'));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
for (const [name, content] of [
  ['a.pdf', '%PDF-a'],
  ['b.pdf', '%PDF-b'],
  ['copy.pdf', '%PDF-a'],
  ['note.pdf', 'hello'],
])
  write(name, content);

const read = (name, content) =>
  readLabelFile(domain, write(name, content)).documents.map(({ file, fields, features }) => ({
    file,
    ...Object.fromEntries(Object.entries(fields).map(([key, { value }]) => [key, value])),
    ...features,
  }));

const EXPECTED = [
  { file: 'a.pdf', total: '1234.50', dueDate: '2025-03-04', parties: ['Müller, Hans', 'Acme'], IS_PAID: true },
  { file: 'b.pdf', total: '7', dueDate: '2025-03-21' },
];
const JSON_LINES = [
  {
    file: 'a.pdf',
    fields: { total: '1234.50', dueDate: '2025-03-04', parties: ['Müller, Hans', 'Acme'] },
    features: { IS_PAID: true },
  },
  { file: 'b.pdf', fields: { total: 7, dueDate: '2025-03-21' } },
]
  .map((line) => JSON.stringify(line))
  .join('\n');
const CLEAN =
  'file,total,dueDate,parties,IS_PAID\na.pdf,1234.50,2025-03-04,"Müller, Hans | Acme",true\nb.pdf,7,2025-03-21,,\n';

test.each([
  ['JSON Lines', 'l.jsonl', JSON_LINES],
  ['clean CSV', 'l.csv', CLEAN],
  [
    'CSV from German Excel',
    'l.csv',
    '\ufeffBestellungen 2025;;;;\r\n;;;;\r\nFile;TOTAL;Due date;Parties;is paid\r\n' +
      'a.pdf;1.234,50 €;04.03.2025;Müller, Hans|Acme;WAHR\r\n;;;;\r\nb.pdf;7;21.03.25;;\r\n',
  ],
  [
    'tabs, with the day first in an American domain',
    'l.txt',
    'file\ttotal\tdueDate\tparties\tIS_PAID\na.pdf\t$1,234.50\t04/03/2025\tMüller, Hans|Acme\tx\nb.pdf\t7\t21/03/2025\n',
  ],
])('%s gives the same labels', (_, name, content) => {
  expect(read(name, content)).toEqual(EXPECTED);
});

test('null says "not in the document", and a second table holds the rows', () => {
  write('rows.items.csv', 'file;price;note\na.pdf;1,50;\na.pdf;2,00;second\n');
  expect(read('rows.csv', 'file,dueDate,items\na.pdf,null,\nb.pdf,,null\n')).toEqual([
    {
      file: 'a.pdf',
      dueDate: null,
      items: [
        { price: '1.50', note: null },
        { price: '2.00', note: 'second' },
      ],
    },
    { file: 'b.pdf', items: [] },
  ]);
});

test.each(['"33,919"', '"33.919"', '33.919'])('in JSON for German documents, %s is no thousand', (total) => {
  const file = write('l.jsonl', `{"file": "a.pdf", "fields": {"total": ${total}}}`);
  expect(readLabelFile({ ...domain, locale: 'de-DE' }, file).documents[0].fields.total.value).toBe('33.919');
});

test('copies count once, and a field on which they disagree is not labelled', () => {
  const content = 'file,total,parties\na.pdf,1,Acme\ncopy.pdf,2,ACME\n';
  expect(read('l.csv', content)).toEqual([{ file: 'a.pdf', parties: ['Acme'] }]);
  expect(readLabelFile(domain, write('l.csv', content)).warnings).toEqual([
    expect.stringMatching(/l.csv:3: line 2 .* total/),
  ]);
});

test.each([
  ['l.csv', 'file,total\na.pdf,1\nb.pdf,much', /l.csv:3: total: "much" is not a decimal/],
  ['l.csv', 'file,total\na.pdf,1,50', /l.csv:2: "50" stands in a column without a header/],
  ['l.csv', 'file,total\nmissing.pdf,1', /l.csv:2: missing.pdf: there is no such file/],
  ['l.csv', 'file,total\nnote.pdf,1', /l.csv:2: note.pdf: the file is not a PDF/],
  ['l.csv', 'file,sum\na.pdf,1', /l.csv:1: no header names a field/],
  ['l.csv', 'name,total\na.pdf,1', /l.csv:1: there is no header row with a column "file"/],
  ['l.csv', Buffer.from('file;parties\na.pdf;Müller', 'latin1'), /not UTF-8/],
  ['l.jsonl', `${JSON_LINES}\n\n{"file": "a.pdf",`, /l.jsonl:4: /],
  ['l.jsonl', '{"file": "a.pdf", "fields": {"sum": 1}}', /l.jsonl:1: fields: the domain has no "sum"/],
  ['l.json', '[\n{"file": "a.pdf"}\n]', /l.json:1: each line must be one whole JSON object/],
  ['l.jsonl', '{"file": "a.pdf", "fields": {"total": 12345678901234567891}}', /l.jsonl:1: total: .* loses digits/],
  ['l.csv', 'file,items\na.pdf,two bolts', /l.csv:2: items: rows go into a second table/],
  ['l.jsonl', '', /no labels/],
])('%s with %j is refused with its line and cause', (name, content, message) => {
  expect(() => read(name, content)).toThrow(message);
});

test.each([
  ['l.csv', CLEAN],
  ['l.jsonl', JSON_LINES],
])('a damaged %s is read or refused, and never crashes', async (name, valid) => {
  const insert = fc.string({ unit: fc.constantFrom(...'{}[]:,;|"\'\\ \n\r\t\0a1'), maxLength: 4 });
  await fc.assert(
    fc.property(fc.nat(valid.length), fc.nat(8), insert, (at, length, text) => {
      try {
        expect(read(name, valid.slice(0, at) + text + valid.slice(at + length)).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(ArtifusionError);
        expect(error.message).toContain(name);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
