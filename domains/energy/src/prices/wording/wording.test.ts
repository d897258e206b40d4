import * as fc from 'fast-check';
import { fold } from '../../text/fold';
import { vatBetween } from '../reading/vat';
import { amountsIn } from './amounts';
import { bandIn } from './bands';
import { cuesOf } from './cues';
import { offPeakHoursIn } from './hours';

const SEEDED = { seed: 7, numRuns: 300 };
const german = (value: number, decimals = 0) => value.toLocaleString('de-DE', { minimumFractionDigits: decimals });

test('an amount keeps its printed digits', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 999_999 }), fc.constantFrom(2, 3), (units, decimals) => {
      const value = units / 10 ** decimals;
      expect(amountsIn(`Grundpreis ${german(value, decimals)} €/Jahr`).map((amount) => amount.value)).toEqual([
        value.toFixed(decimals),
      ]);
    }),
    SEEDED,
  );
});

test.each([
  '19,00 % MwSt.',
  'ab 01.02.2025',
  'von 22.00 bis 6.00 Uhr',
  '11,40 kWh/m³',
  '4,20 kW',
  'bis 10.000 kWh',
  '1.2 Preise',
])('"%s" holds no amount', (text) => expect(amountsIn(text)).toEqual([]));

test('a band reads the same in each of its wordings', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 100, max: 90_000 }), fc.integer({ min: 2, max: 900_000 }), (low, width) => {
      const [from, to] = [low + 1, low + width];
      const wordings = [
        `${german(from)} – ${german(to)} kWh`,
        `Stufe 2 von ${german(from)} kWh/Jahr bis ${german(to)} kWh/Jahr`,
        `über ${german(low)} bis einschließlich ${german(to)} kWh`,
        `${from} bis unter ${to + 1} kWh`,
      ];
      for (const text of wordings) expect(bandIn(fold(text))).toEqual({ from, to });
    }),
    SEEDED,
  );
});

test.each([
  'bis 31.12.2026',
  'bis 25.000 Einwohner',
  'bis 30 kW',
  'bis 30 kW Heizleistung',
  'Zähler G 160 bis G 250',
  'Tel. 0123 456-7890',
  'ab 2026',
  'unter 0 kWh',
])('"%s" is no band', (text) => expect(bandIn(fold(text))).toBeUndefined());

test('any mix of numbers, limits and times gives well-formed amounts, bands and hours, or none', async () => {
  const pieces = fc.oneof(
    fc.stringMatching(/^[0-9][0-9.,: -]{0,11}$/),
    fc.constantFrom(...' bis | ab | über | unter | - | und | kWh| MWh| Mio.| Uhr| €| ct|(|)| NT '.split('|')),
  );
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12, size: 'max' }), (parts) => {
      const text = parts.join('');
      for (const { value, start, end } of amountsIn(text))
        expect(Number(value.replace(/\D/g, ''))).toBe(Number(text.slice(start, end).replace(/\D/g, '')));
      const { from = 0, to = 0 } = bandIn(fold(text)) ?? {};
      expect([from, to].every((limit) => Number.isSafeInteger(limit) && limit >= 0)).toBe(true);
      expect(offPeakHoursIn(text) ?? '22:00-06:00').toMatch(/^[0-2]\d:[0-5]\d-[0-2]\d:[0-5]\d$/);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('VAT is recognised between any net price and its rounded gross price, and not the other way round', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 3000, max: 900_000 }), fc.constantFrom(0.19, 0.16, 0.07), (thousandths, rate) => {
      const [net, gross] = [(thousandths / 1000).toFixed(3), ((thousandths / 1000) * (1 + rate)).toFixed(2)];
      expect([vatBetween(net, gross), vatBetween(gross, net)]).toEqual([rate, undefined]);
    }),
    SEEDED,
  );
});

test.each([
  ['NT: Montag bis Sonntag 21.30 – 5.30 Uhr', '21:30-05:30'],
  ['HT 6–22 Uhr, NT 22–6 Uhr', '22:00-06:00'],
  ['NT: werktags 22 bis 6 Uhr', null],
  ['NT: 22 bis 6 Uhr und 13 bis 15 Uhr', null],
  ['NT: 22.75 bis 6.00 Uhr', undefined],
  ['Wir haben von 8 bis 16 Uhr geöffnet.', undefined],
])('off-peak hours of "%s"', (text, hours) => expect(offPeakHoursIn(text)).toBe(hours));

test.each([
  ['Grundpreis inkl. Messstellenbetrieb und Netzentgelt', { kind: 'basic', component: false }],
  ['Preise ab 1. März 2025', { since: '2025-03-01' }],
  ['Grundpreis Netz', { component: true }],
  ['Arbeitspreis außerhalb der Schwachlastzeit', { rate: 'peak' }],
  ['Arbeitspreis mit Schwachlastregelung', { rate: undefined, meter: 'dual-rate' }],
  ['Jahresverbrauch in kWh/Jahr', { per: undefined }],
  ['Zweitarifzähler mit Tarifschaltung', { item: 'conventional-meter' }],
  ['Nicht-Haushaltskunden', { group: 'business' }],
])('cues of "%s"', (text, cues) => expect(cuesOf(text)).toMatchObject(cues));
