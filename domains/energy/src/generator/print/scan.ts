import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import sharp from 'sharp';
import type { Dice } from '../dice';
import { A4, markedPdf } from './pdf';

let engine: Promise<WrappedPdfiumModule> | undefined;

async function greyPages(bytes: Uint8Array, width: number, height: number): Promise<Uint8Array[]> {
  const wasm = createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm');
  const api = await (engine ??= init({ wasmBinary: readFileSync(wasm) }));
  const heap = (): Uint8Array => (api.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;
  const { malloc, free } = api.pdfium.wasmExports;
  api.PDFiumExt_Init();
  const [file, pixels] = [malloc(bytes.length), malloc(width * height)];
  heap().set(bytes, file);
  const document = api.FPDF_LoadMemDocument(file, bytes.length, '');
  const pages = Array.from({ length: api.FPDF_GetPageCount(document) }, (_, at) => {
    const [page, bitmap] = [api.FPDF_LoadPage(document, at), api.FPDFBitmap_CreateEx(width, height, 1, pixels, width)];
    heap().fill(255, pixels, pixels + width * height);
    api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0);
    api.FPDFBitmap_Destroy(bitmap);
    api.FPDF_ClosePage(page);
    return heap().slice(pixels, pixels + width * height);
  });
  api.FPDF_CloseDocument(document);
  [file, pixels].forEach(free);
  return pages;
}

/** The PDF as an office scanner would copy it: grey JPEG pages, a little askew, with no text layer. */
export async function scanOf(bytes: Uint8Array, dice: Dice): Promise<Uint8Array> {
  const scale = dice.pick([150, 200, 200]) / 72;
  const [width, height] = [Math.round(A4.width * scale), Math.round(A4.height * scale)];
  const pages = await greyPages(bytes, width, height);
  return markedPdf(async (pdf) => {
    for (const pixels of pages) {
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
