import { monthsAfter } from '../content/edition';
import { isGeneral } from '../content/offer';
import { stacked, textPiece, type Piece } from '../print/piece';
import { headingType, type Sheet } from './sheet';
import { german } from './wording';

function titleOf({ offer: { products }, wording, dice }: Sheet): string {
  const first = products[0]!;
  const energy = [...new Set(products.map(wording.energy))].join(' und ');
  if (products.length > 1)
    return dice.pick([`Preisblatt ${energy}`, `Unsere Tarife für ${energy}`, `Preisübersicht ${energy}`]);
  const purpose = wording.purpose(first);
  const subject = isGeneral(first.category) ? `${purpose} ${energy}` : `${energy} für ${purpose}`;
  if (first.name)
    return `${dice.pick(['Preisblatt ', 'Preisblatt ', 'Preisinformation ', ''])}${first.name}\n${subject}`;
  if (!first.category.endsWith('supply')) return `Preisblatt\n${subject}`;
  return dice.pick([`Allgemeine Preise der ${purpose}\nfür die Belieferung mit ${energy}`, `Preisblatt ${subject}`]);
}

const AUDIENCES: Record<string, string[]> = {
  household: ['Privatkunden', 'Haushaltskunden', 'private Haushalte'],
  business: ['Gewerbekunden', 'Geschäftskunden', 'Handel, Handwerk und Gewerbe'],
  'household,business': ['Privat- und Gewerbekunden', 'Haushalte und Gewerbebetriebe', 'Privat- und Geschäftskunden'],
  'household,business,agriculture': [
    'Haushalt, Landwirtschaft und Gewerbe',
    'den Haushaltsbedarf sowie den landwirtschaftlichen, gewerblichen und beruflichen Bedarf',
  ],
};

/** "für Privatkunden mit einem Jahresverbrauch bis 10.000 kWh", or nothing. */
function audienceOf({ offer: { audience, limitKwh }, dice }: Sheet): string {
  const whom = dice.pick(AUDIENCES[audience.join()] ?? ['']);
  if (limitKwh === null) return whom && `für ${whom}`;
  return `für ${whom ? `${whom} mit einem` : 'einen'} Jahresverbrauch bis ${german(limitKwh)} kWh`;
}

function letterOpening(sheet: Sheet, width: number): Piece[] {
  const { offer, edition, wording, dice, type } = sheet;
  const from = wording.date(edition.validFrom);
  const audience = audienceOf(sheet);
  const news = dice.pick([
    `unsere Kosten haben sich verändert. Deshalb passen wir die Preise zum ${from} an.`,
    `wir haben neu kalkuliert. Mit Wirkung vom ${from} gelten die folgenden Preise.`,
    `ab dem ${from} beliefern wir Sie zu neuen Preisen.`,
  ]);
  return [
    textPiece(`An unsere Kundinnen und Kunden\n${offer.supplier.postcode} ${offer.supplier.town}`, type, width),
    textPiece(
      `${offer.supplier.town}, ${wording.date(monthsAfter(edition.validFrom, -2, dice.between(3, 17)))}`,
      type,
      width,
      'right',
    ),
    textPiece(titleOf(sheet), headingType(sheet, 1), width),
    textPiece(`Sehr geehrte Damen und Herren,\n\n${news}${audience && ` Sie gelten ${audience}.`}`, type, width),
  ];
}

/** The title, whom the offer is for and, where `showsDate`, from when. A letter always says from when. */
export function opening(
  sheet: Sheet,
  width: number,
  { isLetter, showsDate }: Record<'isLetter' | 'showsDate', boolean>,
): Piece[] {
  if (isLetter) return letterOpening(sheet, width);
  const { edition, wording, dice, type } = sheet;
  const align = dice.pick(['left', 'left', 'left', 'centre']);
  const [title, subtitle] = titleOf(sheet).split('\n');
  const [audience, from] = [audienceOf(sheet), wording.date(edition.validFrom)];
  const issued = wording.date(monthsAfter(edition.validFrom, -2, 14));
  const validity = dice.pick([
    `Gültig ab ${from}`,
    `gültig ab ${from}`,
    `Preise ab dem ${from}`,
    `Stand: ${issued} · gültig ab ${from}`,
    `Die folgenden Preise treten am ${from} in Kraft.`,
    `Preisstand: ${from}`,
  ]);
  const whom = audience && dice.pick([audience, `Dieses Angebot gilt ${audience}.`]);
  const lines = [whom, showsDate ? validity : ''].filter(Boolean).map((line) => textPiece(line, type, width, align));
  const headings = [textPiece(title!, headingType(sheet, dice.between(6, 11)), width, align)];
  if (subtitle) headings.push(textPiece(subtitle, headingType(sheet, 2.5), width, align));
  return [stacked([...headings, ...lines], 4)];
}
