import { grouped } from '../lists/lists';
import { editDistance } from './fuzzy';

export const WORD = /[\p{L}\d$]{3,}/gu;

/** Pairs of characters, in upper case, that OCR takes for one another. */
const LOOKALIKES = new Set(
  'MH MN NH MW I1 IL IT IJ L1 T1 O0 OD OQ OC D0 DB S5 S$ S8 B8 B3 BE BR G6 GC GO GA RK RA PF EF EC UV VY Z2 ZT'
    .split(' ')
    .flatMap(([one, other]) => [`${one}${other}`, `${other}${one}`]),
);

/** OCR is seldom wrong about a word when it is this sure. */
const SURE = 0.85;
const MOST_WORDS = 3000;

/** The words of labels in upper case, the most frequent first. */
export const vocabularyOf = (labels: string[]): string[] =>
  grouped(
    [...new Set(labels)].flatMap((label) => label.toUpperCase().match(WORD) ?? []),
    (word) => word,
  )
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_WORDS)
    .map(([word]) => word!);

/** In how many places two words differ, if they do so only by characters that look alike. Else infinity. */
function confusions(read: string, meant: string): number {
  if (read.length !== meant.length) return Infinity;
  let count = 0;
  for (let at = 0; at < read.length; at++) {
    if (read[at] === meant[at]) continue;
    if (!LOOKALIKES.has(read[at]! + meant[at]!)) return Infinity;
    count++;
  }
  return count;
}

/** A misread word as the known word that it nearly is. The shorter a word, the more neighbours it has by chance. */
export function repaired(word: string, confidence: number, vocabulary: string[]): string {
  const read = word.toUpperCase();
  if (!/\p{L}.*\p{L}/u.test(word) || vocabulary.includes(read)) return word;
  const doubted = confidence < SURE;
  const lookalikes = doubted ? 2 : Math.floor(read.length / 4);
  const edits = +(doubted && read.length >= 5);
  const near =
    vocabulary.find((known) => confusions(read, known) <= Math.min(lookalikes, 1)) ??
    vocabulary.find((known) => confusions(read, known) <= Math.min(lookalikes, 2)) ??
    vocabulary.find((known) => editDistance(known, read, edits) < Infinity);
  if (!near) return word;
  return word === read ? near : near.charAt(0) + near.slice(1).toLowerCase();
}
