import { deflateSync } from 'node:zlib';
import { LIMITS } from '@artifusion/schemas/limits';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { openGrey } from './images/sharp';
import { pdfiumText } from './pdfium-text';
import { pdfjsText } from './pdfjs-text';
import { asInput, box, buildPdf, linesIn, type PageSpec, pdf, picture, quiet, scanOf, text } from './testing/fixtures';

const TABLE = ['Item', 'Chair', 'Table', 'Shelf', 'Lamp']
  .map((item, row) => text(40, 60 + 20 * row, item) + text(200, 60 + 20 * row, `${row + 1}7,80`))
  .join('');
const TABLE_LINES = ['Item', '17,80', 'Chair', '27,80', 'Table', '37,80', 'Shelf', '47,80', 'Lamp', '57,80'];
const prose = (x: number, name: string) =>
  [1, 2, 3, 4, 5].map((line) => text(x, 60 + 12 * line, `${name} column has its line ${line}`)).join('');
const png = async (content: string) => (await scanOf(content, 100)).png().toBuffer();

test('both engines arrive at the very same page', async () => {
  const input = await pdf(`${text(40.37, 50.91, 'Total 27,80', 9.3)} ${box(30.21, 55.43, 200.7, 0.6)} f`);
  const [first, second] = await Promise.all([pdfiumText, pdfjsText].map((converter) => converter.run(input, quiet)));
  expect(first!.pages[0]).toMatchObject({ lines: [{}], rules: [{}] });
  expect(first).toEqual(second);
});

describe.each([pdfiumText, pdfjsText])('$name', (converter) => {
  const read = async (spec: PageSpec | string) => (await converter.run(await pdf(spec), quiet))!.pages[0]!;

  test.each([
    ['a decimal comma and a date as printed', text(40, 50, '27,80 ab 03.04.25'), ['27,80 ab 03.04.25']],
    ['a word drawn in kerned pieces', 'BT /R 10 Tf 40 250 Td [(Lie) -60 (fe) 40 (rung)] TJ ET', ['Lieferung']],
    ['a word drawn from its end', text(62.23, 50, 'rung') + text(40, 50, 'Liefe'), ['Lieferung']],
    ['a space that is kerned away', 'BT /R 10 Tf 40 250 Td [(Lie ) 278 (ferung)] TJ ET', ['Lieferung']],
    ['numbers with only a gap between them', 'BT /R 10 Tf 40 250 Td [(23,36) -300 (27,80)] TJ ET', ['23,36 27,80']],
    ['cells set by character spacing', 'BT /R 10 Tf 30 Tc 40 250 Td (12) Tj ET', ['1', '2']],
    ['a spaced-out heading', 'BT /R 10 Tf 3 Tc 40 250 Td (PRICE LIST) Tj ET', ['PRICE LIST']],
    ['a raised footnote mark', 'BT /R 10 Tf 40 250 Td (320) Tj /R 6 Tf 4 Ts (1) Tj ET', ['320 ^1']],
    ['a footnote mark that is a character', text(40, 50, '320\xb9 and 15* per m\xb3'), ['320 ^1 and 15 ^* per m³']],
    ['a raised exponent of a unit', 'BT /R 10 Tf 40 250 Td (12 m) Tj /R 6 Tf 4 Ts (3) Tj ET', ['12 m³']],
    ['a minus sign', 'BT /L 10 Tf 40 250 Td (C) Tj /R 10 Tf (5,00) Tj ET', ['-5,00']],
    ['a hyphen at the end of a line', text(40, 50, 'Liefer-') + text(40, 62, 'beginn'), ['Liefer-', 'beginn']],
    ['text printed twice to look bold', text(40, 50, 'Total 11,00') + text(40.3, 50, 'Total 11,00'), ['Total 11,00']],
    ['a ligature and a lone accent', 'BT /L 10 Tf 40 250 Td [(PAff gB) 440 (ultig)] TJ ET', ['Pfiff gültig']],
    [
      'inkless text among visible text',
      `${text(40, 50, 'Total 10,00')} 3 Tr ${text(95, 50, '99,00')}`,
      ['Total 10,00'],
    ],
    ['white text on white', `${text(40, 50, 'Total')} 1 g ${text(66, 50, '99,00')}`, ['Total']],
    ['white text on a bar', `${box(30, 35, 200, 20)} f 1 g ${text(40, 50, 'Total')}`, ['Total']],
    [
      'an amount that was painted over',
      `${text(40, 50, '99,00')} 1 g ${box(38, 40, 40, 14)} f 0 g ${text(40, 50, '10,00')}`,
      ['10,00'],
    ],
    ['text off the page', text(40, 50, 'Total') + text(500, 50, '99,00'), ['Total']],
    ['a watermark', `${text(40, 50, 'Total')} BT /B 50 Tf .7 .7 -.7 .7 80 60 Tm (DRAFT) Tj ET`, ['Total']],
    ['a table row by row', TABLE, TABLE_LINES],
  ])('reads %s', async (_, content, lines) => {
    expect(linesIn(await read(content))).toEqual(lines);
  });

  test('reads columns of running text one after the other', async () => {
    const lines = linesIn(await read(prose(220, 'Right') + prose(30, 'Left')));
    expect(lines.map((line) => line.split(' ')[0])).toEqual([...Array(5).fill('Left'), ...Array(5).fill('Right')]);
  });

  test('keeps columns apart below a table that leaves their gutter open', async () => {
    const table = [10, 22, 34, 46, 58]
      .map((y) => [30, 70, 110, 150, 220, 260, 300, 340, 380].map((x) => text(x, y, '1 2')).join(''))
      .join('');
    const lines = linesIn(await read(table + prose(220, 'Right') + prose(30, 'Left'))).slice(-10);
    expect(lines.map((line) => line.split(' ')[0])).toEqual([...Array(5).fill('Left'), ...Array(5).fill('Right')]);
  });

  test('places a word in points from the top left', async () => {
    const [word] = (await read(text(40, 50, '1000', 10, 'B'))).lines[0]!.words;
    expect(word).toMatchObject({ x0: 40, y0: 42, x1: expect.closeTo(62.24, 1), y1: 52, size: 10, bold: true });
  });

  test.each([90, 180, 270])('stands a page upright that is displayed turned by %d°', async (rotate) => {
    const page = await read({ content: TABLE, rotate });
    expect(page).toMatchObject({ turn: 360 - rotate, width: 400, height: 300 });
    expect(linesIn(page)).toEqual(TABLE_LINES);
    expect(page.lines[0]).toMatchObject({ x0: expect.closeTo(40), y1: expect.closeTo(62) });
  });

  test('does not transpose a table that lies sideways under an upright page number', async () => {
    const page = await read(`${text(190, 290, '7')} q 0 1 -1 0 350 0 cm ${TABLE} ${box(40, 65, 200, 0.5)} f Q`);
    expect(linesIn(page)).toEqual([...TABLE_LINES, '7']);
    expect(page.rules).toEqual([expect.objectContaining({ x0: expect.closeTo(40), x1: expect.closeTo(240) })]);
  });

  test('finds text, rules and shades inside a form XObject', async () => {
    const form = `0.9 g ${box(20, 20, 100, 30)} f 0 g 20 240 m 120 240 l S ${text(30, 40, 'Inside')}`;
    const page = await read({ content: '1 0 0 1 50 0 cm /Form Do', form });
    expect(page.lines[0]!.words).toMatchObject([{ text: 'Inside', x0: 80 }]);
    expect(page.shades).toEqual([{ x0: 70, y0: 20, x1: 170, y1: 50 }]);
    expect(page.rules).toEqual([{ x0: 70, y0: 59.5, x1: 170, y1: 60.5 }]);
  });

  test.each([true, false])('reads the value of a form field (with a stored look: %s)', async (stored) => {
    const document = await buildPdf(text(40, 50, 'Amount'));
    const form = document.getForm();
    const field = form.createTextField('amount');
    field.setText('27,80');
    field.addToPage(document.getPage(0), { x: 150, y: 245, width: 100, height: 16 });
    const font = form.getDefaultFont();
    form.acroForm.dict.set(PDFName.of('DR'), document.context.obj({ Font: { [font.name]: font.ref } }));
    form.acroForm.dict.set(PDFName.of('NeedAppearances'), document.context.obj(!stored));
    if (!stored) field.acroField.getWidgets()[0]!.dict.delete(PDFName.of('AP'));
    const { pages } = (await converter.run(asInput(await document.save({ updateFieldAppearances: false })), quiet))!;
    expect(linesIn(pages[0]!)).toEqual(['Amount', '27,80']);
  });

  const outlines = Array.from(
    { length: 120 },
    (_, at) =>
      `q 1 0 0 1 ${20 + (at % 40) * 8} ${100 + 12 * Math.floor(at / 40)} cm 0 0 m 5 0 5 3 3 3 c 5 3 5 7 0 7 c 1 5 1 2 0 0 c f Q\n`,
  );
  test.each([
    ['a blank page', 'text', async () => ''],
    [
      'a page with a logo',
      'text',
      async () => ({ content: TABLE + picture(340, 10, 40, 30), picture: await png(TABLE) }),
    ],
    ['a scan', 'unread', async () => ({ content: picture(), picture: await png(TABLE) })],
    [
      'a pictured table under a heading',
      'unread',
      async () => ({
        content: picture(0, 30, 400, 270) + text(40, 20, 'Our prices'),
        picture: await png(TABLE + prose(250, 'A')),
      }),
    ],
    ['letters drawn as outlines', 'unread', async () => text(40, 20, 'Our prices') + outlines.join('')],
    ['a font with no Unicode map', 'unread', async () => text(40, 50, '\x01\x02\x03\x04\x05\x06\x07\x08', 10, 'X')],
    [
      'a scan with a sound text layer',
      'text',
      async () => ({ content: `${picture()} 3 Tr ${prose(30, 'A')}`, picture: await png(prose(30, 'A')) }),
    ],
    [
      'a scan with a garbled text layer',
      'unread',
      async () => ({ content: `${picture()} 3 Tr ${prose(30, '1l7O3')}`, picture: await png(prose(30, 'A')) }),
    ],
  ])('takes %s as %s', async (_, source, spec) => {
    expect((await read(await spec())).source).toBe(source);
  });

  test('keeps a damaged page as unread, and reports progress for each', async () => {
    const document = await buildPdf(TABLE, TABLE);
    const tree = document.catalog.Pages();
    tree.Kids().set(1, document.context.register(document.context.obj(7 as never)));
    let steps = 0;
    const { pages } = (await converter.run(asInput(await document.save()), { progress: () => steps++ }))!;
    expect([pages.map(({ source }) => source), steps]).toEqual([['text', 'unread'], 2]);
  });

  test('answers an image with unread pages of its size', async () => {
    const { pages } = (await converter.run(asInput(await png(TABLE), 'image/png'), quiet))!;
    expect(pages).toMatchObject([
      { source: 'unread', width: expect.closeTo(400, -1), height: expect.closeTo(300, -1) },
    ]);
  });

  async function locked() {
    const document = await buildPdf(TABLE);
    document.encrypt({ userPassword: 'secret', ownerPassword: 'owner' });
    return document.save();
  }
  async function tooLong() {
    const document = await PDFDocument.create();
    for (let page = 0; page <= LIMITS.pages; page++) document.addPage();
    return document.save();
  }
  async function compressed(content: Buffer, spoil = (_: Buffer) => {}) {
    const document = await buildPdf('');
    const packed = deflateSync(content, { level: 1 });
    spoil(packed);
    document
      .getPage(0)
      .node.set(
        PDFName.of('Contents'),
        document.context.register(document.context.stream(packed, { Filter: 'FlateDecode' })),
      );
    return document.save();
  }
  const whole = async () => (await pdf(TABLE)).content;
  test.each([
    ['is empty', 'unreadable-document', /empty/, async () => Buffer.alloc(0)],
    ['is no PDF', 'unreadable-document', /not a PDF/, async () => Buffer.from('Dear customer')],
    ['is cut off', 'unreadable-document', /cut off/, async () => (await whole()).subarray(0, -200)],
    [
      'is cut off in a later revision',
      'unreadable-document',
      /cut off/,
      async () => Buffer.concat([await whole(), Buffer.from('\n4 0 obj\n<< /Len')]),
    ],
    ['is damaged', 'unreadable-document', /damaged/, async () => Buffer.from('%PDF-1.7\nnothing\n%%EOF')],
    [
      'has corrupt page content',
      'unreadable-document',
      /content is lost/,
      () => compressed(Buffer.from(TABLE), (packed) => packed.fill(0, 60, 70)),
    ],
    ['unpacks to too much', 'limit-exceeded', /unpacked/, () => compressed(Buffer.alloc(LIMITS.unpackedBytes + 2))],
    ['has a password', 'unreadable-document', /password/, locked],
    ['has no pages', 'unreadable-document', /no pages|damaged/, async () => (await pdf()).content],
    ['has too many pages', 'limit-exceeded', /2,000 pages/, tooLong],
  ])('refuses a file that %s', async (_, code, message, content) => {
    await expect(converter.run(asInput(await content()), quiet)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

test('PDFium tells a photo under a heading from print', async () => {
  const pixels = Uint8Array.from(
    { length: 200 * 150 },
    (_, at) => 128 + 120 * Math.sin((at % 200) / 9) * Math.cos(at / 2_000),
  );
  const photo = await (await openGrey({ width: 200, height: 150, pixels })).png().toBuffer();
  const input = await pdf({ content: picture(0, 30, 400, 270) + text(40, 20, 'Our workshop'), picture: photo });
  expect((await pdfiumText.run(input, quiet))!.pages[0]!.source).toBe('text');
});
