import type { Box } from '@artifusion/schemas/types.generated';
import { addPath, addPicture, BLACK, type Drawing, emptyDrawing, type Paint, type Subpath } from '../marks/drawing';
import { concat, mapBox, mapX, mapY, type Matrix, scaleOf } from '../marks/matrix';
import { coverOf } from '../marks/visibility';
import type { Pdfium } from '@artifusion/libs/pdf/engine';

export const OBJECT = { text: 1, path: 2, image: 3, shading: 4, form: 5 };
const SEGMENT = { line: 0, move: 2 };

export interface PageObjects {
  drawing: Drawing;
  /** For each text object, how many things were painted before it. */
  textOrder: Map<number, number>;
}

export const matrixOut = (pdfium: Pdfium): Matrix => [
  pdfium.float(0),
  pdfium.float(1),
  pdfium.float(2),
  pdfium.float(3),
  pdfium.float(4),
  pdfium.float(5),
];

export function paintOf(pdfium: Pdfium, object: number, part: 'fill' | 'stroke'): Paint {
  const { api, out } = pdfium;
  const read = part === 'fill' ? api.FPDFPageObj_GetFillColor : api.FPDFPageObj_GetStrokeColor;
  if (!read(object, out, out + 4, out + 8, out + 12)) return BLACK;
  return { rgb: (pdfium.int(0) << 16) | (pdfium.int(1) << 8) | pdfium.int(2), opacity: pdfium.int(3) / 255 };
}

function matrixOf(pdfium: Pdfium, object: number, outer: Matrix): Matrix {
  pdfium.api.FPDFPageObj_GetMatrix(object, pdfium.out);
  return concat(matrixOut(pdfium), outer);
}

export function boxOf(pdfium: Pdfium, object: number, outer: Matrix): Box {
  const { api, out } = pdfium;
  api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
  return mapBox(outer, { x0: pdfium.float(0), y0: pdfium.float(1), x1: pdfium.float(2), y1: pdfium.float(3) });
}

function subpathsOf(pdfium: Pdfium, path: number, matrix: Matrix): Subpath[] {
  const { api, out } = pdfium;
  const subpaths: Subpath[] = [];
  let subpath: Subpath | undefined;
  for (let index = 0, count = api.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = api.FPDFPath_GetPathSegment(path, index);
    const type = api.FPDFPathSegment_GetType(segment);
    api.FPDFPathSegment_GetPoint(segment, out, out + 4);
    if (!subpath || type === SEGMENT.move) subpaths.push((subpath = { points: [], straight: [] }));
    const x = pdfium.float(0);
    const y = pdfium.float(1);
    subpath.points.push(mapX(matrix, x, y), mapY(matrix, x, y));
    subpath.straight.push(type === SEGMENT.line);
  }
  return subpaths;
}

function readPath(pdfium: Pdfium, path: number, outer: Matrix, order: number, drawing: Drawing): void {
  const { api, out } = pdfium;
  api.FPDFPath_GetDrawMode(path, out, out + 4);
  const stroked = pdfium.int(1) !== 0;
  const fill = pdfium.int(0) ? paintOf(pdfium, path, 'fill') : undefined;
  const stroke = stroked ? paintOf(pdfium, path, 'stroke') : undefined;
  const matrix = matrixOf(pdfium, path, outer);
  const strokeWidth = stroked && api.FPDFPageObj_GetStrokeWidth(path, out) ? pdfium.float(0) * scaleOf(matrix) : 0;
  addPath(drawing, subpathsOf(pdfium, path, matrix), { fill, stroke, strokeWidth, order });
}

/** Walks all that a page paints, into form XObjects too. PDFium bounds their depth when it parses the page. */
export function readObjects(pdfium: Pdfium, page: number, toDisplay: Matrix): PageObjects {
  const { api } = pdfium;
  const drawing = emptyDrawing();
  const textOrder = new Map<number, number>();
  const texts: { object: number; outer: Matrix; order: number }[] = [];
  let order = 0;
  const visit = (object: number, outer: Matrix): void => {
    const type = api.FPDFPageObj_GetType(object);
    order++;
    if (type === OBJECT.text) {
      textOrder.set(object, order);
      texts.push({ object, outer, order });
    } else if (type === OBJECT.path) readPath(pdfium, object, outer, order, drawing);
    else if (type === OBJECT.image) addPicture(drawing, boxOf(pdfium, object, outer));
    else if (type === OBJECT.shading) drawing.backdrops.push(boxOf(pdfium, object, outer));
    else if (type === OBJECT.form) {
      const inner = matrixOf(pdfium, object, outer);
      for (let index = 0, count = api.FPDFFormObj_CountObjects(object); index < count; index++) {
        visit(api.FPDFFormObj_GetObject(object, index), inner);
      }
    }
  };
  for (let index = 0, count = api.FPDFPage_CountObjects(page); index < count; index++) {
    visit(api.FPDFPage_GetObject(page, index), toDisplay);
  }
  // PDFium drops a character that repeats an earlier one in the same place, even where that one was painted over.
  const isCovered = coverOf<(typeof texts)[number]>(drawing, ({ object, outer }) => boxOf(pdfium, object, outer));
  for (const text of texts) if (isCovered(text, text.order)) api.FPDFPageObj_SetIsActive(text.object, 0);
  return { drawing, textOrder };
}
