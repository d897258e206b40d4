import { centreY } from '@artifusion/libs/geometry/box';
import type { Page } from '@artifusion/schemas/types.generated';
import { anyOf } from '../../text/patterns';
import type { Vote } from '../ballot';
import { bodySizeOf, evidenceIn, type LinePassage } from '../passage';
import { NO_SELLER, UTILITY } from './company-words';

/** A logo stands in this share of the first page. */
const TOP = 0.14;
const LONGEST_LOGO_WORDS = 4;
/** Type below this share of a heading's size is its subtitle. */
const SUBTITLE = 0.75;
const TITLE = anyOf(
  /preis|tarif|(?:grund|ersatz)versorgung|information|bekannt|angebot|gultig|anlage|seite/,
  /\b(?:fur|und|mit|vor|von|aus|ihre?|unsere?|strom|gas|erdgas)\b|\d|[.!?:]$/,
);
const WEB_ADDRESS = /(?:www\.|@)([a-z]+)-([a-z]+)\.[a-z]{2,7}\b/;

/** The first short, large line at the top of the sheet that is no title. */
function writtenLogo(passages: LinePassage[], score: number): Vote | undefined {
  const logo = passages.find(
    ({ depth, size, plain, wordCount }) =>
      depth < TOP &&
      size > bodySizeOf(passages) &&
      /\p{L}{3}/u.test(plain) &&
      wordCount <= LONGEST_LOGO_WORDS &&
      !TITLE.test(plain) &&
      !NO_SELLER.test(plain),
  );
  if (!logo) return undefined;
  // Where no other heading follows or stands beside it, it is the title.
  const hasTitle = passages.some(
    (other) => other !== logo && other.depth < 2 * TOP && other.size >= logo.size * SUBTITLE,
  );
  if (!hasTitle) return undefined;
  return { value: logo.text, score, evidence: () => evidenceIn(logo) };
}

/** A web address is no name, but one such as stadtwerke-beispiel.de tells what the picture of a logo will say. */
function picturedLogo(passages: LinePassage[], { pictures, height }: Page, score: number): Vote | undefined {
  if (!pictures.some((picture) => centreY(picture) < 2 * TOP * height)) return undefined;
  for (const passage of passages) {
    const found = WEB_ADDRESS.exec(passage.plain);
    if (!found || !UTILITY.test(found[1]!)) continue;
    const value = found
      .slice(1)
      .map((word) => word[0]!.toUpperCase() + word.slice(1))
      .join(' ');
    return { value, score, evidence: () => evidenceIn(passage, found.index, found.index + found[0].length) };
  }
  return undefined;
}

/** For a sheet whose text names no company. */
export function logoVotes(passages: LinePassage[], [first]: Page[], score: number): Vote[] {
  const vote = first && (picturedLogo(passages, first, score) ?? writtenLogo(passages, score));
  return vote ? [vote] : [];
}
