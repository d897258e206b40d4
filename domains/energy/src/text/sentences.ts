import { everyMatch } from './patterns';

/** A shorter word before a point is an abbreviation, and a shorter number an ordinal, apart from those listed. */
const LAST_WORD = String.raw`[\p{L})]{3}|\d{4}|€|\b(?:an|ab|zu|AG|eG|KG)`;
const ABBREVIATION = '[iI]n[kc]l|[zZ]zgl|einschl|e[xk]+l|bzw|bzgl|gem|Abs|mtl|zzt|ggf|ges|gesetzl|max';

/** The space between two sentences. */
const BETWEEN_SENTENCES = new RegExp(
  String.raw` (?<=(?:${LAST_WORD})[.!?] )(?<!\b(?:${ABBREVIATION})\. )(?=\(?\p{Lu}|„|\d\) )`,
  'gu',
);

export const sentencesOf = (text: string): string[] => text.split(BETWEEN_SENTENCES);

/** No clause that matters reaches further from its key word. */
const CLAUSE_REACH = 240;

/** Where the clause that holds `start` to `end` begins and ends: with its sentence, or at a semicolon, bar or bullet. */
export function clauseAround(text: string, start: number, end: number): { from: number; to: number } {
  const offset = Math.max(0, start - CLAUSE_REACH);
  const near = text.slice(offset, end + CLAUSE_REACH);
  const cuts = [
    ...everyMatch(near, BETWEEN_SENTENCES).map(({ index }) => offset + index),
    ...everyMatch(near, /[;|•]/g).map(({ index }) => offset + index + 1),
  ];
  return {
    from: Math.max(offset, ...cuts.filter((cut) => cut <= start)),
    to: Math.min(offset + near.length, ...cuts.filter((cut) => cut >= end)),
  };
}
