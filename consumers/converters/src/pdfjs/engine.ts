import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { checkPageCount, checkWhole, damaged, passwordProtected } from '@artifusion/libs/pdf/refusals';
import type * as Pdfjs from 'pdfjs-dist';

export type Engine = typeof Pdfjs;

async function start(): Promise<Engine> {
  // Loading the worker's code here makes pdf.js parse in this thread, which a deadline can end.
  const worker = 'pdfjs-dist/legacy/build/pdf.worker.mjs';
  const [engine] = await Promise.all([import('pdfjs-dist/legacy/build/pdf.mjs'), import(worker)]);
  return engine;
}

let running: Promise<Engine> | undefined;

export const loadPdfjs = (): Promise<Engine> => (running ??= start());

/** Opens a PDF for the time of `use`, or refuses it with the cause. */
export async function withPdfjs<Result>(
  content: Buffer,
  use: (document: Pdfjs.PDFDocumentProxy) => Promise<Result>,
): Promise<Result> {
  checkWhole(content);
  const { getDocument, VerbosityLevel } = await loadPdfjs();
  const folder = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const task = getDocument({
    // A copy, since pdf.js takes the buffer away from its owner.
    data: new Uint8Array(content),
    cMapUrl: `${join(folder, 'cmaps')}/`,
    // Decoding pictures would double the work.
    maxImageSize: 0,
    // Nothing is painted, so no glyph outlines are needed.
    disableFontFace: false,
    useSystemFonts: false,
    // A font's name tells whether it is bold.
    fontExtraProperties: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const document = await task.promise.catch((error: Error) => {
      throw error.name === 'PasswordException' ? passwordProtected() : damaged();
    });
    checkPageCount(document.numPages);
    return await use(document);
  } finally {
    await task.destroy();
  }
}
