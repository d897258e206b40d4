import type { Word } from '@artifusion/schemas/types.generated';
import { joinSpacedLetters } from './spaced-letters';
import { gapBefore, joined, splitWord } from './word-parts';

/** Repairs the words of one line. Returns the same array where there is nothing to repair. */
type Repair = (words: Word[]) => Word[];

/** The parts of a split number are closer than this share of the font size. */
const NUMBER_GAP = 0.35;

/** Applies `respell` to the words that `suspect` matches. */
function respelling(suspect: RegExp, respell: (text: string) => string): Repair {
  return (words) => {
    if (!words.some(({ text }) => suspect.test(text) && respell(text) !== text)) return words;
    return words.map((word) => (suspect.test(word.text) ? { ...word, text: respell(word.text) } : word));
  };
}

/** What the bytes from 0x80 on look like in Windows-1252. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const MOJIBAKE = new RegExp(`[ÂÃ][\xa0-\xbf${WINDOWS_1252}]|â[‚€][\xa0-\xbf${WINDOWS_1252}]`);

/** UTF-8 that was read as Windows-1252: "gÃ¼ltig". */
const decodeMojibake = respelling(MOJIBAKE, (text) =>
  text.replace(new RegExp(MOJIBAKE, 'g'), (garbled) => {
    const bytes = [...garbled].map((character) =>
      WINDOWS_1252.includes(character) ? 0x80 + WINDOWS_1252.indexOf(character) : character.charCodeAt(0),
    );
    return Buffer.from(bytes).toString();
  }),
);

/** The glyph that fonts most often leave without a character is the ligature fi. */
const guessLigature = respelling(/\p{L}\ufffd\p{Ll}{2}/u, (text) => text.replace(/\ufffd(?=\p{Ll}{2})/gu, 'fi'));

/** An OCR engine's letters between digits, and the strokes of a date: "1O5,20", "05t19t20". */
const undoConfusions = respelling(/\d[OolISBt]\d/, (text) =>
  /^\d\d[t1/]\d\d[t1/]\d\d$/.test(text)
    ? `${text.slice(0, 2)}/${text.slice(3, 5)}/${text.slice(6)}`
    : text.replace(/^[$€£]?[\dOolISB.,]{1,15}[.,][\dOo]{2}$/, (amount) =>
        amount.replace(/[Oo]/g, '0').replace(/[lI]/g, '1').replace(/S/g, '5').replace(/B/g, '8'),
      ),
);

/** "27, 80" and "27 ,80". A list such as "12, 15, 18" is left alone. */
const joinSplitNumbers: Repair = (words) => {
  const at = words.findIndex((word, index) => {
    if (index === 0 || !/^[\d.,]/.test(word.text) || word.raised || words[index - 1]!.raised) return false;
    const pair = `${words[index - 1]!.text} ${word.text}`;
    const inList = /\d,$/.test(words[index - 2]?.text ?? '');
    return (
      /^[$€£]?\d{1,3}(?:[.,]\d{3})*(?:[.,] | [.,])\d\d$/.test(pair) &&
      !inList &&
      gapBefore(words, index) < NUMBER_GAP * word.size
    );
  });
  return at < 0 ? words : joinSplitNumbers(words.toSpliced(at - 1, 2, joined(words.slice(at - 1, at + 1))));
};

const FUSED_AMOUNTS = /^(\d{1,4}([.,])\d\d)([1-9]\d{0,3}\2\d\d|0\2\d\d)$/;
const DATE = /^\d\d?\.\d\d?\.\d+$/;

/** "23,3627,80": two amounts of neighbouring cells. */
const splitFusedAmounts: Repair = (words) => {
  const isFused = ({ text }: Word): boolean =>
    FUSED_AMOUNTS.test(text) && !DATE.test(text) && !/^\d{1,3}\.\d{3}\./.test(text);
  if (!words.some(isFused)) return words;
  return words.flatMap((word) => {
    const parts = isFused(word) ? FUSED_AMOUNTS.exec(word.text) : null;
    return parts ? splitWord(word, [parts[1]!, parts[3]!]) : word;
  });
};

const REPAIRS = [decodeMojibake, guessLigature, undoConfusions, joinSpacedLetters, joinSplitNumbers, splitFusedAmounts];

/** Repairs that are good guesses, not certainties. Returns the same array where there is nothing to repair. */
export const repairedWords: Repair = (words) => REPAIRS.reduce((current, repair) => repair(current), words);
