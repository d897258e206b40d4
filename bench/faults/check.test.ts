import { check } from './check';

const resultOf = (name, changes = {}) => ({
  file: name,
  documentId: name,
  status: 'review',
  revision: 1,
  routingTable: 1,
  decidedAt: 'noon',
  fields: {},
  ...changes,
});
const messagesOf = (result) => ['review.requested', 'results.latest'].map((topic) => ({ topic, result }));
const [a, b] = [resultOf('a'), resultOf('b')];
const whole = { seen: [a, b].flatMap(messagesOf), warehouse: [a, b], queued: ['a', 'b'], deadLetters: 0 };
const alsoSeen = (result) => ({ seen: [...whole.seen, ...messagesOf(result)] });

test('accepts repeated messages, and a reference that was decided at another time', () => {
  expect(check([resultOf('a', { decidedAt: 'dawn' }), b], { ...whole, ...alsoSeen(a) })).toEqual([]);
});

test.each([
  ['b lost from its status topic', { seen: whole.seen.toSpliced(2, 1) }],
  ['b lost from results.latest', { seen: whole.seen.slice(0, 3) }],
  ['b lost from the warehouse', { warehouse: [a] }],
  ['b lost from the review queue', { queued: ['a'] }],
  ['b has different results of revision 1', alsoSeen(resultOf('b', { decidedAt: 'dusk' }))],
  ['b ends with another result in results.latest', alsoSeen(resultOf('b', { revision: 2 }))],
  ['b ends with another result in the warehouse', { warehouse: [a, resultOf('b', { fields: { total: {} } })] }],
  ['c was never sent', alsoSeen(resultOf('c'))],
  ['the routing table did not stay the same: 1, 2', alsoSeen(resultOf('b', { routingTable: 2 }))],
  ['1 dead letters', { deadLetters: 1 }],
])('catches: %s', (problem, planted) => {
  expect(check([a, b], { ...whole, ...planted })).toContain(problem);
});
