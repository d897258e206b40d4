import { pageOf, PRICES, read } from '../../testing/read';

const ADDRESS = 'Ringweg 4 · 12345 Musterau';

describe.each(['supplier-mentions', 'supplier-address'])('%s', (name) => {
  test.each([
    'Stadtwerke Musterau GmbH & Co. KG',
    'Energie- und Wasserwerke Bad Musterau GmbH',
    'Stadtwerke Musterau an der Aach AG',
    'Stadtwerke Musterau Anstalt des öffentlichen Rechts',
    'Musterauer Versorgungs-AG',
    'Stadtwerke Musterau der Stadt GmbH',
    'E-Werk Musterau e.K.',
    'musterwatt energie GmbH',
    'Gemeindewerke Musterau',
  ])('reads %s from the footer', (company) => {
    const answer = read(
      name,
      `# Preisblatt Strom${PRICES}Netzbetreiber ist die Aachland Netz GmbH.\n\n~ ${company} · ${ADDRESS}`,
    );
    expect(answer).toMatchObject({ value: company, evidence: [{ text: company }] });
  });

  test('takes the company behind a brand', () => {
    expect(read(name, `# blitzo${PRICES}~ blitzo ist eine Marke der Aachwerk GmbH · ${ADDRESS}`)?.value).toBe(
      'Aachwerk GmbH',
    );
  });

  test('falls back on the logo with little confidence, and not on the grid operator', () => {
    const answer = read(
      name,
      `# Aachkraft\n\n# Preisblatt${PRICES}Netzbetreiber ist die Musterauer Überlandwerk GmbH.`,
    );
    expect(answer?.value).toBe('Aachkraft');
    expect(answer?.confidence).toBeLessThan(0.6);
  });

  test('does not take a lone title for a logo', () =>
    expect(read(name, `# AachStrom Treue${PRICES}`)?.value).toBeNull());

  test('reads a web address only as a hint at a pictured logo', () => {
    const page = pageOf(`# Preisblatt Strom${PRICES}www.stadtwerke-musterau.example`);
    expect(read(name, page)?.value).toBeNull();
    expect(read(name, { ...page, pictures: [{ x0: 400, y0: 20, x1: 560, y1: 70 }] })?.value).toBe(
      'Stadtwerke Musterau',
    );
  });
});

test.each([
  ['a name on two lines', 'Technische Werke\nMusterau GmbH', 'Technische Werke Musterau GmbH'],
  ['a place behind the legal form', 'Stadtwerke GmbH Bad Musterau · Ringweg 4', 'Stadtwerke GmbH Bad Musterau'],
  [
    'the imprint, not the default supplier',
    `Grundversorger ist die Aachwerk AG.\n\n~ Aachstrom GmbH · ${ADDRESS}`,
    'Aachstrom GmbH',
  ],
  ['a name that starts cut short', 'Gas- und Elektrizitätswerke Musterau', 'Gas- und Elektrizitätswerke Musterau'],
  [
    'the fullest form',
    '# Stadtwerke Musterau\n\nEs liefert die Stadtwerke Musterau Vertrieb GmbH.',
    'Stadtwerke Musterau Vertrieb GmbH',
  ],
  ['the seller, not its parent', 'Ein Angebot der Aachstrom GmbH, einer Tochter der Aachwerk AG.', 'Aachstrom GmbH'],
  [
    'the sender, not the recipient',
    `~ Aachstrom GmbH · ${ADDRESS}\n\nBäckerei Korn GmbH\nAue 1\n12345 Musterau`,
    'Aachstrom GmbH',
  ],
  ['a legal form that OCR misread', 'Stadtwerke Musterau GrnbH', 'Stadtwerke Musterau GmbH'],
])('supplier-mentions reads %s', (_, text, company) => expect(read('supplier-mentions', text)?.value).toBe(company));

test('supplier-mentions mends a name from the logo on a scan only', () => {
  const page = pageOf('# Stadtwerke Musterau\n\n~ xe Musterau KU');
  const lines = page.lines.map((line) => ({
    ...line,
    words: line.words.map((word) => ({ ...word, confidence: 0.9 })),
  }));
  expect(read('supplier-mentions', { ...page, lines })?.value).toBe('Stadtwerke Musterau KU');
  expect(read('supplier-mentions', page)?.value).toBe('Stadtwerke Musterau');
});

describe('supplier-dictionary', () => {
  const lookup = [
    { id: '1', name: 'Aachwerk Energie GmbH', aliases: ['Aachwerk', 'blitzo'] },
    { id: '2', name: 'Stadtwerke Musterau GmbH', aliases: [] },
    { id: '3', name: 'Energie 4.0 GmbH', aliases: [] },
  ];

  test.each([
    ['Ihr Tarif von BLITZO.', 'blitzo'],
    ['blitzo, eine Marke der Aachwerk\nEnergie GmbH', 'Aachwerk Energie GmbH'],
    ['Aachwerk Netz GmbH, Aachwerk Netz GmbH und Stadtwerke Musterau GmbH', 'Stadtwerke Musterau GmbH'],
    ['Ein Angebot der Energie 4.0 GmbH', 'Energie 4.0 GmbH'],
    ['Aachwerk Netz GmbH', undefined],
    ['Mainova AG', undefined],
  ])('with base data, finds in "%s" %s', (text, company) =>
    expect(read('supplier-dictionary', text, { lookup })?.value).toBe(company),
  );

  test('without base data, knows the large suppliers', () => {
    expect(read('supplier-dictionary', 'Preise der Mainova AG')?.value).toBe('Mainova AG');
  });
});
