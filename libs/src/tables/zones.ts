import type { Box } from '@artifusion/schemas/types.generated';
import { boundsOf, centreX, centreY, widthOf } from '../geometry/box';
import { gather, runsOf, shareOf } from '../lists/lists';
import { levelsOf, type Phrase } from './phrases';
import { isValue } from './row-kinds';
import type { Ruling } from './rulings';
import { startsInLowerCase } from './wording';

/** Running text has at least this many lines of this many words. */
const PROSE = { lines: 3, words: 4 };
/** The lines of a paragraph, but for its last, differ by less than this share of their length. */
const RAGGED = 0.3;
/** Pages have few columns, so this bounds the work and loses nothing. */
const MOST_WALLS = 12;

/** The empty channel beside a column of running text. */
interface Wall {
  x: number;
  y0: number;
  y1: number;
}

/** Parts the phrases of a page, sorted from the top, so that no part has running text beside anything else. */
export function zonesOf(phrases: Phrase[], across: readonly Ruling[]): Phrase[][] {
  const zones: Phrase[][] = [];
  const pending = [phrases];
  let walls = 0;
  for (let zone = pending.pop(); zone; zone = pending.pop()) {
    const wall = walls < MOST_WALLS ? wallIn(zone, across) : undefined;
    if (!wall) {
      zones.push(zone);
      continue;
    }
    walls++;
    const parts: Phrase[][] = [[], [], [], []];
    for (const phrase of zone) {
      const y = centreY(phrase);
      parts[y < wall.y0 ? 3 : y > wall.y1 ? 0 : centreX(phrase) < wall.x ? 2 : 1]!.push(phrase);
    }
    pending.push(...parts);
  }
  return zones;
}

interface Beside {
  phrase: Phrase;
  left: Phrase | undefined;
  right: Phrase | undefined;
}

/** Paragraphs, as runs of full lines that start at one edge and break in mid-sentence. */
function proseIn(phrases: readonly Phrase[]): Beside[][] {
  const long = gather(levelsOf(phrases), (level) =>
    level.flatMap((phrase, index) =>
      phrase.words.length >= PROSE.words ? [{ phrase, left: level[index - 1], right: level[index + 1] }] : [],
    ),
  ).sort((a, b) => a.phrase.x0 - b.phrase.x0);
  const flush = runsOf(long, (run, { phrase }) => phrase.x0 - run[0]!.phrase.x0 < phrase.size / 2);
  const blocks = gather(flush, (lines) =>
    runsOf(
      lines.sort((a, b) => a.phrase.y0 - b.phrase.y0),
      (run, { phrase }) =>
        phrase.y0 - run[run.length - 1]!.phrase.y1 < 0.8 * phrase.size &&
        Math.abs(phrase.x1 - run[0]!.phrase.x1) < RAGGED * widthOf(phrase),
    ),
  );
  return blocks.filter((block) => {
    if (block.length < PROSE.lines) return false;

    const flowing = shareOf(block, ({ phrase }) => startsInLowerCase(phrase.text));
    return flowing > 0.2 && shareOf(block, ({ right }) => right !== undefined && isValue(right)) < 0.3;
  });
}

function wallIn(phrases: readonly Phrase[], across: readonly Ruling[]): Wall | undefined {
  const blocks = proseIn(phrases).map((block) => ({ block, box: boundsOf(block.map(({ phrase }) => phrase)) }));
  if (blocks.length === 0) return undefined;
  const all = boundsOf(phrases);
  const boxes = blocks.map(({ box }) => box);
  for (const { block, box } of blocks.slice(0, 4 * MOST_WALLS)) {
    // Narrow text is a cell's, and text with little beside it has only bullets or margin notes there.
    const margin = 0.25 * widthOf(all);
    if (widthOf(box) < margin) continue;
    const gap = block[0]!.phrase.size / 2;
    const sides = [
      box.x1 < all.x1 - margin ? box.x1 + gap : undefined,
      box.x0 > all.x0 + 1.4 * margin ? box.x0 - gap : undefined,
    ];
    for (const x of sides) {
      const wall = x === undefined ? undefined : wallAt(x, box, phrases, across, boxes);
      if (wall) return wall;
    }
  }
  return undefined;
}

/** Follows a channel up and down from a paragraph, as far as it stays empty and has running text beside it. */
function wallAt(
  x: number,
  beside: Box,
  phrases: readonly Phrase[],
  across: readonly Ruling[],
  prose: readonly Box[],
): Wall | undefined {
  let [top, bottom] = [-Infinity, Infinity];
  const blockAt = (y: number): void => {
    if (y < centreY(beside)) top = Math.max(top, y);
    else bottom = Math.min(bottom, y);
  };
  for (const phrase of phrases) if (phrase.x0 < x && x < phrase.x1) blockAt(centreY(phrase));
  for (const { at, from, to } of across) if (from < beside.x1 && to > beside.x0 && from < x && x < to) blockAt(at);
  if (top > beside.y0 || bottom < beside.y1) return undefined;
  const { y0, y1 } = boundsOf(prose.filter((box) => box.y0 >= top && box.y1 <= bottom));
  const isOpposite = (phrase: Phrase): boolean => phrase.x0 >= x !== beside.x0 >= x;
  const opposite = phrases.filter((phrase) => isOpposite(phrase) && centreY(phrase) > y0 && centreY(phrase) < y1);
  if (opposite.length < PROSE.lines) return undefined;
  // What stands opposite may go on past the text.
  const reach = boundsOf(opposite);
  const free = (y: number): boolean => y > top && y < bottom;
  const extent = { x, y0: Math.min(y0, reach.y0), y1: Math.max(y1, reach.y1) };
  for (const phrase of phrases)
    if (free(centreY(phrase)) && phrase.y1 > extent.y1 && phrase.y0 < extent.y1 + phrase.size) extent.y1 = phrase.y1;
  for (const phrase of phrases.toReversed())
    if (free(centreY(phrase)) && phrase.y0 < extent.y0 && phrase.y1 > extent.y0 - phrase.size) extent.y0 = phrase.y0;
  return extent;
}
