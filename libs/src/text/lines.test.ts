import * as fc from 'fast-check';
import { linesOf } from './lines';
import { pageWith, typeset } from './testing/typeset';

const textsIn = (row: string) => pageWith(row).lines.map(({ words }) => words.map(({ text }) => text).join(' '));

test.each([
  ['a gutter starts another line', 'Chair oak      27,80', ['Chair oak', '27,80']],
  ['a justified line stays whole', 'this     costs     40,34     per     month', ['this costs 40,34 per month']],
  ['evenly spaced cells stay apart', 'net     gross     net     gross', ['net', 'gross', 'net', 'gross']],
  ['a decomposed umlaut is composed', 'gu\u0308ltig', ['gültig']],
])('%s', (_, row, lines) => {
  expect(textsIn(row)).toEqual(lines);
});

test('every word comes out once, whatever order it was drawn in', async () => {
  const rows = fc.array(fc.stringMatching(/^( {1,9}[a-z0-9]{2,8}){1,8}$/), { minLength: 1, maxLength: 12 });
  const pages = rows.map((each) => each.flatMap((row, index) => typeset(row, 50 + 12 * index)));
  const drawn = pages.chain((fragments) =>
    fc.tuple(fc.constant(fragments), fc.shuffledSubarray(fragments, { minLength: fragments.length })),
  );
  await fc.assert(
    fc.property(drawn, ([fragments, shuffled]) => {
      const lines = linesOf(shuffled);
      expect(lines).toEqual(linesOf(fragments));
      expect(lines.flatMap(({ words }) => words.map(({ text }) => text)).sort()).toEqual(
        fragments.map(({ text }) => text).sort(),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
