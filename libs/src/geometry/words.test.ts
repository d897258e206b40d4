import { evidenceOf } from './words';

test('evidence spans its words and leaves out footnote marks', () => {
  const word = { y0: 10, y1: 20.04, size: 10, bold: false, raised: false, confidence: 1 };
  const words = [
    { ...word, text: '320', x0: 5, x1: 20 },
    { ...word, text: '1', x0: 20, x1: 23, raised: true },
  ];
  expect(evidenceOf(2, words)).toEqual({ page: 2, box: [5, 10, 23, 20], text: '320' });
});
