import { textPiece, type Piece } from '../print/piece';
import { captionIn, splitBy, type Dimension, type Fact } from './facts';
import { headed, unitOf, type Sheet } from './sheet';

/** Says the amounts of one price: "30,00 ct/kWh netto (35,70 ct/kWh brutto)", and then the previous ones. */
function amountWording(sheet: Sheet): (price: Fact[]) => string {
  const [taxFirst, inBrackets] = [sheet.dice.chance(0.3), sheet.dice.chance(0.7)];
  const said = (facts: Fact[]): string => {
    const [first, second] = facts.map(({ amount, item, tax, names }) => {
      const name = /netto|brutto/i.test(names.tax) ? (tax === 'net' ? 'netto' : 'brutto') : names.tax;
      return taxFirst ? `${name} ${amount} ${unitOf(sheet, item)}` : `${amount} ${unitOf(sheet, item)} ${name}`;
    });
    return !second ? first! : inBrackets ? `${first} (${second})` : `${first} bzw. ${second}`;
  };
  return (price) => splitBy(price, ['period']).reverse().map(said).join(', bisher ');
}

function perVariant(
  sheet: Sheet,
  facts: Fact[],
  variants: Dimension[],
  width: number,
  say: (prices: Fact[][]) => string,
): Piece[] {
  return splitBy(facts, variants).map((part) =>
    headed(sheet, captionIn(part[0]!, variants), textPiece(say(splitBy(part, ['item'])), sheet.type, width), width),
  );
}

export function priceList(sheet: Sheet, facts: Fact[], variants: Dimension[], width: number): Piece[] {
  const [amounts, bullet] = [amountWording(sheet), sheet.dice.pick(['• ', '– ', ''])];
  return perVariant(sheet, facts, variants, width, (prices) =>
    prices.map((price) => `${bullet}${price[0]!.names.item}: ${amounts(price)}`).join('\n'),
  );
}

export function priceSentences(sheet: Sheet, facts: Fact[], variants: Dimension[], width: number): Piece[] {
  const amounts = amountWording(sheet);
  const sentence = (price: Fact[]): string => {
    const name = price[0]!.names.item;
    const article = /(gebühr|pauschale)$/.test(name) ? 'Die' : 'Der';
    return sheet.dice.pick([
      `${article} ${name} beträgt ${amounts(price)}.`,
      `${article} ${name} liegt bei ${amounts(price)}.`,
      `Als ${name} berechnen wir ${amounts(price)}.`,
    ]);
  };
  return perVariant(sheet, facts, variants, width, (prices) => prices.map(sentence).join(' ').replaceAll('..', '.'));
}
