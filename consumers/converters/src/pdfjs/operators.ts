import { heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { PDFPageProxy } from 'pdfjs-dist';
import { addPath, addPicture, emptyDrawing } from '../marks/drawing';
import { concat, IDENTITY, mapBox, type Matrix, scaleOf } from '../marks/matrix';
import type { PageMarks } from '../marks/page';
import type { Engine } from './engine';
import { subpathsOf } from './paths';
import { type Font, initialState } from './state';
import { type Glyph, Typesetter } from './typesetter';

type Handlers = Partial<Record<keyof Engine['OPS'], (...args: never[]) => unknown>>;

const UNIT_SQUARE = { x0: 0, y0: 0, x1: 1, y1: 1 };
/** A matrix that scales by fewer points than this only moves things. */
const SMALLEST_PICTURE = 8;
/** Stands for the colours of a pattern or gradient. */
const GREY = 0x808080;

const rgbOf = (colour: string): number => parseInt(colour.slice(1), 16);

/** Follows a page's drawing operators. Unlike pdf.js's text content, they tell where each glyph is and whether it can be seen. */
export async function marksOf(page: PDFPageProxy, { OPS }: Engine): Promise<PageMarks> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList();
  const fonts = await fontsOf(page, argsArray.filter((_, index) => fnArray[index] === OPS.setFont) as [string][]);
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name as keyof Handlers]));
  const toDisplay = transform as unknown as Matrix;
  const drawing = emptyDrawing();
  const text = new Typesetter();
  let state = initialState(toDisplay);
  const saved: (typeof state)[] = [];
  let order = 0;

  const save = (): unknown => saved.push({ ...state });
  // pdf.js leaves no trace of a picture that it skips, but for the matrix that was set up for it and never used.
  let unused = false;
  const notePicture = (): void => {
    const box = mapBox(state.matrix, UNIT_SQUARE);
    if (unused && Math.max(widthOf(box), heightOf(box)) >= SMALLEST_PICTURE) addPicture(drawing, box);
    unused = false;
  };
  const restore = (): void => {
    notePicture();
    state = saved.pop() ?? state;
  };
  const apply = (matrix: Matrix | null): unknown => (state.matrix = concat(matrix ?? IDENTITY, state.matrix));

  const handlers: Handlers = {
    save,
    restore,
    transform(...matrix: Matrix) {
      notePicture();
      apply(matrix);
      unused = true;
    },
    paintFormXObjectBegin(matrix: Matrix | null) {
      save();
      apply(matrix);
    },
    paintFormXObjectEnd: restore,
    beginAnnotation: (_id: string, _box: unknown, placement: Matrix, matrix: Matrix) =>
      (state = initialState(concat(concat(matrix, placement), toDisplay))),
    setFillRGBColor: (colour: string) => (state.fill = { ...state.fill, rgb: rgbOf(colour) }),
    setStrokeRGBColor: (colour: string) => (state.stroke = { ...state.stroke, rgb: rgbOf(colour) }),
    setFillColorN: () => (state.fill = { ...state.fill, rgb: GREY }),
    setLineWidth: (strokeWidth: number) => (state.strokeWidth = strokeWidth),
    setGState(entries: [string, unknown][]) {
      for (const [key, value] of entries) {
        if (key === 'ca') state.fill = { ...state.fill, opacity: Number(value) };
        else if (key === 'CA') state.stroke = { ...state.stroke, opacity: Number(value) };
        else if (key === 'LW') state.strokeWidth = Number(value);
      }
    },
    constructPath(painting: number, [steps]: [ArrayLike<number> | null]) {
      const name = names.get(painting) ?? '';
      const fill = /fill/i.test(name) ? state.fill : undefined;
      const stroke = /stroke/i.test(name) ? state.stroke : undefined;
      if (steps && (fill || stroke))
        addPath(drawing, subpathsOf(steps, state.matrix), {
          fill,
          stroke,
          strokeWidth: state.strokeWidth * scaleOf(state.matrix),
          order,
        });
    },
    // Where a gradient ends depends on clipping, which is not followed.
    shadingFill: () => drawing.backdrops.push({ x0: 0, y0: 0, x1: width, y1: height }),
    beginText: () => text.startLine(IDENTITY),
    setTextMatrix: (matrix: Matrix) => text.startLine(matrix),
    moveText: (x: number, y: number) => text.moveLine(x, y),
    setLeadingMoveText(x: number, y: number) {
      state.leading = -y;
      text.moveLine(x, y);
    },
    nextLine: () => text.moveLine(0, -state.leading),
    setLeading: (leading: number) => (state.leading = leading),
    setFont: (name: string, fontSize: number) => Object.assign(state, { font: fonts.get(name), fontSize }),
    setCharSpacing: (spacing: number) => (state.characterSpacing = spacing),
    setWordSpacing: (spacing: number) => (state.wordSpacing = spacing),
    setHScale: (percent: number) => (state.horizontalScale = percent / 100),
    setTextRise: (rise: number) => (state.rise = rise),
    setTextRenderingMode: (mode: number) => (state.renderMode = mode),
    showText: (glyphs: (Glyph | number)[]) => text.show(glyphs, state, order),
  };
  for (; order < fnArray.length; order++) {
    const name = names.get(fnArray[order]!)!;
    handlers[name]?.(...((argsArray[order] ?? []) as never[]));
    if (name === 'showText' || name === 'constructPath' || name === 'shadingFill') unused = false;
  }
  notePicture();
  return { width, height, fragments: text.pen.fragments, drawing };
}

/** Fonts arrive after the operators that name them. One that failed to load arrives as an error message. */
async function fontsOf(page: PDFPageProxy, uses: readonly [name: string][]): Promise<Map<string, Font>> {
  const fonts = new Map<string, Font>();
  for (const name of new Set(uses.map(([each]) => each))) {
    const font = await new Promise<Font | null>((resolve) => page.commonObjs.get(name, resolve));
    fonts.set(name, { name: font?.name, fontMatrix: font?.fontMatrix });
  }
  return fonts;
}
