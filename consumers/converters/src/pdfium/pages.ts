import type { StepContext } from '@artifusion/libs/component/component';
import { renderPage } from '@artifusion/libs/pdf/render';
import type { Page } from '@artifusion/schemas/types.generated';
import type { Matrix } from '../marks/matrix';
import { A4, pageOf, unreadPage } from '../marks/page';
import { characterBudget, contentMissing } from '@artifusion/libs/pdf/refusals';
import type { OpenDocument } from '@artifusion/libs/pdf/document';
import type { Pdfium } from '@artifusion/libs/pdf/engine';
import { readGlyphs } from './glyphs';
import { OBJECT, readObjects } from './objects';

const ANNOTATION = { freeText: 3, widget: 20 };
const FLATTEN_SUCCESS = 1;
/** PDFium forgets a font, and all glyphs that it has measured, when the last page that uses it is closed. */
const PAGES_KEPT_OPEN = 4;

/** Many programs fill in a field's value and leave it to the viewer to draw it. */
function lacksLook(pdfium: Pdfium, widget: number): boolean {
  const { api } = pdfium;
  // Only tick boxes have an appearance state, and their ticks need not be text.
  if (api.FPDFAnnot_HasKey(widget, pdfium.put('AS'))) return false;
  const parts = Array.from({ length: api.FPDFAnnot_GetObjectCount(widget) }, (_, index) =>
    api.FPDFPageObj_GetType(api.FPDFAnnot_GetObject(widget, index)),
  );
  return !parts.includes(OBJECT.text) && !parts.includes(OBJECT.form);
}

/** Gives each form field a look if it has none. Says whether the page has fields or typed notes. */
function prepareFields(pdfium: Pdfium, page: number): boolean {
  const { api } = pdfium;
  let found = false;
  for (let index = 0, count = api.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    const subtype = api.FPDFAnnot_GetSubtype(annotation);
    if (subtype === ANNOTATION.widget && lacksLook(pdfium, annotation)) api.EPDFAnnot_GenerateFormFieldAP(annotation);
    found ||= subtype === ANNOTATION.widget || subtype === ANNOTATION.freeText;
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}

/** Loads a page with the values of its form fields as part of its content. Returns 0 for a damaged page. */
function loadFilledPage({ pdfium, handle }: OpenDocument, index: number): number {
  const { api } = pdfium;
  const page = api.FPDF_LoadPage(handle, index);
  if (!page || !prepareFields(pdfium, page) || api.FPDFPage_Flatten(page, 0) !== FLATTEN_SUCCESS) return page;
  const filled = api.FPDF_LoadPage(handle, index);
  api.FPDF_ClosePage(page);
  return filled;
}

/** From PDF coordinates to the page as displayed: cropped, rotated, and measured from the top left. */
function displayMatrix(pdfium: Pdfium, page: number): Matrix {
  pdfium.api.FPDF_GetPageBoundingBox(page, pdfium.out);
  const [left, top, right, bottom] = [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)];
  const byRotation: Matrix[] = [
    [1, 0, 0, -1, -left, top],
    [0, 1, 1, 0, -bottom, -left],
    [-1, 0, 0, 1, right, -bottom],
    [0, -1, -1, 0, top, right],
  ];
  return byRotation[pdfium.api.FPDFPage_GetRotation(page) & 3]!;
}

function readPage(document: OpenDocument, index: number, page: number): Page {
  const { pdfium } = document;
  if (!page) return unreadPage(index + 1, A4.width, A4.height);
  // In a file whose index had to be rebuilt, an empty page is more likely lost than blank.
  if (
    pdfium.api.FPDFPage_CountObjects(page) === 0 &&
    !pdfium.api.FPDF_DocumentHasValidCrossReferenceTable(document.handle)
  )
    throw contentMissing();
  const toDisplay = displayMatrix(pdfium, page);
  const { drawing, textOrder } = readObjects(pdfium, page, toDisplay);
  const fragments = readGlyphs(pdfium, page, toDisplay, textOrder);
  return pageOf(index + 1, {
    width: pdfium.api.FPDF_GetPageWidthF(page),
    height: pdfium.api.FPDF_GetPageHeightF(page),
    fragments,
    drawing,
    render: (dpi) => renderPage(document, index, dpi),
  });
}

export function readPages(document: OpenDocument, context: StepContext): Page[] {
  const { api } = document.pdfium;
  const charge = characterBudget();
  const open: number[] = [];
  try {
    return Array.from({ length: document.pageCount }, (_, index) => {
      if (open.length === PAGES_KEPT_OPEN) api.FPDF_ClosePage(open.shift()!);
      open.push(loadFilledPage(document, index));
      const page = readPage(document, index, open.at(-1)!);
      charge(page);
      context.progress();
      return page;
    });
  } finally {
    for (const page of open) api.FPDF_ClosePage(page);
  }
}
