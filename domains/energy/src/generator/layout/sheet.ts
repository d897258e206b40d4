import type { Edition, Price } from '../content/edition';
import type { Offer } from '../content/offer';
import type { Dice } from '../dice';
import type { Colour, Type } from '../print/fonts';
import { stacked, textPiece, type Piece } from '../print/piece';
import type { TableLook } from '../print/table-piece';
import { chooseWording, type Wording } from './wording';

/** Everything that the parts of a sheet are set from. */
export interface Sheet {
  offer: Offer;
  edition: Edition;
  wording: Wording;
  type: Type;
  look: TableLook;
  /** Rolled in an order that depends on no amount or date, so that all editions are laid out alike. */
  dice: Dice;
}

const ACCENTS: Colour[] = [
  [0.05, 0.27, 0.52],
  [0.1, 0.42, 0.22],
  [0.66, 0.1, 0.14],
  [0, 0.42, 0.48],
  [0.7, 0.33, 0],
  [0.2, 0.2, 0.2],
];

export function styleSheet(offer: Offer, edition: Edition, dice: Dice): Sheet {
  const accent = dice.pick(ACCENTS);
  const pale = (channel: number): number => 0.87 + 0.13 * channel;
  const family = dice.chance(0.04) ? 'typewriter' : dice.pick(['sans', 'sans', 'sans', 'serif']);
  return {
    offer,
    edition,
    dice,
    wording: chooseWording(dice),
    type: { family, size: dice.pick([9, 9.5, 10, 10.5]) + { sans: 0, serif: 1, typewriter: -0.5 }[family] },
    look: {
      lines: dice.pick(['grid', 'grid', 'rows', 'header', 'none']),
      shading: dice.pick(['header', 'dark-header', 'stripes', 'none', 'none']),
      align: dice.pick(['right', 'right', 'centre']),
      padding: dice.pick([2, 3, 4.5]),
      accent,
      tint: [pale(accent[0]), pale(accent[1]), pale(accent[2])],
    },
  };
}

/** Between two columns or cards. */
export const GUTTER = 22;

/** `monthly` restates a yearly basic price. */
export type PrintedItem = Price['item'] | 'monthly';

export const unitOf = ({ wording, offer }: Sheet, item: PrintedItem): string =>
  item === 'basic' ? wording.euros[offer.per] : item === 'monthly' ? wording.euros.month : wording.cents;

export const headingType = ({ type, look }: Sheet, extraSize = 1.5): Type => ({
  ...type,
  size: type.size + extraSize,
  bold: true,
  colour: look.accent,
});

export const smallType = ({ type }: Sheet): Type => ({ ...type, size: type.size - 2 });

/** One piece, so that no page break parts a heading from what it heads. */
export const headed = (sheet: Sheet, heading: string, body: Piece, width: number): Piece =>
  heading ? stacked([textPiece(heading, headingType(sheet), width), body], 5) : body;
