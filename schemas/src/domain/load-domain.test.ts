import * as fc from 'fast-check';
import { ArtifusionError } from '../errors';
import { matchLookup } from '../values/lookup';
import { parseDomain, parseLookup } from './load-domain';

const parse = (text) => parseDomain(text, 'd.yaml', () => []);
const VALID = `name: invoices
locale: de-DE
limits: { n1: 0.8 }
fields:
  total: { type: decimal, labels: [Summe], limits: { fap: 0.99 } }
  items:
    type: rows
    columns:
      kind: { type: enum, values: [a, b] }
features:
  IS_PAID: { limits: { detector: 0.7 } }
  IS_COPY:
`;

test("fields and features take the domain's limits unless they have their own", () => {
  const { fap, fields, features } = parse(VALID);
  expect(fap).toBe(0.95);
  expect(fields.map(({ limits }) => limits)).toEqual([
    { n1: 0.8, n2: 0.75, fap: 0.99 },
    { n1: 0.8, n2: 0.75, fap: null },
  ]);
  expect(features).toEqual([
    { name: 'IS_PAID', limit: 0.7 },
    { name: 'IS_COPY', limit: 0.85 },
  ]);
});

test('the version follows the meaning, not the spelling', () => {
  expect(parse(`# a comment\r\n${VALID.replaceAll('\n', '\r\n')}`).version).toBe(parse(VALID).version);
  expect(parse(VALID.replace('Summe', 'Total')).version).not.toBe(parse(VALID).version);
});

test.each([
  ['type: decimal', 'type: money', /^d.yaml:5: fields.total.type: the type must be one of text, id/],
  ['labels:', 'lables:', /^d.yaml:5: .*lables/],
  [', values: [a, b]', '', /^d.yaml:9: .*an enum needs "values"/],
  ['n1: 0.8', 'n1: 80', /^d.yaml:3: limits.n1: a limit is a share/],
  ['de-DE', 'German please', /^d.yaml:2: locale/],
  ['  items:', '  total:', /^d.yaml:6: .*unique/],
  ['  items:', '  Total:', /^d.yaml:4: .*differ only in case/],
  ['  items:', '  constructor:', /^d.yaml:6: .*reserved/],
  ['name: invoices', 'name: ../x', /^d.yaml:1: name/],
  [VALID, '', /^d.yaml:1: a domain file needs "name" and "fields"/],
])('%j as %j is refused with file, line and cause', (right, wrong, message) => {
  expect(() => parse(VALID.replace(right, wrong))).toThrow(message);
});

test('a damaged domain file is read or refused, and never crashes', async () => {
  const damage = fc.tuple(
    fc.nat(VALID.length),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(...'{}[]:,&*!|>"\'#-? \n\ta1'), maxLength: 6 }),
  );
  await fc.assert(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (whole, [at, length, insert]) => whole.slice(0, at) + insert + whole.slice(at + length),
        VALID,
      );
      try {
        expect(parse(text).fields.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(ArtifusionError);
        expect(error.message).toMatch(/^d.yaml:\d+: /);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('base data matches by name or alias, but not by a spelling that two records share', () => {
  const entries = parseLookup('Suppliers\n\nID;Name;Aliases\n1;Nord GmbH;Nord | Werke\n2;Süd AG;Werke\n', 's.csv');
  expect(['NORD GMBH', 'nord', 'Süd AG', 'Werke', 'Nord AG'].map((text) => matchLookup(entries, text)?.id)).toEqual([
    '1',
    '1',
    '2',
    undefined,
    undefined,
  ]);
  expect(() => parseLookup('id,name\n1,A\n1,B', 's.csv')).toThrow('s.csv:3: the id "1" appears twice');
});

test.each([
  ['id,name\n', /^s.csv:1: there are no records/],
  ['id;name\n4,00123E+14;Nord', /^s.csv:2: .* a spreadsheet has shortened/],
])('base data %j is refused', (text, message) => expect(() => parseLookup(text, 's.csv')).toThrow(message));

test('any base data is read or refused with its line, and never crashes', async () => {
  const pieces = fc.constantFrom(...',;|"\t\r\n\0 a1', 'id', 'name', 'id,name\n', '1,Nord\n');
  await fc.assert(
    fc.property(fc.constantFrom('', 'id,name,aliases\n'), fc.string({ unit: pieces, maxLength: 20 }), (head, body) => {
      try {
        expect(parseLookup(head + body, 's.csv').filter(({ id, name }) => !id || !name)).toEqual([]);
      } catch (error) {
        expect(error).toBeInstanceOf(ArtifusionError);
        expect(error.message).toMatch(/^s.csv:\d+: /);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
