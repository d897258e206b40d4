import { widthOf } from '@artifusion/libs/geometry/box';
import type { Layout } from './layout';
import { plainView, readView } from './read-strip';
import { type Strip, stripOf } from './strips';
import type { Language } from './tesseract';
import { confidenceOf, type Reading } from './vote';

const SAMPLES = 5;
/** A sample is cut to this many cap heights, about four words. */
const SAMPLE_LENGTH = 18;

/** Samples that read this well, and have so many more signs of German than of English, need no further ones. */
const SETTLED = { legibility: 0.85, germanLead: 2 };
const GERMAN =
  /[äöüß]|sch|ung\b|ungs|eit|cht|eis|\b(?:der|die|das|und|für|von|mit|des|den|bei|ab|je|zu[mr]?|im|sie|wir|ist|auf|gmbh|[nb][er]u?tto)\b|\d,\d\d\b/gi;
const ENGLISH = /th[aeio]|ing\b|[aeol]y\b|ou|ea|sh|ee|\b(?:of|and|to|for|is|on|no|total|date)\b|\d\.\d\d\b(?!\.)/gi;

export interface Survey {
  /** How well the samples read, from 0 to 1. */
  legibility: number;
  language: Language;
}

/** The starts of long strips from all over the page. */
function samplesOf({ strips }: Layout): Strip[] {
  const long = strips.toSorted((a, b) => b.blobs.length - a.blobs.length).slice(0, 3 * SAMPLES);
  return long
    .filter((_, index) => index % Math.ceil(long.length / SAMPLES) === 0)
    .map((strip) =>
      widthOf(strip) > SAMPLE_LENGTH * strip.capHeight
        ? stripOf(strip.blobs.filter(({ x0 }) => x0 < strip.x0 + SAMPLE_LENGTH * strip.capHeight))
        : strip,
    );
}

/** Reads a few lines to tell whether a layout is the right way up, and which language it is in. */
export async function survey(layout: Layout): Promise<Survey> {
  const words: Reading = [];
  let legibility = 0;
  let germanLead = 0;
  for (const strip of samplesOf(layout)) {
    words.push(...(await readView(layout.image, strip, plainView('deu'))));
    // Single characters read well any way up, so they say nothing for this one.
    legibility = confidenceOf(words.map((word) => (word.text.length > 1 ? word : { ...word, confidence: 0 })));
    const text = words.map((word) => word.text).join(' ');
    germanLead = (text.match(GERMAN)?.length ?? 0) - (text.match(ENGLISH)?.length ?? 0);
    // Only German ends it early: a German sheet may well have an English line, and the English model cannot spell umlauts.
    if (legibility >= SETTLED.legibility && germanLead >= SETTLED.germanLead) break;
  }
  return { legibility, language: germanLead > 0 ? 'deu' : 'eng' };
}
