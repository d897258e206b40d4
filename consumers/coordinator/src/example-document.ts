const LINES = ['Example Ltd', 'Order 4711 of 1 March 2025'];
const TABLE = [
  ['Item', 'Net', 'Gross'],
  ['First', '10.00', '11.90'],
  ['Second', '20.00', '23.80'],
];
const [LEFT, TOP, ROW, COLUMN] = [72, 760, 24, 120];

/** A one-page PDF with a little text and a ruled table, always the same bytes. */
export async function exampleDocument(): Promise<Buffer> {
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  const document = await PDFDocument.create({ updateMetadata: false });
  const page = document.addPage();
  LINES.forEach((text, line) => page.drawText(text, { x: LEFT, y: TOP - line * ROW, size: 12 }));
  TABLE.forEach((cells, row) =>
    cells.forEach((text, column) => {
      const [x, y] = [LEFT + column * COLUMN, TOP - (LINES.length + 2 + row) * ROW];
      page.drawRectangle({ x, y, width: COLUMN, height: ROW, borderWidth: 0.5, opacity: 0 });
      page.drawText(text, { x: x + 6, y: y + 8, size: 10 });
    }),
  );
  return Buffer.from(await document.save());
}
