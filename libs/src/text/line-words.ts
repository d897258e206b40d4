import type { Word } from '@artifusion/schemas/types.generated';
import { SCRIPT_SIZE } from './baselines';
import { ASCENT, DESCENT, type Fragment, WORD_GAP } from './fragment';
import { joinSpacedLetters, SPACED_LETTERS } from './spaced-letters';
import { plainSpelling } from './spelling';
import { splitWord } from './word-parts';

/** Marks stand at least this share of the font size above the baseline. */
const RAISE = 0.15;
/** Longer raised text is small print, not a mark. "1),2),3)" has eight characters. */
const LONGEST_MARK = 8;
/** A drawn space that takes less room than this share of the font size was kerned away. */
const NARROWEST_SPACE = 0.04;

const SUPERSCRIPTS = /[⁰¹²³⁴-⁹⁽⁾]/;
const TRAILING_MARK = /^(.*[^⁰¹²³⁴-⁹⁽⁾*†‡])([⁰¹²³⁴-⁹⁽⁾*†‡]+\)?)([.,;:]?)$/u;
const LEADING_MARK = /^([⁰¹²³⁴-⁹⁽⁾]+\)?)(.*)$/u;
const HAS_MARK = /[⁰¹²³⁴-⁹*†‡]/;
/** ASCII without an asterisk: nearly every word, and none that needs respelling or has a mark. */
const UNREMARKABLE = /^[ -)+-~]+$/;
const AREA_OR_VOLUME = /(?:^|[^\p{L}])[cdkN]?m$/u;

function isRaisedBeside(mark: Fragment, body: Fragment | undefined): boolean {
  return (
    body !== undefined &&
    mark.size < SCRIPT_SIZE * body.size &&
    body.baseline - mark.baseline > RAISE * body.size &&
    mark.text.length <= LONGEST_MARK
  );
}

/** Raised text that belongs to the word before it: the "th" of 4th, the cents of 27,⁸⁰ and the exponent of m³. */
function suffixOf(word: Word, raised: string): string | undefined {
  if (/^(st|nd|rd|th)$/i.test(raised) && /\d$/.test(word.text)) return raised;
  if (/^\d\d$/.test(raised) && /^\d{1,4},$/.test(word.text)) return raised;
  if (/^[23]$/.test(raised) && AREA_OR_VOLUME.test(word.text)) return raised === '2' ? '²' : '³';
  return undefined;
}

function wordOf({ text, x0, x1, baseline, size, bold, confidence }: Fragment, raised: boolean): Word {
  return { text, x0, y0: baseline - ASCENT * size, x1, y1: baseline + DESCENT * size, size, bold, raised, confidence };
}

function append(word: Word, text: string, fragment: Fragment): void {
  word.text += text;
  word.x1 = Math.max(word.x1, fragment.x1);
  word.confidence = Math.min(word.confidence, fragment.confidence);
}

/** Marks that are characters of their own, such as ¹ and *, need no raised baseline to be marks. */
function withMarksApart(word: Word): Word[] {
  const leading = LEADING_MARK.exec(word.text);
  const parts = (leading ?? TRAILING_MARK.exec(word.text))?.slice(1);
  if (!parts || (!leading && /^[²³]\)?$/.test(parts[1]!) && AREA_OR_VOLUME.test(parts[0]!))) return [word];
  const words = splitWord(word, parts);
  const mark = words[leading ? 0 : 1]!;
  mark.raised = true;
  if (SUPERSCRIPTS.test(mark.text)) mark.text = mark.text.normalize('NFKC');
  return words;
}

/** The words of one line, from its fragments in order. */
export function wordsAlong(fragments: readonly Fragment[]): Word[] {
  let words: Word[] = [];
  let tracked = 0;
  let word: Word | undefined;
  let body: Fragment | undefined;
  for (let index = 0; index < fragments.length; index++) {
    const fragment = fragments[index]!;
    const raised =
      isRaisedBeside(fragment, body ?? fragments[index + 1]) ||
      (!body && isRaisedBeside(fragment, fragments[index + 2]));
    if (!raised) body = fragment;
    const touches =
      word &&
      fragment.x0 - word.x1 < (fragment.afterSpace ? NARROWEST_SPACE : WORD_GAP) * Math.max(word.size, fragment.size);
    const suffix = word && touches && raised && !word.raised ? suffixOf(word, fragment.text) : undefined;
    if (word && touches && (suffix || word.raised === raised)) append(word, suffix ?? fragment.text, fragment);
    else {
      if (word?.text.length === 1 && !fragment.afterSpace) tracked++;
      words.push((word = wordOf(fragment, raised)));
    }
  }
  // Letters that stand apart with no space drawn between them were spaced out for show.
  if (tracked >= SPACED_LETTERS - 1) words = joinSpacedLetters(words);
  let marked = false;
  for (const each of words) {
    if (UNREMARKABLE.test(each.text)) continue;
    each.text = plainSpelling(each.text);
    marked ||= each.text === '' || HAS_MARK.test(each.text);
  }
  if (!marked) return words;
  return words.filter(({ text }) => text).flatMap((each) => (each.raised ? each : withMarksApart(each)));
}
