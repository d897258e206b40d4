import { overlapX, widthOf } from '../geometry/box';
import { count } from '../lists/lists';
import { areAligned, type Phrase, type TextRow } from './phrases';
import { isFigureCaption, isNote, isTableCaption, isDate } from './wording';

/** Fewer words than this are a label, however wide. */
const SENTENCE_WORDS = 7;
/** In font sizes: texts of one column share an edge or their centre this closely. */
const ALIGNMENT = 0.5;

export const isSplit = (row: TextRow): boolean => row.phrases.length > 1;
export const isSentence = (phrase: Phrase): boolean => phrase.words.length >= SENTENCE_WORDS;

/** An amount that is data. Dates are more often headers. */
export const isValue = (phrase: Phrase): boolean => phrase.amount && !isDate(phrase.text);
export const hasValues = (row: TextRow): boolean => row.phrases.some((phrase, index) => index > 0 && isValue(phrase));

/** Text about a table, which is no part of it. */
export function isCommentary({ phrases }: TextRow): boolean {
  const { text, words, amount } = phrases[0]!;
  if (phrases.length > 2 || amount || phrases[1]?.amount) return false;
  return isTableCaption(text) || isFigureCaption(text) || isNote(text) || (words[0]!.raised && words.length > 1);
}

/** A line of running text that takes up most of a width. */
export const fillsWidth = (row: TextRow, width: number): boolean =>
  row.phrases.some((phrase) => isSentence(phrase) && widthOf(phrase) > 0.7 * width);

/** How the phrases of a row stand to those of another. */
export function compare(row: TextRow, model: TextRow): { aligned: number; under: number; bridging: number } {
  let [aligned, under, bridging, first] = [0, 0, 0, 0];
  for (const phrase of row.phrases) {
    while (first < model.phrases.length && model.phrases[first]!.x1 <= phrase.x0) first++;
    const above = model.phrases[first];
    const next = model.phrases[first + 1];
    if (!above || overlapX(above, phrase) <= 0) continue;
    if (next && overlapX(next, phrase) > 0) bridging++;
    else {
      under++;
      if (areAligned(above, phrase, ALIGNMENT * phrase.size)) aligned++;
    }
  }
  return { aligned, under, bridging };
}

/** Whether a row names the columns in which another has values. */
export function heads(row: TextRow, record: TextRow): boolean {
  if (row.phrases.some(isValue)) return false;
  const values = record.phrases.filter((phrase, index) => index > 0 && isValue(phrase));
  const named = count(values, (value) =>
    row.phrases.some((phrase) => overlapX(phrase, value) > 0 && overlapX(phrase, record.phrases[0]!) <= 0),
  );
  return named >= 2 || (isSplit(row) && row.phrases.every(({ bold }) => bold));
}
