import { retrainingTime, trainingSetOf } from './retraining';

const documentsOf = (count, wordCount = 100) =>
  Array.from({ length: count }, (_, at) => ({
    gold: { documentId: `${at}`, state: 'active', origin: 'import', updatedAt: 'monday' },
    profile: { wordCount },
  }));
const trainedOn = (documents) => ({
  documents: Object.fromEntries(trainingSetOf(documents).map(({ documentId, updatedAt }) => [documentId, updatedAt])),
  at: 5_000,
  milliseconds: 100,
});
const dueAfter = (before, now) =>
  retrainingTime(
    trainedOn(before),
    now.map(({ gold }) => gold),
    trainingSetOf(now),
  );

test.each([
  [1_200, 100, '200'],
  [1_200, 10_000, '1000'],
  [3, 10_000, '0'],
])('of %d documents with %d words each, models learn from number %s on', (count, words, first) => {
  const ids = trainingSetOf(documentsOf(count, words)).map(({ documentId }) => documentId);
  expect([ids[0], ids.at(-1)]).toEqual([first, `${count - 1}`]);
});

test('gold that was left out for its size asks for no training', () => {
  expect(dueAfter(documentsOf(1_200, 10_000), documentsOf(1_200, 10_000))).toBeNull();
});

test('imported gold waits for a batch, a correction for a pause, and withdrawn gold for nothing', () => {
  const known = documentsOf(100);
  const correction = { gold: { ...known[0].gold, documentId: 'new', origin: 'review' }, profile: null };
  expect(dueAfter(known, documentsOf(104))).toBeNull();
  expect(dueAfter(known, documentsOf(105))).toBe(0);
  expect(dueAfter(known, [...known, correction])).toBe(6_000);
  expect(dueAfter(known, known.slice(1))).toBe(0);
});
