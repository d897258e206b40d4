import { inventEdition } from './content/edition';
import { inventOffer } from './content/offer';
import { diceFor, type Dice } from './dice';
import { labelOf, type SheetLabel } from './label';
import { compose } from './layout/compose';
import { styleSheet } from './layout/sheet';
import { pdfOf } from './print/pdf';

export const DEFAULT_SCAN_SHARE = 0.04;

export interface SheetRequest {
  seed: number;
  index: number;
  /** The probability, from 0 to 1, that the sheet is a scan. It changes nothing else about the sheet. */
  scanShare?: number;
  /** 0, 1, 2 and so on: the same supplier and layout, each time with a later date and other prices. */
  edition?: number;
}

export interface GeneratedSheet {
  /** A file name. The label expects the file in `docs/`. */
  name: string;
  bytes: Uint8Array;
  label: SheetLabel;
}

/** A German price sheet of an invented supplier, with its label. Equal requests give equal bytes. */
export async function generateSheet(request: SheetRequest): Promise<GeneratedSheet> {
  const { seed, index, scanShare = DEFAULT_SCAN_SHARE, edition: number = 0 } = request;
  const dice = (...key: (string | number)[]): Dice => diceFor(seed, index, ...key);
  const offer = inventOffer(dice('offer'));
  const edition = inventEdition(offer, number, dice('habits'), dice('prices', number));
  const { pages, appearance } = compose(styleSheet(offer, edition, dice('layout')));
  const isScan = dice('scan').chance(scanShare);
  const text = await pdfOf(pages);
  const bytes = isScan ? await (await import('./print/scan')).scanOf(text, dice('scanner', number)) : text;
  const name = `sheet-${seed}-${String(index).padStart(5, '0')}${number ? `-${number}` : ''}.pdf`;
  return { name, bytes, label: labelOf(`docs/${name}`, offer, edition, { ...appearance, isScan }) };
}
