import { areaOf } from '@artifusion/libs/geometry/box';
import type { OpenDocument } from '@artifusion/libs/pdf/document';
import { IDENTITY } from '../marks/matrix';
import { boxOf, OBJECT } from './objects';

/** 300 dpi is enough for 6-point print. Under 200, letters have too few pixels to be cut apart. */
const DPI = { lowest: 200, highest: 300 };

/** The resolution to render a page at for OCR. Enlarging a scan beyond its own only costs time. */
export function readingDpi({ pdfium, handle }: OpenDocument, index: number): number {
  const { api, out } = pdfium;
  const page = api.FPDF_LoadPage(handle, index);
  if (!page) return DPI.highest;
  let finest = DPI.lowest;
  for (let at = 0, count = api.FPDFPage_CountObjects(page); at < count && finest < DPI.highest; at++) {
    const object = api.FPDFPage_GetObject(page, at);
    if (api.FPDFPageObj_GetType(object) !== OBJECT.image) finest = DPI.highest;
    else {
      const box = boxOf(pdfium, object, IDENTITY);
      api.FPDFImageObj_GetImagePixelSize(object, out, out + 4);
      finest = Math.max(finest, 72 * Math.sqrt((pdfium.int(0) * pdfium.int(1)) / Math.max(1, areaOf(box))));
    }
  }
  api.FPDF_ClosePage(page);
  return Math.min(DPI.highest, Math.round(finest));
}
