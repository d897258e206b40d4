import { widthOfText, type Colour, type Type } from './fonts';

/** Coordinates are points from the top left. A text's `y` is its baseline. */
export type Mark = { x: number; y: number } & (
  { text: string; type: Type } | { width: number; height: number; colour: Colour }
);

/** A typeset block that can be moved as a whole. */
export interface Piece {
  height: number;
  marks: Mark[];
}

export type Align = 'left' | 'centre' | 'right';

const LEADING = 1.3;
const RULE_WIDTH = 0.6;
const RULE_COLOUR: Colour = [0.3, 0.3, 0.3];

export const moved = (marks: Mark[], dx: number, dy: number): Mark[] =>
  marks.map((mark) => ({ ...mark, x: mark.x + dx, y: mark.y + dy }));

/** A horizontal or vertical line: one of `width` and `height` is 0. */
export const rule = (x: number, y: number, width: number, height: number): Mark => ({
  x,
  y,
  width: width + RULE_WIDTH,
  height: height + RULE_WIDTH,
  colour: RULE_COLOUR,
});

/** A line may end in a footnote mark, written after a caret: `brutto^1)`. */
export function widthOfLine(line: string, type: Type): number {
  const [text = '', footnote = ''] = line.split('^');
  return widthOfText(text, type) + widthOfText(footnote, raised(type));
}

const raised = (type: Type): Type => ({ ...type, size: type.size * 0.62 });

function wrapped(text: string, type: Type, width: number): string[] {
  const space = widthOfText(' ', type);
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let used = Infinity;
    for (const word of paragraph.split(' ')) {
      const wordWidth = widthOfLine(word, type);
      const fits = used + space + wordWidth <= width + 0.01;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      used = fits ? used + space + wordWidth : wordWidth;
    }
    return lines;
  });
}

export function textPiece(text: string, type: Type, width: number, align: Align = 'left'): Piece {
  const lines = wrapped(text, type, width);
  const marks = lines.flatMap((line, at): Mark[] => {
    const [words = '', footnote] = line.split('^');
    const x = { left: 0, centre: 0.5, right: 1 }[align] * (width - widthOfLine(line, type));
    const y = (at * LEADING + 1) * type.size;
    const main = words ? [{ x, y, text: words, type }] : [];
    if (!footnote) return main;
    return [...main, { x: x + widthOfText(words, type), y: y - type.size * 0.36, text: footnote, type: raised(type) }];
  });
  return { height: lines.length * LEADING * type.size, marks };
}

export function stacked(pieces: Piece[], gap: number): Piece {
  const marks: Mark[] = [];
  let y = 0;
  for (const piece of pieces) {
    marks.push(...moved(piece.marks, 0, y));
    y += piece.height + gap;
  }
  return { height: Math.max(0, y - gap), marks };
}

/** Each piece starts `step` points right of the one before. */
export const beside = (pieces: Piece[], step: number): Piece => ({
  height: Math.max(...pieces.map(({ height }) => height)),
  marks: pieces.flatMap(({ marks }, at) => moved(marks, at * step, 0)),
});

export function onPanel(piece: Piece, width: number, padding: number, colour: Colour): Piece {
  const height = piece.height + 2 * padding;
  return { height, marks: [{ x: 0, y: 0, width, height, colour }, ...moved(piece.marks, padding, padding)] };
}
