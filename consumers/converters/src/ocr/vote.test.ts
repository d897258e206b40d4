import * as fc from 'fast-check';
import { withoutConfusions } from './confusions';
import { type Reading, vote } from './vote';

const reading = (line: string, confidence = 0.8): Reading =>
  line.split(' ').map((text, index) => ({ text, x0: 10 * index, x1: 10 * index + 8, confidence }));
const lineOf = (words: Reading) => words.map(({ text }) => text).join(' ');

test('the majority decides each letter, and dissent lowers the confidence', () => {
  const voted = vote([reading('T0tal 27,80 due', 0.9), reading('Total 2780 due'), reading('Total 27,86 due')]);
  expect(lineOf(voted)).toBe('Total 27,80 due');
  expect(voted[1]!.confidence).toBeLessThan(voted[2]!.confidence);
});

test('two readings that agree outvote any third', async () => {
  const line = fc.stringMatching(/^[a-d1,]{1,6}( [a-d1,]{1,6}){0,3}$/);
  await fc.assert(
    fc.property(
      line,
      line,
      (agreed, other) => lineOf(vote([reading(agreed, 0.81), reading(other), reading(agreed, 0.81)])) === agreed,
    ),
    { seed: 1 },
  );
});

test.each([
  ['2O,5O am O1.O2.2025', 'deu', '20,50 am 01.02.2025'],
  ['nach $ 12 und 8 3 Abs. 2', 'deu', 'nach § 12 und § 3 Abs. 2'],
  ['pay $ 12 for A1O7 in lot l0', 'eng', 'pay $ 12 for A1O7 in lot l0'],
  ['‘Total', 'eng', 'Total'],
] as const)('confusions in "%s"', (line, language, repaired) => {
  expect(lineOf(withoutConfusions(reading(line), language))).toBe(repaired);
});
