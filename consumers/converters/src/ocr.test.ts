import { LIMITS } from '@artifusion/schemas/limits';
import type { PdfDocument } from '@artifusion/schemas/types.generated';
import sharp from 'sharp';
import { ocr } from './ocr';
import { pageImages } from './page-images';
import { pdfiumText } from './pdfium-text';
import { asInput, box, linesIn, pdf, picture, quiet, scanOf, text } from './testing/fixtures';

const read = async (input: PdfDocument) => (await ocr.run((await pageImages.run(input, quiet))!, quiet))!.pages;

const grid =
  [70, 92, 114, 136].map((y) => box(30, y, 300, 0.6)).join('') +
  [30, 190, 330].map((x) => box(x, 70, 0.6, 66)).join('');
const SHEET = [
  text(30, 40, 'Die Preise für Möbel sind gültig ab 01.03.2025'),
  `0.2 g ${box(30, 70, 300, 22)} f 0.85 g ${box(30, 114, 300, 22)} f 0 g ${grid} f`,
  `1 g ${text(40, 85, 'Leistung', 10, 'B')} ${text(200, 85, 'Betrag', 10, 'B')} 0 g`,
  text(40, 107, 'Lieferung') + text(200, 107, '27,80'),
  `${text(40, 129, 'Aufbau')} BT /R 10 Tf 200 171 Td (320) Tj /R 6.5 Tf 4 Ts (2) Tj 0 Ts ET`,
].join('\n');
const SHEET_LINES = [
  'Die Preise für Möbel sind gültig ab 01.03.2025',
  'Leistung',
  'Betrag',
  'Lieferung',
  '27,80',
  'Aufbau',
  '320 ^2',
];
const NOTE = text(30, 40, 'Thank you for shopping with us');

test.each([0, 1.8, 90, 178.5, 270])(
  'reads a dark header, a shaded row and a footnote mark on a scan turned by %d°',
  async (turn) => {
    const scan = await (await scanOf(SHEET)).rotate(turn, { background: 'white' }).jpeg().toBuffer();
    const [page] = await read(asInput(scan, 'image/jpeg'));
    expect(linesIn(page!)).toEqual(SHEET_LINES);
    expect(page!.source).toBe('ocr');
    expect(Math.abs(((page!.turn + turn + 180) % 360) - 180)).toBeLessThan(0.3);
  },
);

test('places words and rules in points', async () => {
  const [page] = await read(asInput(await (await scanOf(SHEET, 300)).png().toBuffer(), 'image/png'));
  const near = (points: number) => expect.closeTo(points, -0.5);
  expect(page!.lines[4]!.words).toMatchObject([
    { text: '27,80', x0: near(200), x1: near(225), y1: near(109), size: near(10) },
  ]);
  expect(page!.imageRules).toContainEqual({ x0: near(30), x1: near(330), y0: near(114), y1: near(114.6) });
  expect(page!.imageRules).toContainEqual(expect.objectContaining({ x0: near(190), y1: near(136) }));
});

test('passes a sound document through with no pixels', async () => {
  const input = await pdf(SHEET, '');
  expect((await pageImages.run(input, quiet))!.images).toEqual([]);
  expect({ pages: await read(input) }).toEqual(await pdfiumText.run(input, quiet));
});

test('reads only the scanned page of a mixed document, and keeps the exact text on it', async () => {
  const scan = await (await scanOf(SHEET)).png().toBuffer();
  const pages = await read(await pdf(NOTE, { content: picture() + text(30, 280, 'Il1 O0'), picture: scan }));
  expect(pages.map(({ source }) => source)).toEqual(['text', 'ocr']);
  expect(linesIn(pages[1]!)).toEqual([...SHEET_LINES, 'Il1 O0']);
});

test('reads every page of a TIFF', async () => {
  const frames = await Promise.all(
    [NOTE, '', text(30, 40, 'Total amount due 41.50')].map(async (content) => (await scanOf(content)).png().toBuffer()),
  );
  const tiff = await sharp(frames, { join: { animated: true } })
    .tiff()
    .toBuffer();
  expect((await read(asInput(tiff, 'image/tiff'))).map(linesIn)).toEqual([
    ['Thank you for shopping with us'],
    [],
    ['Total amount due 41.50'],
  ]);
});

test('follows the orientation that a camera noted', async () => {
  const photo = await (await scanOf(NOTE)).rotate(270).withMetadata({ orientation: 6, density: 200 }).jpeg().toBuffer();
  const [page] = await read(asInput(photo, 'image/jpeg'));
  expect([linesIn(page!), Math.round(page!.turn) || 0]).toEqual([['Thank you for shopping with us'], 0]);
});

test.each(['png', 'jpeg'] as const)('refuses a cut-off %s', async (format) => {
  const image = await (await scanOf(SHEET)).toFormat(format).toBuffer();
  await expect(read(asInput(image.subarray(0, image.length / 3), `image/${format}`))).rejects.toMatchObject({
    code: 'unreadable-document',
  });
});

test('refuses too many pixels from the header alone', async () => {
  const jpeg = await (await scanOf('', 20)).jpeg({ progressive: false }).toBuffer();
  const frameHeader = jpeg.lastIndexOf(Buffer.from([0xff, 0xc0]));
  for (const offset of [5, 7]) jpeg.writeUInt16BE(Math.sqrt(LIMITS.pixelsPerPage) + 1, frameHeader + offset);
  await expect(read(asInput(jpeg, 'image/jpeg'))).rejects.toMatchObject({ code: 'limit-exceeded' });
});
