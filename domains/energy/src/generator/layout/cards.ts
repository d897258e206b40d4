import { beside, onPanel, stacked, textPiece, type Piece } from '../print/piece';
import { tablePiece } from '../print/table-piece';
import { splitBy, type Fact } from './facts';
import { pivotGrid } from './pivot';
import { GUTTER, headed, headingType, smallType, unitOf, type Sheet } from './sheet';

const PADDING = 8;
const PITCHES = [
  'Fair kalkuliert und mit persönlicher Beratung in unserem Kundenzentrum.',
  'Sie verwalten alles bequem im Kundenportal und behalten Ihre Kosten im Blick.',
  'Ohne Vorkasse und ohne Kaution, dafür mit festen Ansprechpartnern.',
  'Den Wechsel erledigen wir für Sie, die Kündigung beim alten Anbieter eingeschlossen.',
];

/** The prices of one product, set to a card's inner width. */
export type CardBody = (sheet: Sheet, facts: Fact[], width: number) => Piece;

export const smallTable: CardBody = (sheet, facts, width) => {
  const grid = pivotGrid(sheet, facts, {
    rows: ['meter', 'band', 'item'],
    columns: ['tax'],
    outerNames: 'section-rows',
    units: 'name',
    footnoteMark: '',
  });
  for (const { role, cells } of grid.rows) if (role === 'body') cells[0]!.text = cells[0]!.text.replace(' in ', '\n');
  return tablePiece(grid, { ...sheet.look, shading: 'none' }, sheet.type, width);
};

/** For a product with one variant: each price in large type, with its other amount in small type below. */
export const largeFigures: CardBody = (sheet, facts, width) => {
  const prices = splitBy(facts, ['item']).map(([first, second]) => {
    const unit = unitOf(sheet, first!.item);
    const remark = second ? `${first!.names.tax} (${second.names.tax}: ${second.amount} ${unit})` : first!.names.tax;
    const lines = [
      textPiece(first!.names.item, sheet.type, width),
      textPiece(`${first!.amount} ${unit}`, headingType(sheet, 4), width),
      textPiece(remark, smallType(sheet), width),
    ];
    return stacked(lines, 1);
  });
  return stacked(prices, 8);
};

/** The products side by side. */
export function cards(sheet: Sheet, facts: Fact[], width: number, bodyOf: CardBody): Piece {
  const products = splitBy(facts, ['product']);
  const cardWidth = (width + GUTTER) / products.length - GUTTER;
  const inner = cardWidth - 2 * PADDING;
  const pitches = sheet.dice.some(PITCHES, products.length);
  const pieces = products.map((part, at) => {
    const body = stacked([textPiece(pitches[at]!, sheet.type, inner), bodyOf(sheet, part, inner)], 6);
    return onPanel(headed(sheet, part[0]!.names.product, body, inner), cardWidth, PADDING, sheet.look.tint);
  });
  return beside(pieces, cardWidth + GUTTER);
}
