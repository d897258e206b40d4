import type { Appearance } from '../label';
import { A4 } from '../print/pdf';
import { moved, textPiece, type Mark, type Piece } from '../print/piece';
import { breakdownTable, feeTable, meteringTable, workedExample } from './extras';
import { notesSection, vatNote } from './notes';
import { opening } from './opening';
import { priceSection } from './price-section';
import type { Sheet } from './sheet';
import { stationeryOf } from './stationery';

const TOP = 44;
const BOTTOM = 30;

function paginate(pieces: Piece[], footer: Piece, left: number, gap: number): Mark[][] {
  const footerTop = A4.height - BOTTOM - footer.height;
  const pages: Mark[][] = [];
  let y = Infinity;
  for (const piece of pieces) {
    if (y + piece.height > footerTop - gap) {
      pages.push([]);
      y = TOP;
    }
    pages.at(-1)!.push(...moved(piece.marks, left, y));
    y += piece.height + gap;
  }
  return pages.map((marks) => [...marks, ...moved(footer.marks, left, footerTop)]);
}

export function compose(sheet: Sheet): { pages: Mark[][]; appearance: Omit<Appearance, 'isScan'> } {
  const { dice, offer, edition } = sheet;
  const margin = dice.between(42, 66);
  const width = A4.width - 2 * margin;
  const isLetter = dice.chance(offer.showsPreviousPrices ? 0.55 : 0.06);
  const showsDate = isLetter || offer.showsPreviousPrices || dice.chance(0.96);
  const [isRegional, inColumns] = [dice.chance(0.35), !isLetter && dice.chance(0.14)];
  const footnoteMark = offer.taxes.includes('gross') ? dice.pick(['', '', '*', '1', '1)']) : '';

  const { letterhead, footer, supplierNames } = stationeryOf(sheet, width);
  const prices = priceSection(sheet, width, footnoteMark);
  const hasMetering = edition.metering.length > 0;
  const hasBreakdown = prices.isTable && dice.chance(0.3);

  const sometimes = (isShown: boolean, part: (sheet: Sheet, width: number) => Piece): Piece[] =>
    isShown ? [part(sheet, width)] : [];
  const pieces = [
    { ...letterhead, height: letterhead.height + dice.between(4, 30) },
    ...opening(sheet, width, { isLetter, showsDate }),
    ...prices.pieces,
    vatNote(sheet, width, prices.isTable ? footnoteMark : ''),
    ...sometimes(hasMetering, meteringTable),
    ...sometimes(hasBreakdown, breakdownTable),
    ...sometimes(prices.isTable && edition.prices.length === 2 && dice.chance(0.35), workedExample),
    ...notesSection(sheet, width, { isRegional, inColumns }),
    ...sometimes(prices.isTable && dice.chance(0.15), feeTable),
    ...(isLetter ? [textPiece('Mit freundlichen Grüßen\nIhr Kundenservice', sheet.type, width)] : []),
  ];
  return {
    pages: paginate(pieces, footer, margin, dice.between(10, 16)),
    appearance: {
      showsDate,
      supplierNames,
      isRegional,
      hasTables: prices.isTable || hasMetering,
      hasColumns: inColumns || prices.isSideBySide,
      hasOtherRepresentations: hasBreakdown || prices.restatesPrices,
    },
  };
}
