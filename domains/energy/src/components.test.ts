import * as fc from 'fast-check';
import { energyComponents } from './components';
import { PRICES, read } from './testing/read';
import { typedSheet } from './testing/typed-sheet';

const WORDS = [
  'Stadtwerke GmbH AG der an und & Co. KG · , ( ) Werke e.K. Gewerbe für Strom Gas nur Netzgebiet 12345 Au || \n \n - „ " İ',
  'gültig ab 01.01.2025 31.02.2025 Januar 2025 bis zu 4.000 kWh über max. 22-6 Uhr NT HT Tarif TalStrom bisher inkl. MwSt.',
  'Arbeitspreis Grundpreis Wandler netto brutto 9,99 30,00 35,70 1.234,5 12,- 3570 0,00 € ct/kWh €/MWh /Jahr : ist',
].flatMap((line) => line.split(' '));

test('every component answers any jumble of key words, and shows where it read a value', async () => {
  const jumbles = fc.array(fc.constantFrom(...WORDS), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.property(jumbles, fc.constantFrom('text', 'ocr'), (jumble, source) => {
      const page = typedSheet(jumble.join(' '), source).pages[0]!;
      for (const { name, produces } of energyComponents) {
        const answer = read(name, page);
        if (produces !== 'Information' || !answer?.value?.length) continue;
        expect(answer.confidence > 0 && answer.confidence <= 1).toBe(true);
        expect(answer.evidence[0].box.every(Number.isFinite)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

// A pattern that backtracks quadratically would take seconds to minutes on each of these, and one of them for ever.
test.each(['"', 'einschl', 'strom', 'plz', 'gebiet', 'verbrauch', '100 ', 'max ', 'maxverbrauch ', 'preis für '])(
  'a title of %j without end hides no price',
  (piece) => {
    const page = typedSheet(`# Preise bis ${piece.repeat(60_000 / piece.length)}x 99 kWh der Au GmbH${PRICES}`)
      .pages[0]!;
    const answers = new Map(energyComponents.map(({ name }) => [name, read(name, page)]));
    expect(answers.get('layout-prices')?.value).toMatchObject([{ gross: '31.20' }]);
  },
);
