// Stands in for your own archive in docs/own-domain.md: writes invented invoices in four layouts to ./archive, the values
// that someone once typed from them to ./labels.csv, and five more invoices to ./new.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';

const ARCHIVED = 200;
const LAYOUTS = [
  { seller: 'Harbour Stationery Ltd', x: 60, number: 'Invoice no', date: 'Date', total: 'Total' },
  { seller: 'Northfield Tools', x: 320, number: 'Our reference', date: 'Issued on', total: 'Amount due' },
  { seller: 'Copper Kettle Catering', x: 60, number: 'Bill', date: 'Billed', total: 'Please pay' },
  { seller: 'Meadow Print Works', x: 280, number: 'Document', date: 'Tax point', total: 'Gross' },
];

const dayOf = (index) => new Date(Date.UTC(2025, 0, 1 + index)).toLocaleDateString('en-GB', { timeZone: 'UTC' });

async function invoice(index) {
  const layout = LAYOUTS[index % LAYOUTS.length];
  const net = 40 + ((index * 7919) % 90_000) / 100;
  const values = [`INV-${10_000 + index * 37}`, dayOf(index), (net * 1.2).toFixed(2)];
  const lines = [
    [layout.seller, ''],
    ['Customer no', `C-${500 + ((index * 13) % 400)}`],
    [layout.number, values[0]],
    [layout.date, values[1]],
    ['Payable by', dayOf(index + 30)],
    ['Goods', net.toFixed(2)],
    ['VAT 20 %', (net * 0.2).toFixed(2)],
    [layout.total, values[2]],
  ];
  const document = await PDFDocument.create({ updateMetadata: false });
  const page = document.addPage();
  lines.forEach((cells, row) =>
    cells.forEach((text, column) => page.drawText(text, { x: layout.x + column * 130, y: 760 - row * 26, size: 11 })),
  );
  return { bytes: await document.save(), values };
}

const rows = ['file,invoiceNumber,issued,total'];
for (const folder of ['archive', 'new']) mkdirSync(folder, { recursive: true });
for (let index = 0; index < ARCHIVED + 5; index++) {
  const { bytes, values } = await invoice(index);
  const file = `${index < ARCHIVED ? 'archive' : 'new'}/invoice-${index}.pdf`;
  writeFileSync(file, bytes);
  if (index < ARCHIVED) rows.push([file, ...values].join());
}
writeFileSync('labels.csv', `${rows.join('\n')}\n`);
