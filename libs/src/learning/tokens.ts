import type { Evidence, Line, Page, TextDocument, Word } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { evidenceOf } from '../geometry/words';
import { firstWhere } from '../lists/lists';
import { HASH_SEED, hashStep } from '../text/fnv-hash';

export const LOWER = 0;
export const CAPITALISED = 1;
export const UPPER = 2;
export const NUMBER = 3;
export const MARK = 4;

/** A run of letters, a number with its inner punctuation, or one mark. */
export interface Token {
  start: number;
  end: number;
  kind: number;
  /** `hashOf` its text in lower case, with every digit as 0. */
  key: number;
  word: Word;
  line: TokenLine;
}

export interface TokenLine {
  box: Line;
  page: Page;
  /** Its place among the document's lines. */
  index: number;
  from: number;
  to: number;
}

/** A document as one text, with a line feed after each line. */
export interface Tokens {
  text: string;
  tokens: Token[];
  lines: TokenLine[];
  pages: Page[];
}

/** Tokens `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

export const isWord = (token: Token | undefined): boolean => token !== undefined && token.kind <= UPPER;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const joinsDigits = (code: number): boolean => code === 44 || code === 46 || code === 47 || code === 58;

/** The lower-case code of a letter, or 0 for anything else. */
function letterOf(code: number): number {
  if (code < 128) return (code | 32) >= 97 && (code | 32) <= 122 ? code | 32 : 0;
  const character = String.fromCharCode(code);
  return /[\p{L}\p{M}]/u.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
}

const STRAIGHT_QUOTES: Record<number, number> = { 0x201c: 34, 0x201d: 34, 0x201e: 34, 0x2018: 39, 0x2019: 39 };

function addTokens(tokens: Token[], word: Word, offset: number, line: TokenLine): void {
  const { text } = word;
  for (let at = 0; at < text.length;) {
    const start = at;
    const first = text.charCodeAt(at);
    let key = HASH_SEED;
    let kind = MARK;
    if (isDigit(first)) {
      kind = NUMBER;
      for (; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (!isDigit(code) && !(joinsDigits(code) && isDigit(text.charCodeAt(at + 1)))) break;
        key = hashStep(key, isDigit(code) ? 48 : code);
      }
    } else if (letterOf(first)) {
      let capitals = 0;
      for (; at < text.length; at++) {
        const code = text.charCodeAt(at);
        const letter = letterOf(code);
        if (!letter) break;
        if (letter !== code) capitals++;
        key = hashStep(key, letter);
      }
      kind = capitals === 0 ? LOWER : capitals === at - start ? UPPER : CAPITALISED;
    } else {
      key = hashStep(key, first < 128 ? first : (STRAIGHT_QUOTES[first] ?? first));
      at++;
    }
    tokens.push({ start: offset + start, end: offset + at, kind, key, word, line });
  }
}

export const tokensOf = perInput(({ pages }: TextDocument): Tokens => {
  const tokens: Token[] = [];
  const lines: TokenLine[] = [];
  const texts: string[] = [];
  let offset = 0;
  for (const page of pages) {
    for (const box of page.lines) {
      const line = { box, page, index: lines.length, from: tokens.length, to: 0 };
      const words = box.words.filter((word) => !word.raised && word.text !== '');
      if (words.length === 0) continue;
      for (const word of words) {
        addTokens(tokens, word, offset, line);
        offset += word.text.length + 1;
      }
      line.to = tokens.length;
      lines.push(line);
      texts.push(words.map((word) => word.text).join(' '));
    }
  }
  return { text: texts.join('\n'), tokens, lines, pages };
});

/** The keys that a phrase has as tokens. */
export function keysOf(phrase: string): number[] {
  const tokens: Token[] = [];
  for (const text of phrase.split(/\s+/)) addTokens(tokens, { text } as Word, 0, {} as TokenLine);
  return tokens.map((token) => token.key);
}

/** The tokens that a stretch of the text touches. */
export function spanAt({ tokens }: Tokens, start: number, end: number): Span {
  const from = firstWhere(tokens, (token) => token.end > start);
  let to = from + 1;
  while (to < tokens.length && tokens[to]!.start < end) to++;
  return { from, to };
}

export const printed = ({ text, tokens }: Tokens, { from, to }: Span): string =>
  text.slice(tokens[from]!.start, tokens[to - 1]!.end).replaceAll('\n', ' ');

/** A box on the page where the span starts. */
export function evidenceFor({ tokens }: Tokens, { from, to }: Span): Evidence {
  const { page } = tokens[from]!.line;
  const onPage = tokens.slice(from, to).filter((token) => token.line.page === page);
  return evidenceOf(page.number, [...new Set(onPage.map((token) => token.word))]);
}

export const isScanned = ({ pages }: Tokens): boolean => pages.some((page) => page.source === 'ocr');

/** 0 for a text layer, and up to 1 where OCR doubts a word of the span. */
export function doubtOf({ tokens }: Tokens, { from, to }: Span): number {
  let least = 1;
  for (let at = from; at < to; at++) least = Math.min(least, tokens[at]!.word.confidence);
  return 1 - least;
}
