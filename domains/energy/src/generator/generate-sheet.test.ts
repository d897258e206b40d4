import { overlapX, overlapY } from '@artifusion/libs/geometry/box';
import { inventEdition } from './content/edition';
import { inventOffer } from './content/offer';
import { diceFor } from './dice';
import { generateSheet } from './generate-sheet';
import { labelOf } from './label';
import { compose } from './layout/compose';
import { styleSheet } from './layout/sheet';
import { german } from './layout/wording';
import { widthOfText } from './print/fonts';
import { A4 } from './print/pdf';

function typeset(index, number = 0) {
  const offer = inventOffer(diceFor('offer', index));
  const edition = inventEdition(offer, number, diceFor('habits', index), diceFor('prices', index, number));
  const { pages, appearance } = compose(styleSheet(offer, edition, diceFor('layout', index)));
  const texts = pages.map((marks) => marks.flatMap((mark) => ('text' in mark ? [mark] : [])));
  const text = texts
    .flat()
    .map((mark) => mark.text)
    .join(' ');
  return { index, texts, text, label: labelOf('', offer, edition, { ...appearance, isScan: false }) };
}

const sheets = Array.from({ length: 400 }, (_, index) => typeset(index));
const latin1 = (bytes) => Buffer.from(bytes).toString('latin1');

test('prints every amount, limit and name that its label holds', () => {
  const unprinted = sheets.flatMap(({ index, text, label: { fields } }) => {
    const rows = [...fields.commodityPrices, ...fields.basicPrices, ...fields.meteringPrices];
    const numbers = rows.flatMap(({ net, gross, toKwh }) => [net, gross, toKwh === 100_000 ? null : toKwh]);
    const wanted = [
      ...numbers.flatMap((number) => (number ? german(number) : [])),
      ...fields.productNames,
      fields.supplierName!,
    ];
    return wanted.filter((each) => !text.includes(each)).map((each) => `${index}: ${each}`);
  });
  expect(unprinted).toEqual([]);
});

test('keeps all text on the page and apart', () => {
  const faults = sheets.flatMap(({ index, texts }) =>
    texts.flatMap((marks) => {
      const boxes = marks.map(({ x, y, text, type }) => ({
        text,
        x0: x,
        x1: x + widthOfText(text, type),
        y0: y - 0.7 * type.size,
        y1: y,
      }));
      const collides = (box) =>
        boxes.some((other) => other !== box && overlapX(box, other) > 0.1 && overlapY(box, other) > 0.1);
      return boxes
        .filter((box) => box.x0 < 0 || box.x1 > A4.width || box.y1 > A4.height || collides(box))
        .map(({ text }) => `${index}: ${text}`);
    }),
  );
  expect(faults).toEqual([]);
});

test('has each feature of text sheets both true and false, and sheets of two pages', () => {
  const features = Object.keys(sheets[0]!.label.features).filter((name) => name !== 'IS_SCREENSHOT');
  expect(features).toHaveLength(10);
  expect(features.filter((name) => new Set(sheets.map(({ label }) => label.features[name])).size < 2)).toEqual([]);
  expect(sheets.some(({ texts }) => texts.length === 2)).toBe(true);
});

test('gives another edition the same words with a later date and other prices', () => {
  const words = (text) =>
    text.replace(/Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|[^\p{L}]/gu, '');
  for (const first of sheets
    .slice(0, 60)
    .filter(({ texts, label }) => texts.length === 1 && label.fields.dateOfValidity)) {
    const second = typeset(first.index, 1);
    expect(words(second.text)).toBe(words(first.text));
    expect(second.label.fields.dateOfValidity! > first.label.fields.dateOfValidity!).toBe(true);
    expect(second.label.fields.commodityPrices).not.toEqual(first.label.fields.commodityPrices);
  }
});

test.each([0, 1])('with a scan share of %d, repeats its bytes and marks them as generated', async (scanShare) => {
  const sheet = await generateSheet({ seed: 5, index: 2, scanShare });
  const [again, other] = [
    await generateSheet({ seed: 5, index: 2, scanShare }),
    await generateSheet({ seed: 6, index: 2, scanShare }),
  ];
  expect(latin1(again.bytes)).toBe(latin1(sheet.bytes));
  expect(latin1(other.bytes)).not.toBe(latin1(sheet.bytes));
  expect(latin1(sheet.bytes)).toContain('/Producer (Artifusion sheet generator)');
  expect(sheet.label).toMatchObject({ origin: 'generated', features: { IS_SCREENSHOT: scanShare === 1 } });
  expect(latin1(sheet.bytes).includes('/BaseFont')).toBe(scanShare === 0);
});
