import type * as PdfJs from 'pdfjs-dist';
import type { PageSource } from './page-source';

const ROOT = '/pdfjs/';
/** Browsers refuse larger canvases, some of them silently. */
const MAX_CANVAS_PIXELS = 16_000_000;

let engine: Promise<{ pdfjs: typeof PdfJs; worker: PdfJs.PDFWorker }> | undefined;

/** One worker serves all documents, since starting it takes longer than opening one. */
async function startEngine(): NonNullable<typeof engine> {
  const script = `${ROOT}legacy/build/pdf.min.mjs`;
  const pdfjs: typeof PdfJs = await import(script);
  pdfjs.GlobalWorkerOptions.workerSrc = `${ROOT}legacy/build/pdf.worker.min.mjs`;
  return { pdfjs, worker: new pdfjs.PDFWorker() };
}

export async function openPdf(data: ArrayBuffer): Promise<PageSource> {
  const { pdfjs, worker } = await (engine ??= startEngine());
  const loading = pdfjs.getDocument({
    data,
    worker,
    cMapUrl: `${ROOT}cmaps/`,
    iccUrl: `${ROOT}iccs/`,
    standardFontDataUrl: `${ROOT}standard_fonts/`,
    wasmUrl: `${ROOT}wasm/`,
  });
  const pdf = await loading.promise;
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  return {
    sizes: pages.map((page) => page.getViewport({ scale: 1 })),
    async draw(number, pixelWidth) {
      const page = pages[number - 1]!;
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({
        scale: Math.min(pixelWidth / width, Math.sqrt(MAX_CANVAS_PIXELS / (width * height))),
      });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: Math.round(viewport.width),
        height: Math.round(viewport.height),
      });
      await page.render({ canvas, viewport }).promise;
      return canvas;
    },
    close: () => void loading.destroy(),
  };
}
