import { monthsAfter } from '../content/edition';
import { beside, stacked, textPiece, type Piece } from '../print/piece';
import { GUTTER, headed, smallType, type Sheet } from './sheet';

type Note = [heading: string, text: string];

function offPeakNote({ offer: { offPeak }, dice }: Sheet): Note {
  if (!offPeak)
    return [
      'Schaltzeiten',
      'Wann der niedrigere Preis gilt, bestimmt der Netzbetreiber. Er nennt Ihnen die Zeiten auf Anfrage.',
    ];
  const [from, to] = offPeak.map(dice.pick([String, (hour: number) => `${hour}:00`, (hour: number) => `${hour}.00`]));
  const text = dice.pick([
    `Die Niedertarifzeit (NT) dauert täglich von ${from} bis ${to} Uhr.`,
    `Als Schwachlastzeit gelten an allen Tagen die Stunden zwischen ${from} Uhr und ${to} Uhr.`,
    `NT-Zeit: täglich ${from} – ${to} Uhr. In den übrigen Stunden gilt der Hochtarif.`,
  ]);
  return ['Schaltzeiten', text];
}

function regionalNote({ offer: { supplier }, dice }: Sheet): Note {
  const text = dice.pick([
    `Das Angebot gilt nur im Netzgebiet der ${supplier.gridOperator}.`,
    `Zu diesen Preisen beliefern wir ausschließlich Adressen mit den Postleitzahlen ${supplier.postcode} und ${supplier.postcode + 2}.`,
    `Die Preise gelten in unserem Versorgungsgebiet, also in ${supplier.town} und seinen Ortsteilen.`,
    `Voraussetzung ist, dass Ihre Lieferstelle im Stadtgebiet von ${supplier.town} liegt.`,
  ]);
  return [dice.pick(['Liefergebiet', 'Wo das Angebot gilt']), text];
}

/** Small print with the dates, companies, amounts and customer groups that are not to be extracted. */
function distractingNotes({ offer: { supplier, products }, edition, wording }: Sheet): Note[] {
  const after = (months: number): string => wording.date(monthsAfter(edition.validFrom, months, 0));
  const sellsGas = products.some(({ energy }) => energy === 'gas');
  const notes: Note[] = [
    [
      'Netzbetreiber',
      `Für Anschluss und Störungen ist die ${supplier.gridOperator} zuständig. Ihre Entgelte sind in den Preisen enthalten.`,
    ],
    [
      'Bedingungen',
      `Es gelten unsere Lieferbedingungen in der Fassung vom ${after(-19)}. Wir senden sie Ihnen gern kostenlos zu.`,
    ],
    [
      'Zahlung',
      'Sie zahlen monatliche Abschläge per Lastschrift oder Überweisung. Für eine Mahnung berechnen wir 1,50 €.',
    ],
    [
      'Schlichtung',
      'Verbraucher können sich an die Schlichtungsstelle Energie e. V. wenden, wenn wir einer Beschwerde nicht abhelfen.',
    ],
    sellsGas
      ? [
          'Umrechnung',
          'Der Zähler misst Kubikmeter. Mit Brennwert und Zustandszahl rechnen wir sie in Kilowattstunden um.',
        ]
      : [
          'Herkunft',
          'Unser Strommix: 61 % erneuerbare Energien, 22 % Kohle, 15 % Erdgas und 2 % sonstige Energieträger.',
        ],
  ];
  if (products.some(({ category }) => category.endsWith('supply')))
    return [
      ...notes,
      [
        'Rechtsgrundlage',
        `Wir liefern nach der ${sellsGas ? 'GasGVV' : 'StromGVV'} vom 26.10.2006 in ihrer jeweils geltenden Fassung.`,
      ],
    ];
  return [
    ...notes,
    [
      'Preisgarantie',
      `Wir garantieren die Preise bis zum ${after(12)}. Steuern, Abgaben und Umlagen sind davon ausgenommen.`,
    ],
    ['Bonus', 'Neue Kunden erhalten mit der ersten Jahresrechnung einmalig 40,00 € gutgeschrieben.'],
  ];
}

export function notesSection(
  sheet: Sheet,
  width: number,
  { isRegional, inColumns }: Record<'isRegional' | 'inColumns', boolean>,
): Piece[] {
  const { dice, edition } = sheet;
  const notes = [
    ...(edition.prices.some(({ item }) => item === 'off-peak') ? [offPeakNote(sheet)] : []),
    ...(isRegional ? [regionalNote(sheet)] : []),
    ...dice.some(distractingNotes(sheet), dice.between(inColumns ? 4 : 1, 5)),
  ];
  const [hasHeadings, type] = [dice.chance(0.55), dice.pick([sheet.type, sheet.type, smallType(sheet)])];
  const noteWidth = inColumns ? (width - GUTTER) / 2 : width;
  const pieces = notes.map(([heading, text]) =>
    headed({ ...sheet, type }, hasHeadings ? heading : '', textPiece(text, type, noteWidth), noteWidth),
  );
  if (!inColumns) return pieces;
  const half = Math.ceil(pieces.length / 2);
  return [beside([stacked(pieces.slice(0, half), 8), stacked(pieces.slice(half), 8)], noteWidth + GUTTER)];
}

export function vatNote(sheet: Sheet, width: number, footnoteMark: string): Piece {
  const { offer, edition, dice } = sheet;
  const vat = `${edition.vatPercent} %`;
  const text = offer.taxes.includes('gross')
    ? dice.pick([
        `Die Bruttopreise enthalten ${vat} Umsatzsteuer und sind gerundet.`,
        `Bruttopreise einschließlich ${vat} Mehrwertsteuer.`,
      ])
    : `Zu allen Preisen kommt die Umsatzsteuer von derzeit ${vat} hinzu.`;
  return textPiece(`${footnoteMark} ${text}`.trim(), smallType(sheet), width);
}
