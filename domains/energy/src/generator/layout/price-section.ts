import { textPiece, type Piece } from '../print/piece';
import { naturalWidthOf, tablePiece } from '../print/table-piece';
import { cards, largeFigures, smallTable } from './cards';
import { captionIn, factsOf, splitBy, usedIn, type Addition, type Dimension, type Fact } from './facts';
import { pivotGrid, type Pivot } from './pivot';
import { priceList, priceSentences } from './price-text';
import { headed, smallType, type Sheet } from './sheet';

export interface PriceSection {
  pieces: Piece[];
  isTable: boolean;
  isSideBySide: boolean;
  /** A price is printed in a third way too. */
  restatesPrices: boolean;
}

const VARIANTS: Dimension[] = ['product', 'group', 'meter', 'band'];

/** A table is rearranged where it would need smaller type than this. */
const SMALLEST_TYPE = 7.5;
/** More rows than this do not fit on a page. */
const MOST_ROWS = 22;

interface Arrangement {
  /** The dimensions that have a table for each name. */
  sections: Dimension[];
  pivot: Pivot;
}

function rollArrangement({ dice, offer }: Sheet, facts: Fact[], footnoteMark: string): Arrangement {
  const sections: Dimension[] = [];
  const [rows, columns]: [Dimension[], Dimension[]] = [[], []];
  const variants = usedIn(facts, VARIANTS);
  const bandsDiffer = offer.products.length > 1 && variants.includes('band');
  for (const dimension of variants) {
    const mayHeadSections = rows.length + columns.length === 0 && dimension !== 'band';
    if (mayHeadSections && (dice.chance(0.35) || (bandsDiffer && dice.chance(0.7)))) sections.push(dimension);
    else (dice.chance(dimension === 'band' ? 0.2 : 0.45) && !bandsDiffer ? columns : rows).push(dimension);
  }
  const itemsAcross = columns.length === 0 && dice.chance(rows.length > 0 ? 0.7 : 0.2);
  if (!itemsAcross && rows.join() === 'band' && dice.chance(0.4)) rows.unshift('item');
  else (itemsAcross ? columns : rows).push('item');
  if (offer.showsPreviousPrices)
    (sections.length === 0 && dice.chance(0.25) ? sections : itemsAcross && dice.chance(0.3) ? rows : columns).push(
      'period',
    );
  const hasSteps = facts.some((fact) => fact.tax === null);
  const tax = hasSteps
    ? dice.pick(['inner', 'rows'])
    : dice.pick(['inner', 'inner', 'inner', 'inner', 'inner', 'outer', 'rows', 'rows', 'brackets', 'sections']);
  if (tax === 'outer' && itemsAcross) columns.unshift('tax');
  else if (tax === 'rows' && columns.length > 0) rows.push('tax');
  else if (tax === 'sections' && sections.length === 0) sections.push('tax');
  else if (tax !== 'brackets' || columns.length === 0) columns.push('tax');
  const outerNames = dice.pick(['section-rows', 'section-rows', 'own-columns', 'own-columns', 'joined']);
  return {
    sections,
    pivot: { rows, columns, outerNames, units: dice.pick(['cell', 'name', 'own-column']), footnoteMark },
  };
}

function fits(sheet: Sheet, facts: Fact[], { sections, pivot }: Arrangement, width: number): boolean {
  // Measured with the widest amounts, so that every edition comes to the same arrangement.
  const widest = facts.map((fact) => ({ ...fact, amount: '000,000' }));
  return splitBy(widest, sections).every((part) => {
    const grid = pivotGrid(sheet, part, pivot);
    return grid.rows.length <= MOST_ROWS && naturalWidthOf(grid, { ...sheet.type, size: SMALLEST_TYPE }) <= width;
  });
}

/** A table for each variant, which fits anywhere. */
const plainest = (facts: Fact[], footnoteMark: string): Arrangement => ({
  sections: usedIn(facts, VARIANTS),
  pivot: { rows: ['item'], columns: ['period', 'tax'], outerNames: 'joined', units: 'name', footnoteMark },
});

function tables(sheet: Sheet, facts: Fact[], { sections, pivot }: Arrangement, width: number): Piece[] {
  const pieces = splitBy(facts, sections).map((part) => {
    const grid = pivotGrid(sheet, part, pivot);
    const table = tablePiece(grid, sheet.look, sheet.type, Math.min(width, 1.7 * naturalWidthOf(grid, sheet.type)));
    const caption = captionIn(part[0]!, sections);
    const needsNoun = (sections.includes('tax') || sections.includes('period')) && !/preis/i.test(caption);
    return headed(sheet, needsNoun ? `Preise ${caption}` : caption, table, width);
  });
  if ([...sections, ...pivot.rows, ...pivot.columns].includes('tax')) return pieces;
  const [first, second] = sheet.offer.taxes.map((tax) => (tax === 'net' ? 'Nettopreise' : 'Bruttopreise'));
  const legend = `Angegeben sind die ${first}${second ? `, in Klammern die ${second}` : ''}.`;
  return [...pieces, textPiece(legend, smallType(sheet), width)];
}

function rollAddition({ dice, offer }: Sheet): Addition {
  const runsToGross = offer.taxes.join() === 'net,gross' && !offer.showsPreviousPrices;
  const sellsOneEnergy = offer.products.every(({ energy }) => energy === offer.products[0]!.energy);
  if (runsToGross && sellsOneEnergy && dice.chance(0.1)) return 'without-energy-tax';
  if (runsToGross && dice.chance(0.08)) return 'vat';
  return offer.per === 'year' && dice.chance(0.1) ? 'monthly' : 'none';
}

export function priceSection(sheet: Sheet, width: number, footnoteMark: string): PriceSection {
  const { dice, offer } = sheet;
  const addition = rollAddition(sheet);
  const facts = factsOf(sheet, addition);
  const [variants, products] = [splitBy(facts, VARIANTS).length, offer.products.length];
  const kind = {
    isTable: true,
    isSideBySide: false,
    restatesPrices: addition === 'monthly' || addition === 'without-energy-tax',
  };
  if (addition === 'none' && variants <= 3 && dice.chance(0.2))
    return { ...kind, isTable: false, pieces: dice.pick([priceSentences, priceList])(sheet, facts, VARIANTS, width) };
  if (addition === 'none' && products > 1 && !offer.showsPreviousPrices && dice.chance(0.35)) {
    const body = variants === products && (products > 2 || dice.chance(0.5)) ? largeFigures : smallTable;
    if (body === largeFigures || products === 2)
      return { ...kind, isSideBySide: true, pieces: [cards(sheet, facts, width, body)] };
  }
  let arrangement = plainest(facts, footnoteMark);
  for (let tries = 0; tries < 8; tries++) {
    const rolled = rollArrangement(sheet, facts, footnoteMark);
    if (!fits(sheet, facts, rolled, width)) continue;
    arrangement = rolled;
    break;
  }
  return { ...kind, pieces: tables(sheet, facts, arrangement, width) };
}
