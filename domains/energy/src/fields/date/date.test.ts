import * as fc from 'fast-check';
import { PRICES, read } from '../../testing/read';

describe.each(['date-phrases', 'date-prominence'])('%s', (name) => {
  test.each([
    ['Stand: 12.11.2024, gültig ab 1. Januar 2025', '2025-01-01'],
    ['Preise bis 31.03.2025 || Preise ab 01.04.2025', '2025-04-01'],
    ['Die Preise werden am 01.05.2024 wirksam.', '2024-05-01'],
    ['Lieferjahr 2026 (01.01. bis 31.12.2026)', '2026-01-01'],
    ['Preisperiode: 15.03.2025 bis 31.03.2025', '2025-03-15'],
    ['Stand: 18.11.2024 / Preise gelten ab Januar 2025', '2025-01-01'],
    ['01.01.2025 - 31.12.2025', '2025-01-01'],
    ['Preisstand 04/2025', '2025-04-01'],
    ['Giiltig ab O1.07,2023', '2023-07-01'],
    ['Es gilt die Verordnung vom 26.10.2006. Stand: 15.09.2025', '2025-09-15'],
    ['Preisgarantie bis 31.12.2026', null],
    ['Beispielheim, den 12. April 2024', null],
  ])('%s', (text, date) => expect(read(name, text + PRICES)?.value).toBe(date));

  test('reads any day in any common notation, and shows where', async () => {
    const day = fc
      .date({ min: new Date('2001-01-01'), max: new Date('2060-01-01'), noInvalidDate: true })
      .filter((date) => date.getUTCDate() < 28);
    const notation = fc.constantFrom('long', 'medium', 'short' as const);
    await fc.assert(
      fc.property(day, notation, (date, dateStyle) => {
        const printed = date.toLocaleDateString('de-DE', { dateStyle, timeZone: 'UTC' });
        const answer = read(name, `Die Preise sind gültig ab ${printed} für alle`);
        expect(answer).toMatchObject({
          value: date.toISOString().slice(0, 10),
          evidence: [{ page: 1, text: printed }],
        });
      }),
      { seed: 1 },
    );
  });
});

test('date-phrases prefers the prices to a levy, and doubts a sheet with two starts', () => {
  const clear = read(
    'date-phrases',
    'Die neue Umlage gilt ab dem 01.01.2026.\n\nDie Preise gelten ab dem 01.02.2026.',
  )!;
  const torn = read('date-phrases', 'Tarif A gültig ab 01.01.2026\n\nTarif B gültig ab 01.02.2026')!;
  expect(clear.value).toBe('2026-02-01');
  expect(clear.confidence).toBeGreaterThan(0.9);
  expect(torn.confidence).toBeLessThan(0.7);
});
