// A component in a module: `artifusion component add examples/components/iban.js --domain examples/components/domain.yaml`
import { defineExtractor, evidenceOf, textOf } from 'artifusion';

const IBAN = /\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?\b/;

/** @param {string} iban */
function hasRightCheckDigits(iban) {
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => parseInt(character, 36)).join('');
  return BigInt(digits) % 97n === 1n;
}

export default defineExtractor({
  name: 'iban',
  version: '1.0.0',
  consumes: 'TextDocument',
  fields: ['iban'],
  cost: 0.1,
  quality: 0.9,
  run({ pages }) {
    for (const page of pages) {
      for (const { words } of page.lines) {
        const iban = IBAN.exec(textOf(words))?.[0].replaceAll(' ', '');
        if (iban && hasRightCheckDigits(iban)) {
          return { value: iban, confidence: 0.99, evidence: [evidenceOf(page.number, words)] };
        }
      }
    }
    return null;
  },
});
