import { parseDomain } from '@artifusion/schemas/domain/load-domain';
import { declarationOf } from '../component/declaration';
import { bestChainsTo, generatePipelines } from './generate';

const domain = parseDomain('name: energy\nfields:\n  ProductName: { type: text }', 'domain.yaml', () => []);
const component = (name, consumes, produces, more = {}) =>
  declarationOf({ name, version: '1', consumes, produces, ...more });
const namesOf = (chain) => chain.map(({ name }) => name);

const PAPER = [
  component('PdfToTextC', 'PdfDocument', 'TextDocument'),
  component('TextPreProc', 'TextDocument', 'TextDocument'),
  component('ParagraphD', 'TextDocument', 'Paragraph'),
  component('ProductNameE1', 'Paragraph', 'Information', { fields: ['ProductName'] }),
  component('ProductNameE2', 'Paragraph', 'Information', { fields: ['ProductName'] }),
];

test("the components of ARTIFACT's section 4.6 give exactly its four pipelines", () => {
  expect(generatePipelines(domain, PAPER).map(({ components }) => components)).toEqual([
    ['PdfToTextC', 'ParagraphD', 'ProductNameE1'],
    ['PdfToTextC', 'ParagraphD', 'ProductNameE2'],
    ['PdfToTextC', 'TextPreProc', 'ParagraphD', 'ProductNameE1'],
    ['PdfToTextC', 'TextPreProc', 'ParagraphD', 'ProductNameE2'],
  ]);
});

test('extractors for another domain, another field or an unreachable type give no pipeline', () => {
  const useless = [
    component('foreign', 'Paragraph', 'Information', { fields: ['ProductName'], domain: 'other' }),
    component('dates', 'Paragraph', 'Information', { fieldTypes: ['date', 'text[]'] }),
    component('cells', 'Table', 'Information', { fieldTypes: ['text'] }),
  ];
  expect(generatePipelines(domain, [...PAPER, ...useless])).toHaveLength(4);
});

test('components that combine without end are refused before they are enumerated', () => {
  const cleaners = Array.from({ length: 30 }, (_, at) => component(`cleaner${at}`, 'TextDocument', 'TextDocument'));
  expect(() => generatePipelines(domain, [...PAPER, ...cleaners])).toThrow(/more than 5000 pipelines/);
});

test('the best chain is the cheapest through the best decomposer, and for scans one that needs no text layer', () => {
  const { text, scan } = bestChainsTo('Table', domain, [
    component('layer', 'PdfDocument', 'TextDocument', { needsTextLayer: true }),
    component('ocr', 'PdfDocument', 'TextDocument', { cost: 1000 }),
    component('rough', 'TextDocument', 'Table', { quality: 0.5 }),
    component('fine', 'TextDocument', 'Table', { quality: 0.9, cost: 5 }),
  ]);
  expect([namesOf(text), namesOf(scan)]).toEqual([
    ['layer', 'fine'],
    ['ocr', 'fine'],
  ]);
});
