import { beside, onPanel, stacked, textPiece, type Piece } from '../print/piece';
import { naturalWidthOf, tablePiece } from '../print/table-piece';
import { captionIn, factsOf, splitBy, usedIn, type Dimension, type Fact } from './facts';
import { pivotGrid, type Pivot } from './pivot';
import { priceList, priceSentences } from './price-text';
import { headed, smallType, type Sheet } from './sheet';

export interface PriceSection {
  pieces: Piece[];
  isTable: boolean;
  isSideBySide: boolean;
}

const VARIANTS: Dimension[] = ['product', 'group', 'meter', 'band'];
export const GUTTER = 22;
const CARD_PADDING = 8;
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
  (itemsAcross ? columns : rows).push('item');
  if (offer.showsPreviousPrices) columns.push('period');
  const tax = dice.pick(['inner', 'inner', 'inner', 'inner', 'inner', 'outer', 'rows', 'rows', 'brackets', 'sections']);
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
    const isByTax = sections.includes('tax') && !/preis/.test(caption);
    return headed(sheet, isByTax ? `Preise ${caption}` : caption, table, width);
  });
  if ([...sections, ...pivot.rows, ...pivot.columns].includes('tax')) return pieces;
  const [first, second] = sheet.offer.taxes.map((tax) => (tax === 'net' ? 'Nettopreise' : 'Bruttopreise'));
  const legend = `Angegeben sind die ${first}${second ? `, in Klammern die ${second}` : ''}.`;
  return [...pieces, textPiece(legend, smallType(sheet), width)];
}

function cards(sheet: Sheet, facts: Fact[], width: number, footnoteMark: string): Piece {
  const products = splitBy(facts, ['product']);
  const cardWidth = (width + GUTTER) / products.length - GUTTER;
  const inner = cardWidth - 2 * CARD_PADDING;
  const { pivot } = plainest(facts, footnoteMark);
  const rows: Dimension[] = ['meter', 'band', 'item'];
  const look = { ...sheet.look, shading: 'none' } as const;
  const pieces = products.map((part) => {
    const grid = pivotGrid(sheet, part, { ...pivot, rows, outerNames: 'section-rows' });
    for (const { role, cells } of grid.rows) if (role === 'body') cells[0]!.text = cells[0]!.text.replace(' in ', '\n');
    const pitch = textPiece(sheet.dice.pick(PITCHES), sheet.type, inner);
    const body = stacked([pitch, tablePiece(grid, look, sheet.type, inner)], 6);
    return onPanel(headed(sheet, part[0]!.names.product, body, inner), cardWidth, CARD_PADDING, look.tint);
  });
  return beside(pieces, cardWidth + GUTTER);
}

const PITCHES = [
  'Fair kalkuliert und mit persönlicher Beratung in unserem Kundenzentrum.',
  'Sie verwalten alles bequem im Kundenportal und behalten Ihre Kosten im Blick.',
  'Ohne Vorkasse und ohne Kaution, dafür mit festen Ansprechpartnern.',
  'Den Wechsel erledigen wir für Sie, die Kündigung beim alten Anbieter eingeschlossen.',
];

export function priceSection(sheet: Sheet, width: number, footnoteMark: string): PriceSection {
  const { dice, offer } = sheet;
  const facts = factsOf(sheet);
  if (splitBy(facts, VARIANTS).length <= 3 && dice.chance(0.2)) {
    const pieces = dice.pick([priceSentences, priceList])(sheet, facts, VARIANTS, width);
    return { pieces, isTable: false, isSideBySide: false };
  }
  if (offer.products.length === 2 && !offer.showsPreviousPrices && dice.chance(0.4))
    return { pieces: [cards(sheet, facts, width, footnoteMark)], isTable: true, isSideBySide: true };
  let arrangement = plainest(facts, footnoteMark);
  for (let tries = 0; tries < 8; tries++) {
    const rolled = rollArrangement(sheet, facts, footnoteMark);
    if (!fits(sheet, facts, rolled, width)) continue;
    arrangement = rolled;
    break;
  }
  return { pieces: tables(sheet, facts, arrangement, width), isTable: true, isSideBySide: false };
}
