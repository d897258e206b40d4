import type { Box, Line, Word } from '@artifusion/schemas/types.generated';
import { boundsOf, centreX, centreY, heightOf, overlapY, widthOf } from '../geometry/box';
import { textOf } from '../geometry/words';
import { count, firstWhere, gather, median, runsOf } from '../lists/lists';
import { isListMarker } from '../paragraphs/style';
import { passes, type Ruling } from './rulings';
import { isAmount, isCurrencySign, isFigure } from './wording';

/** In font sizes: a wider gap is more than a space, even in a typewriter font. */
const PHRASE_GAP = 0.75;
/** In font sizes: justification stretches spaces up to this. */
const WIDEST_SPACE = 2;
/** In font sizes: a space of a proportional font is narrower. */
export const PLAIN_SPACE = 0.36;
/** Texts that share this much of the lower one's height stand on one line. */
const SAME_LINE = 0.6;
/** In font sizes: how far an item's text may stand from its bullet or number. */
const MARKER_GAP = 3;

/** Words that stand close together on a line, and so belong to one cell. */
export interface Phrase extends Box {
  words: Word[];
  /** Without footnote marks. */
  text: string;
  size: number;
  bold: boolean;
  amount: boolean;
}

/** The phrases at one height, from left to right. */
export interface TextRow<Part extends Phrase = Phrase> extends Box {
  phrases: Part[];
  size: number;
}

export function phraseOf(words: Word[]): Phrase {
  const { x0, y0, x1, y1 } = boundsOf(words);
  const text = textOf(words);
  const { size } = words.find((word) => !word.raised) ?? words[0]!;
  return {
    x0,
    y0,
    x1,
    y1,
    words,
    text,
    size,
    bold: words.every((word) => word.bold || word.raised),
    amount: isAmount(text),
  };
}

/** Dots that lead the eye to a value, and lines typed as dashes, are drawing and not words. */
export const isFiller = ({ text }: Word): boolean => text.length > 3 && /^[.·…_=–—-]+$/.test(text);

/** Lines typed as dashes or underscores. */
export function typedRules(lines: readonly Line[]): Box[] {
  return lines
    .filter(({ words }) => words.every((word) => isFiller(word) && !/[.·…]/.test(word.text)))
    .map((line) => ({ x0: line.x0, x1: line.x1, y0: centreY(line), y1: centreY(line) }));
}

const isDot = (word: Word | undefined): boolean => word?.text === '.' || word?.text === '…';

/** Cuts lines at wide gaps and at vertical rules. The phrases come sorted from the top. */
export function phrasesOf(lines: readonly Line[], down: readonly Ruling[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const line of lines) {
    const words = line.words.filter(
      (word, index, all) => !isFiller(word) && !(isDot(word) && (isDot(all[index - 1]) || isDot(all[index + 1]))),
    );
    let stretch: number | undefined;
    const joins = (run: Word[], word: Word): boolean => {
      const left = run[run.length - 1]!;
      const gap = word.x0 - left.x1;
      if (gap > PHRASE_GAP * Math.max(left.size, word.size) && gap > (stretch ??= stretchedSpace(words))) return false;
      return (
        !isRuledBetween(left, word, down) && !(run.length <= 2 && isNextFigure(left, word) && isFigure(textOf(run)))
      );
    };
    for (const run of runsOf(words, joins)) phrases.push(phraseOf(run));
  }
  return phrases.sort((a, b) => centreY(a) - centreY(b));
}

/** The widest gap that is still a space, if the words are justified text. */
function stretchedSpace(words: readonly Word[]): number {
  if (words.length < 4 || count(words, ({ text }) => text.charCodeAt(0) >= 97) * 2 < words.length) return 0;
  const space = median(words.slice(1).map((word, index) => word.x0 - words[index]!.x1));
  return space < WIDEST_SPACE * words[0]!.size ? 1.5 * space : 0;
}

function isRuledBetween(left: Word, right: Word, down: readonly Ruling[]): boolean {
  const slack = 0.2 * left.size;
  for (let index = firstWhere(down, ({ at }) => at >= left.x1 - slack); index < down.length; index++) {
    if (down[index]!.at > right.x0 + slack) break;
    if (passes(down[index]!, centreY(left))) return true;
  }
  return false;
}

/** Columns of figures may stand only a space apart, but so do the thousands of "12 500". */
function isNextFigure(left: Word, right: Word): boolean {
  if (left.raised || right.raised || /[–-]$/.test(left.text) || !isFigure(right.text)) return false;
  if (right.x0 - left.x1 > PLAIN_SPACE * right.size && !/^\d{3}\b/.test(right.text)) return true;
  return (
    /^\d/.test(right.text) && /\d$/.test(left.text) && !(/^\d{3}\b/.test(right.text) && /^\D?\d{1,3}$/.test(left.text))
  );
}

export function textRowOf<Part extends Phrase>(phrases: Part[]): TextRow<Part> {
  const { x0, y0, x1, y1 } = boundsOf(phrases);
  return { x0, y0, x1, y1, phrases, size: phrases[phrases.length >> 1]!.size };
}

export const onOneLine = (a: Box, b: Box): boolean => overlapY(a, b) > SAME_LINE * Math.min(heightOf(a), heightOf(b));

/** Groups phrases, sorted from the top, by their height. */
export function levelsOf<Part extends Phrase>(phrases: readonly Part[]): Part[][] {
  const levels = runsOf(
    phrases,
    (run, phrase) => onOneLine(run[0]!, phrase) && onOneLine(run[run.length - 1]!, phrase),
  );
  return levels.map((level) => level.sort((a, b) => a.x0 - b.x0));
}

/** The rows of phrases that are sorted from the top. Bullets, signs and marks join the text that they belong to. */
export function textRowsOf(phrases: readonly Phrase[], down: readonly Ruling[]): TextRow[] {
  const rows = levelsOf(phrases).map((level) => {
    if (level.length === 1) return textRowOf(level);
    const groups = runsOf(
      level,
      (run, phrase) => run.length === 1 && belongTogether(run[0]!, phrase, run[0] === level[0], down),
    );
    return textRowOf(groups.map(([left, right]) => (right ? phraseOf([...left!.words, ...right.words]) : left!)));
  });
  return rows.map((row, index) =>
    isJustified(row, rows, index) ? textRowOf([phraseOf(gather(row.phrases, ({ words }) => words))]) : row,
  );
}

/** Justification spreads words evenly between the margins of the running text around them. */
function isJustified(row: TextRow, rows: readonly TextRow[], index: number): boolean {
  const { phrases, size } = row;
  if (phrases.length < 3 || count(phrases, ({ amount }) => amount) * 2 >= phrases.length) return false;
  const words = gather(phrases, (phrase) => phrase.words);
  const gaps = words.slice(1).map((word, left) => word.x0 - words[left]!.x1);
  if (Math.max(...gaps) - Math.min(...gaps) > 0.2 * size || gaps[0]! > 2 * WIDEST_SPACE * size) return false;
  return rows
    .slice(Math.max(0, index - 2), index + 3)
    .some(
      (other) =>
        other.phrases.length === 1 && Math.abs(other.x0 - row.x0) < 1 && widthOf(other) > phrases[1]!.x0 - row.x0,
    );
}

function belongTogether(left: Phrase, right: Phrase, leading: boolean, down: readonly Ruling[]): boolean {
  if (widthOf(left) > MARKER_GAP * left.size && right.text) return false;
  const near = right.x0 - left.x1 < MARKER_GAP * right.size;
  const marks = leading ? !left.text || isListMarker(left.text) : /^[•▪■\u{e000}-\u{f8ff}]$/u.test(left.text);
  const together =
    (near && marks && !right.amount) ||
    (!right.text && right.x0 - left.x1 < left.size) ||
    (left.text === '$' && isFigure(right.text) && !isCurrencySign(right.text[0]!));
  return together && !isRuledBetween(left.words.at(-1)!, right.words[0]!, down);
}

/** Whether two texts share their left edge, right edge or centre. */
export function areAligned(a: Box, b: Box, slack: number): boolean {
  return Math.abs(a.x0 - b.x0) <= slack || Math.abs(a.x1 - b.x1) <= slack || Math.abs(centreX(a) - centreX(b)) <= slack;
}
