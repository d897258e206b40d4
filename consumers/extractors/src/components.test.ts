import * as fc from 'fast-check';
import type { Extractor } from '@artifusion/libs/component/component';
import { extractors } from './components';
import { form, scanned, trained } from './testing/trial';

const WORDS = [
  'Total',
  'x',
  'x:',
  'ACME',
  'Inc.',
  'of',
  '&',
  '(',
  '"',
  ',',
  '12.50',
  '-007',
  '1/2/25',
  '3',
  'years',
  'A-17',
  'ß',
  '😀',
  '|',
  '__proto__',
];
const LABELS = {
  text: 'ACME Inc.',
  id: 'A-17',
  decimal: '12.50',
  date: '2025-01-02',
  duration: '3 years',
  enum: 'Total',
};

const documents = fc
  .tuple(fc.array(fc.array(fc.constantFrom(...WORDS)).map((words) => words.join(' '))), fc.boolean())
  .map(([rows, isScan]) => (isScan ? scanned(form(...rows)) : form(...rows)));

const cases = (extractors as Extractor<'TextDocument', unknown>[])
  .filter(({ consumes }) => consumes === 'TextDocument')
  .flatMap((extractor) => extractor.fieldTypes!.map((type) => [extractor.name, type, extractor] as const));

test.each(cases)(
  '%s gives a well-formed %s, with evidence, for any gold and any document',
  async (_name, kind, extractor) => {
    const type = kind.replace('[]', '') as keyof typeof LABELS;
    const many = kind !== type;
    const field = `x: { type: ${type}, many: ${many}${type === 'enum' ? ', values: [Total, ACME]' : ''} }`;
    const label = many ? [LABELS[type]] : LABELS[type];
    await fc.assert(
      fc.property(fc.array(documents, { maxLength: 4 }), fc.array(documents), (gold, others) => {
        const read = trained(
          extractor,
          field,
          gold.map((input) => [input, label]),
        );
        for (const found of [...gold, ...others, { pages: [] }].flatMap((input) => read(input) ?? [])) {
          expect(found.confidence >= 0 && found.confidence <= 1).toBe(true);
          expect(found.evidence.length).toBeGreaterThanOrEqual([found.value ?? []].flat().length);
        }
      }),
      { seed: 5, numRuns: 8 },
    );
  },
);
