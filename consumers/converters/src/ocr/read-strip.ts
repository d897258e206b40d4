import { boundsOf, centreX } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import { stripImage, type View } from './strip-image';
import type { Strip } from './strips';
import { type Language, recogniseLine } from './tesseract';
import { confidenceOf, type Reading, vote } from './vote';
import { snapped } from './word-places';

/** Words at this confidence are nearly always right, so no second opinion is asked for. */
const SURE = 0.85;
/** Below this a strip is a logo, a stamp or handwriting, and more views do not help. */
const HOPELESS = 0.2;
/** Of a strip with this many letters only the doubtful stretches are read again, which saves most of the time. */
const LONG_STRIP = 36;
const SHORTEST_STRETCH = 4;
/** A gap of this many cap heights is surely a space. */
const CLEAR_SPACE = 0.3;

/** The English model mostly meets till receipts and faxes, whose narrow, dotted print it reads better widened and blurred. */
const PLAIN_VIEWS: Record<Language, View> = {
  deu: { language: 'deu', stretch: 0.95, blur: 0, weight: 1 },
  eng: { language: 'eng', stretch: 1.15, blur: 0.035, weight: 1 },
};

export const plainView = (language: Language): View => PLAIN_VIEWS[language];

/** Reads one view. The words' places are pixels of the page. */
export async function readView(page: GreyImage, strip: Strip, view: View): Promise<Reading> {
  const image = stripImage(page, strip, view);
  const words = await recogniseLine(image, view.language);
  return words.map((word) => ({
    ...word,
    x0: image.left + word.x0 * image.step,
    x1: image.left + word.x1 * image.step,
  }));
}

/** The German model knows every English letter and errs differently, but the English one cannot spell umlauts. */
const SECOND_OPINIONS: Record<Language, View[]> = {
  eng: [
    { language: 'deu', stretch: 1.05, blur: 0, weight: 1 },
    { language: 'eng', stretch: 1.4, blur: 0, weight: 1 },
  ],
  deu: [
    { language: 'deu', stretch: 1.15, blur: 0, weight: 0.9 },
    { language: 'deu', stretch: 1, blur: 0.02, weight: 1.15 },
  ],
};

const letters = (reading: Reading): string => reading.map(({ text }) => text).join('');

const isDoubtful = (reading: Reading): boolean =>
  reading.some(({ text, confidence }) => confidence < SURE && /[\p{L}\d]/u.test(text));

async function withSecondOpinions(page: GreyImage, strip: Strip, first: Reading, language: Language): Promise<Reading> {
  const readings = [first];
  for (const view of SECOND_OPINIONS[language]) {
    const next = await readView(page, strip, view);
    readings.push(next);
    if (letters(next) === letters(first) || readings.every((reading) => confidenceOf(reading) < HOPELESS)) break;
  }
  return vote(readings);
}

/** Cuts a reading at clear spaces into stretches that are all sure or all doubtful, and long enough to be read alone. */
function stretchesOf(reading: Reading, strip: Strip): Reading[] {
  const stretches: Reading[] = [];
  for (const word of snapped(reading, strip)) {
    const last = stretches.at(-1);
    const apart = last && word.x0 - last.at(-1)!.x1 > CLEAR_SPACE * strip.capHeight;
    const doubtful = last && isDoubtful(last);
    if (!last || (apart && doubtful !== isDoubtful([word]) && letters(last).length >= SHORTEST_STRETCH))
      stretches.push([word]);
    else last.push(word);
  }
  return stretches;
}

/** Reads a strip, and where the recogniser is in doubt, lets further views vote. */
export async function readStrip(page: GreyImage, strip: Strip, language: Language): Promise<Reading> {
  const first = await readView(page, strip, plainView(language));
  if (first.length > 0 && !isDoubtful(first)) return first;
  if (letters(first).length < LONG_STRIP) return withSecondOpinions(page, strip, first, language);
  const stretches = stretchesOf(first, strip).map((stretch) => {
    const blobs = strip.blobs.filter((blob) => centreX(blob) >= stretch[0]!.x0 && centreX(blob) <= stretch.at(-1)!.x1);
    return isDoubtful(stretch) && blobs.length > 0
      ? withSecondOpinions(page, { ...strip, ...boundsOf(blobs), blobs }, stretch, language)
      : stretch;
  });
  return (await Promise.all(stretches)).flat();
}
