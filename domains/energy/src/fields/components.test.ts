import { pageOf, PRICES, read } from '../testing/read';

describe.each(['group-phrases', 'group-position'])('%s', (name) => {
  test.each([
    ['für Privat- und Geschäftskunden', ['household', 'business']],
    ['Haushalts- u. landwirtschaftlicher Bedarf', ['household', 'agriculture']],
    ['Ersatzversorgung für Nicht-Haushaltskunden', ['business']],
    ['für landwirtschaftliche Betriebe', ['agriculture']],
    ['Gewerbepark 3, Musterau', []],
    ['Ein Haushalt mit vier Personen spart viel.', []],
  ])('%s', (text, groups) => expect(read(name, text + PRICES)?.value).toEqual(groups));

  test('leaves out the small print, and then is less sure', () => {
    const law = '~ Haushaltskunden sind Letztverbraucher, die wenig Energie für gewerbliche Zwecke kaufen.';
    const answer = read(name, `# Strom für Haushaltskunden${PRICES}${law}`)!;
    expect(answer.value).toEqual(['household']);
    expect(answer.confidence).toBeLessThan(0.8);
  });
});

test.each([
  ['Dieses Angebot gilt für alle Gewerbekunden, die einen Zähler ohne Leistungsmessung haben.', ['business']],
  ['Für Gewerbekunden mit großem Verbrauch erstellen wir gern ein individuelles Angebot.', []],
  ['Der Tarif gilt nicht für Gewerbekunden.', []],
])('group-phrases reads below the prices: %s', (text, groups) =>
  expect(read('group-phrases', PRICES + text)?.value).toEqual(groups),
);

describe.each(['type-vocabulary', 'type-title'])('%s', (name) => {
  test.each([
    ['# Preisblatt AachGas', 'gas'],
    ['# Tarif für Wärmepumpen', 'electricity'],
    ['# Stadtwerke Musterau Strom und Gas GmbH\n\n# Grundversorgung Erdgas', 'gas'],
    ['# Strom · Erdgas · Wasser\n\n# Unser Ökostrom\n\nDer Mix enthält 12 % Erdgas.', 'electricity'],
    ['# AachStrom fix || AachGas fix', 'both'],
    ['# Preisblatt', undefined],
  ])('%s', (text, type) => expect(read(name, text + PRICES)?.value).toBe(type));
});

test.each([
  ['Das Angebot gilt nur im Netzgebiet der Aach Netz GmbH.', true],
  ['Erhältlich in 12345 Musterau und Umgebung.', true],
  ['Voraussetzung ist, dass Ihre Lieferstelle in Musterau liegt.', true],
  ['Außerhalb unseres Netzes können wir den Tarif nicht anbieten.', true],
  ['Wir beliefern nur Kunden in Musterau.', true],
  ['Der Tarif gilt nur in Verbindung mit einer Lastschrift.', false],
  ['Netzbetreiber im Stadtgebiet ist die Aach Netz GmbH.', false],
  ['Wir liefern bundesweit, die Preise gelten in jedem Netzgebiet.', false],
  ['PLZ, Ort', false],
])('regional-conditions: %s', (text, value) => expect(read('regional-conditions', text)).toEqual({ value }));

test.each([
  [
    'text beside text',
    Array(3).fill('Wir rechnen jährlich ab. || Sie zahlen monatlich einen Abschlag.').join('\n'),
    true,
  ],
  [
    'offers side by side',
    'Arbeitspreis 31,20 ct || Arbeitspreis 29,90 ct\nGrundpreis 9,00 € || Grundpreis 12,00 €',
    true,
  ],
  ['a table', `${PRICES}Laufzeit || ein Jahr und dann ohne Frist.`, false],
])('columns: %s', (_, text, value) => expect(read('columns', text)).toEqual({ value }));

test('screenshot: pixels count only where the text has no prices', () => {
  const pictures = [{ x0: 50, y0: 200, x1: 500, y1: 400 }];
  const pages = [
    { ...pageOf(''), source: 'unread' as const },
    { ...pageOf('Preise'), pictures },
    { ...pageOf(PRICES), pictures },
    pageOf('Preise'),
  ];
  expect(pages.map((page) => read('screenshot', page)?.value)).toEqual([true, true, false, false]);
});
