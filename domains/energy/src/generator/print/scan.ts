import { withDocument } from '@artifusion/libs/pdf/document';
import { renderPage } from '@artifusion/libs/pdf/render';
import sharp from 'sharp';
import type { Dice } from '../dice';
import { A4, markedPdf } from './pdf';

/** The PDF as an office scanner would copy it: grey JPEG pages, a little askew, with no text layer. */
export async function scanOf(bytes: Uint8Array, dice: Dice): Promise<Uint8Array> {
  const dpi = dice.pick([150, 200, 200]);
  const pages = await withDocument(Buffer.from(bytes), (document) =>
    Array.from({ length: document.pageCount }, (_, index) => renderPage(document, index, dpi)!),
  );
  return markedPdf(async (pdf) => {
    for (const { pixels, width, height } of pages) {
      const jpeg = await sharp(pixels, { raw: { width, height, channels: 1 } })
        .rotate(dice.between(-12, 12) / 10, { background: 'white' })
        .linear(0.9, 18)
        .toColourspace('b-w')
        .jpeg({ quality: dice.between(45, 70) })
        .toBuffer();
      pdf.addPage([A4.width, A4.height]).drawImage(await pdf.embedJpg(new Uint8Array(jpeg)), A4);
    }
  });
}
