import * as fc from 'fast-check';
import { editDistance, nearestIn } from './fuzzy';

const texts = fc.stringMatching(/^[abc]{0,6}$/);

function byDefinition(a: string, b: string): number {
  if (!a || !b) return a.length + b.length;
  const [restA, restB] = [a.slice(1), b.slice(1)];
  return Math.min(
    byDefinition(restA, restB) + +(a[0] !== b[0]),
    byDefinition(restA, b) + 1,
    byDefinition(a, restB) + 1,
  );
}

test('the edit distance is exact up to its limit', async () => {
  await fc.assert(
    fc.property(texts, texts, fc.nat(4), (a, b, limit) => {
      const distance = byDefinition(a, b);
      expect(editDistance(a, b, limit)).toBe(distance > limit ? Infinity : distance);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('no stretch of a text is closer to a pattern than the one found', async () => {
  await fc.assert(
    fc.property(texts, fc.stringMatching(/^[abc]{3,5}$/), (text, pattern) => {
      const stretches = [...text].flatMap((_, start) =>
        [...text].map((_, length) => text.slice(start, start + length + 1)),
      );
      const least = Math.min(...stretches.map((stretch) => editDistance(stretch, pattern, 2)));
      const found = nearestIn(text, pattern, 2);
      expect(found?.edits ?? Infinity).toBe(least);
      if (found) expect(editDistance(text.slice(found.start, found.end), pattern, 2)).toBe(least);
    }),
    { seed: 2, numRuns: 300 },
  );
});
