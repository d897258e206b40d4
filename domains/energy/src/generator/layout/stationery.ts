import { beside, onPanel, rule, stacked, textPiece, type Piece } from '../print/piece';
import { headingType, smallType, type Sheet } from './sheet';

export interface Stationery {
  /** On the first page. */
  letterhead: Piece;
  /** On every page. */
  footer: Piece;
  /** The fullest form that is printed, and then any that is equally right. */
  supplierNames: string[];
}

export function stationeryOf(sheet: Sheet, width: number): Stationery {
  const { dice, look } = sheet;
  const { name, logo, isBrand, address, phone, web } = sheet.offer.supplier;
  const small = smallType(sheet);
  const place = isBrand
    ? 'footer'
    : dice.pick(['letterhead', 'letterhead', 'footer', 'footer', 'footer', 'both', 'logo']);
  const logoType = headingType(sheet, place === 'footer' ? 6 : 3);
  const logoText = place !== 'logo' && dice.chance(0.25) ? logo.toUpperCase() : logo;

  const contact = textPiece(`${name}\n${address}\nTelefon ${phone}`, small, width, 'right');
  const banner = textPiece(logoText, { ...logoType, colour: [1, 1, 1] }, width);
  const letterhead =
    place === 'letterhead' || place === 'both'
      ? beside([textPiece(logoText, logoType, width / 2), contact], 0)
      : dice.chance(0.3)
        ? onPanel(banner, width, 9, look.accent)
        : textPiece(logoText, logoType, width, dice.pick(['left', 'right']));

  const municipal = `${name}, Eigenbetrieb der Kommune ${sheet.offer.supplier.town}`;
  const isMunicipal = name === logo && place === 'footer';
  const sender = isBrand ? `${logo} ist eine Marke der ${name}` : isMunicipal ? municipal : name;
  const register = `Registergericht ${sheet.offer.supplier.town}`;
  const parts = [...(place === 'footer' || place === 'both' ? [sender] : []), address, `Telefon ${phone}`, web];
  const imprint = dice.chance(0.7)
    ? textPiece(parts.join(dice.pick([' · ', ' | ', ' • '])), small, width, 'centre')
    : beside(
        [parts.slice(0, -2), parts.slice(-2), [register, `Bank: Sparkasse ${sheet.offer.supplier.town}`]].map((lines) =>
          textPiece(lines.join('\n'), small, width / 3 - 12),
        ),
        width / 3,
      );
  const footer = stacked([{ height: 0, marks: dice.chance(0.6) ? [rule(0, 0, width, 0)] : [] }, imprint], 4);
  return { letterhead, footer, supplierNames: place === 'logo' ? [logo] : isMunicipal ? [name, municipal] : [name] };
}
