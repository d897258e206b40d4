import type { OpenDocument } from './document';

const BITMAP_GREY = 1;
const RENDER_ANNOTATIONS = 1;
const WHITE = -1;

/** One byte per pixel, row by row, from 0 for black to 255 for white. */
export interface GreyImage {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A page as it is displayed. `index` counts from 0. Undefined for a page that is damaged or too large to hold. */
export function renderPage({ pdfium, handle }: OpenDocument, index: number, dpi: number): GreyImage | undefined {
  const { api } = pdfium;
  const page = api.FPDF_LoadPage(handle, index);
  if (!page) return undefined;
  const width = Math.max(1, Math.round((api.FPDF_GetPageWidthF(page) * dpi) / 72));
  const height = Math.max(1, Math.round((api.FPDF_GetPageHeightF(page) * dpi) / 72));
  const address = api.malloc(width * height);
  const bitmap = address && api.FPDFBitmap_CreateEx(width, height, BITMAP_GREY, address, width);
  try {
    if (!bitmap) return undefined;
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, RENDER_ANNOTATIONS);
    return { width, height, pixels: pdfium.bytes.slice(address, address + width * height) };
  } finally {
    api.FPDFBitmap_Destroy(bitmap);
    api.free(address);
    api.FPDF_ClosePage(page);
  }
}
