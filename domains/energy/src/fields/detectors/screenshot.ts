import { defineDetector } from '@artifusion/libs/component/component';
import { heightOf, widthOf } from '@artifusion/libs/geometry/box';
import { wordsOf } from '@artifusion/libs/geometry/words';
import type { Page } from '@artifusion/schemas/types.generated';
import { AMOUNT } from '../passage';

/** A picture of a price table covers at least this share of its page. */
const TABLE_COVER = 0.06;
/** A price per kWh and a basic price. A single amount may be a fee in the small print. */
const FEWEST_PRICES = 2;

const hasLargePicture = ({ pictures, width, height }: Page): boolean =>
  pictures.some((picture) => widthOf(picture) * heightOf(picture) >= TABLE_COVER * width * height);

const amountsOn = (page: Page): number => wordsOf(page).filter(({ text }) => AMOUNT.test(text)).length;

/** True where there are pixels that could show prices, and the text layer shows none. Needs no OCR. */
export const screenshotDetector = defineDetector({
  name: 'screenshot',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  features: ['IS_SCREENSHOT'],
  cost: 0.1,
  quality: 0.98,
  run({ pages }) {
    const written = pages.filter(({ source }) => source === 'text');
    const hasPixels = written.length < pages.length || written.some(hasLargePicture);
    return { value: hasPixels && written.reduce((count, page) => count + amountsOn(page), 0) < FEWEST_PRICES };
  },
});
