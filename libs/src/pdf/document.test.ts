import { PDFDocument } from '@cantoo/pdf-lib';
import { withDocument } from './document';
import { loadPdfium } from './engine';
import { renderPage } from './render';

async function blackSquare() {
  const document = await PDFDocument.create();
  document
    .addPage([72, 144])
    .drawSvgPath('M0 0 H36 V36 H0 Z', { x: 0, y: 144, color: { type: 'Grayscale', gray: 0 } as never });
  return Buffer.from(await document.save());
}

test('renders a page from its top left at the resolution asked for', async () => {
  const { width, height, pixels } = (await withDocument(await blackSquare(), (document) =>
    renderPage(document, 0, 100),
  ))!;
  expect([width, height, pixels[10 * width + 10], pixels[10 * width + 90], pixels[190 * width + 10]]).toEqual([
    100, 200, 0, 255, 255,
  ]);
});

test('gives all memory back, also after a refusal', async () => {
  const padding = Buffer.alloc(500_000, ' ');
  const [sound, broken] = [
    Buffer.concat([await blackSquare(), padding]),
    Buffer.concat([Buffer.from('%PDF-1.7\n%%EOF'), padding]),
  ];
  const round = async () => {
    await withDocument(sound, (document) => renderPage(document, 0, 600));
    await expect(withDocument(broken, () => {})).rejects.toThrow('damaged');
  };
  await round();
  const pdfium = await loadPdfium();
  const before = pdfium.bytes.length;
  for (let count = 0; count < 60; count++) await round();
  expect(pdfium.bytes.length).toBe(before);
});
