import * as fc from 'fast-check';
import { repairedWords } from './repairs';
import { pageWith } from './testing/typeset';

const wordsIn = (row: string) => pageWith(row).lines[0]!.words;

test.each([
  ['P R I C E  L I S T 2025', 'PRICE LIST 2025'],
  ['only 27, 80 or 1.027 ,80', 'only 27,80 or 1.027,80'],
  ['23,3627,80', '23,36 27,80'],
  ['gÃ¼ltig 5 â‚¬', 'gültig 5 €'],
  ['con\ufffdrmed', 'confirmed'],
  ['1O5,2O on 05t19t20', '105,20 on 05/19/20'],
])('repairs "%s"', (row, repaired) => {
  expect(
    repairedWords(wordsIn(row))
      .map(({ text }) => text)
      .join(' '),
  ).toBe(repaired);
});

test.each(['sizes 12, 15, 18', 'on 01.02.2025', 'plan A or B', '1.234,56 and 10.000.000', 'part 1O5'])(
  'leaves "%s" alone',
  (row) => {
    const words = wordsIn(row);
    expect(repairedWords(words)).toBe(words);
  },
);

test('neither loses nor reorders a digit', async () => {
  const digitsIn = (words: { text: string }[]) => words.map(({ text }) => text.replace(/\D/g, '')).join('');
  await fc.assert(
    fc.property(
      fc.stringMatching(/^[\d,.a]{1,12}( [\d,.a]{1,12}){0,6}$/),
      (row) => digitsIn(repairedWords(wordsIn(row))) === digitsIn(wordsIn(row)),
    ),
    { seed: 1, numRuns: 300 },
  );
});
