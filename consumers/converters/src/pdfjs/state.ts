import { BLACK, type Paint } from '../marks/drawing';
import type { Matrix } from '../marks/matrix';

/** What pdf.js tells about a font. */
export interface Font {
  name?: string;
  fontMatrix?: Matrix;
}

/** The graphics state of PDF, as far as it decides where text and lines are and whether they can be seen. */
export interface GraphicsState {
  /** From user space to the displayed page. */
  matrix: Matrix;
  fill: Paint;
  stroke: Paint;
  strokeWidth: number;
  font: Font;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  renderMode: number;
}

export function initialState(matrix: Matrix): GraphicsState {
  return {
    matrix,
    fill: BLACK,
    stroke: BLACK,
    strokeWidth: 1,
    font: {},
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    renderMode: 0,
  };
}
