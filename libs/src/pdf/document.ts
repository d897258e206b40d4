import { ArtifusionError } from '@artifusion/schemas/errors';
import { checkPageCount, checkWhole, damaged, passwordProtected, unreadable } from './refusals';
import { discardPdfium, loadPdfium, type Pdfium } from './engine';

const FPDF_ERR_PASSWORD = 4;
const FPDF_ERR_SECURITY = 5;

export interface OpenDocument {
  pdfium: Pdfium;
  handle: number;
  pageCount: number;
}

function openFailure(code: number): ArtifusionError {
  if (code === FPDF_ERR_PASSWORD) return passwordProtected();
  return code === FPDF_ERR_SECURITY ? unreadable('The PDF is encrypted in a way that is not supported') : damaged();
}

/** Opens a PDF for the time of `use`, or refuses it with the cause. */
export async function withDocument<Result>(
  content: Buffer,
  use: (document: OpenDocument) => Result | Promise<Result>,
): Promise<Result> {
  checkWhole(content);
  const pdfium = await loadPdfium();
  const { api } = pdfium;
  const address = api.malloc(content.length);
  let handle = 0;
  let trapped = false;
  try {
    pdfium.bytes.set(content, address);
    handle = api.FPDF_LoadMemDocument(address, content.length, 0);
    if (!handle) throw openFailure(api.FPDF_GetLastError());
    const pageCount = api.FPDF_GetPageCount(handle);
    checkPageCount(pageCount);
    return await use({ pdfium, handle, pageCount });
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    discardPdfium();
    trapped = true;
    throw new ArtifusionError('unreadable-document', 'The PDF is damaged, or unpacks to more than fits in memory', {
      cause: error,
    });
  } finally {
    // A call into a discarded engine may trap again, and hide the cause.
    if (!trapped) {
      api.FPDF_CloseDocument(handle);
      api.free(address);
    }
  }
}
