import { perInput } from '../component/per-input';
import { grouped } from '../lists/lists';
import type { Candidate } from './candidates/candidate';
import { keyOf, type FinderName } from './candidates/finders';
import { endFeatures, startFeatures } from './candidates/line-candidates';
import { bucketOf, featuresOf, kindsOf, pair, slotOf } from './feature';
import { editDistance } from './fuzzy';
import { locate, missingTrigrams, squeeze } from './squeezed';
import { oncePer } from './once-per';
import { doubtOf, isScanned, printed, type Span, type Tokens } from './tokens';

/** The texts that gold has for a field, as last spelled, and in how many documents. */
export type KnownValues = [value: string, documents: number][];

const KIND = kindsOf('known', 'recalled');

/** A scan may misread this share of a known value's characters and still be recognised. */
const MOST_MISREAD = 0.3;
/** Shorter texts turn up by chance. */
const SHORTEST_RECALLED = 6;

export const knownValuesOf = (labels: string[]): KnownValues =>
  grouped(labels, squeeze).map((same) => [same.at(-1)!, same.length]);

interface Entry {
  value: string;
  squeezed: string;
  documents: number;
}

/** Known values, indexed so that asking about one document does not cost a pass over all of gold. */
export interface Known {
  entries: Entry[];
  bySqueezed: Map<string, Entry>;
  byKey(finder: FinderName): Map<string, Entry[]>;
  /** In how many documents an entry counts as seen. */
  timesOf(entry: Entry): number;
}

export const indexed = perInput((values: KnownValues): Known => {
  const entries = values.map(([value, documents]) => ({ value, squeezed: squeeze(value), documents }));
  const keyed: Partial<Record<FinderName, Map<string, Entry[]>>> = {};
  return {
    entries,
    bySqueezed: new Map(entries.map((entry) => [entry.squeezed, entry])),
    byKey: (finder) => (keyed[finder] ??= Map.groupBy(entries, ({ value }) => keyOf(finder, value))),
    timesOf: ({ documents }) => documents,
  };
});

/** What the other documents know: a training example must not recognise its own label. */
export function withoutOwn(known: Known, labels: string[]): Known {
  const own = labels.map(squeeze);
  return { ...known, timesOf: ({ squeezed, documents }) => documents - +own.includes(squeezed) };
}

const SEEN_BEFORE = [1, 2, 3, 4].map((times) => Int32Array.of(slotOf(KIND.known, 0), slotOf(KIND.known, times)));

const WRONG_STEPS = 20 * MOST_MISREAD;

/** A known value that is misread in many places loses to what was read, until scans in gold show otherwise. */
export const RECALL_PRIOR: [slot: number, weight: number][] = [
  [slotOf(KIND.recalled, 0), -WRONG_STEPS / 2],
  ...Array.from({ length: WRONG_STEPS + 1 }, (_, step): [number, number] => [
    slotOf(KIND.recalled, pair(7, step)),
    0.5,
  ]),
];

/** Below this doubt, OCR may take a letter for another, but neither drops nor adds one. */
const CLEAR = 0.15;

const isOtherText = (document: Tokens, span: Span, value: string): boolean =>
  doubtOf(document, span) < CLEAR && squeeze(printed(document, span)).length !== squeeze(value).length;

/** The search for a misread value is dear, so only this many are searched for: those of which the scan prints most. */
const MOST_SEARCHED = 150;

function worthSearching(document: Tokens, { entries, timesOf }: Known): Entry[] {
  const long = entries.filter((entry) => entry.squeezed.length >= SHORTEST_RECALLED && timesOf(entry) > 0);
  if (long.length <= MOST_SEARCHED) return long;
  return long
    .map((entry) => ({ entry, missing: missingTrigrams(document, entry.squeezed) / entry.squeezed.length }))
    .sort((a, b) => a.missing - b.missing)
    .slice(0, MOST_SEARCHED)
    .map(({ entry }) => entry);
}

/** Known values that a scan prints with errors, spelled as in gold. */
function recalled(document: Tokens, finder: FinderName, known: Known): Candidate[] {
  const matches = worthSearching(document, known).flatMap((entry) => {
    const { value, squeezed } = entry;
    const found = oncePer(document, `recalled ${value}`, () => locate(document, value, MOST_MISREAD));
    return found ? [{ ...found, value, documents: known.timesOf(entry), length: squeezed.length }] : [];
  });
  // An error counts against a match for more than a right character counts for it, and a value four times as frequent makes up for one.
  const merit = ({ length, edits, documents }: (typeof matches)[number]): number =>
    length - 3 * edits + 1.5 * Math.log2(documents);
  return matches
    .filter(({ from, to, value }) => !isOtherText(document, { from, to }, value))
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, 4)
    .map(({ from, to, value, edits, length, documents }, rank) => {
      const [first, last] = [document.tokens[from]!, document.tokens[to - 1]!];
      const sure = doubtOf(document, { from, to }) < 0.2;
      const wrong = Math.ceil((20 * edits) / length);
      const own = [
        0,
        pair(1, wrong),
        pair(2, bucketOf(edits)),
        pair(3, rank),
        pair(4, Math.min(documents, 3)),
        pair(5 + +sure, Math.min(edits, 2)),
      ];
      for (let step = wrong; step <= WRONG_STEPS; step++) own.push(pair(7, step));
      const features = [
        featuresOf(own.map((feature) => slotOf(KIND.recalled, feature))),
        startFeatures(document, { at: from, reason: from === first.line.from ? 0 : 9 }),
        endFeatures(document, { at: to, reason: to === last.line.to ? 0 : 9 }),
      ];
      return { from, to, value, key: keyOf(finder, value), features, recalled: true };
    });
}

/** The candidates, marked where gold knows their value, and on a scan with the known values that it nearly prints. */
export function withKnown(document: Tokens, finder: FinderName, candidates: Candidate[], known: Known): Candidate[] {
  const byKey = known.byKey(finder);
  const marked = candidates.map((candidate) => {
    const seen = byKey.get(candidate.key)?.map(known.timesOf).findLast(Boolean);
    const times = Math.min(seen ?? 0, SEEN_BEFORE.length);
    return times > 0 ? { ...candidate, features: [...candidate.features, SEEN_BEFORE[times - 1]!] } : candidate;
  });
  return isScanned(document) ? [...marked, ...recalled(document, finder, known)] : marked;
}

/** Two texts that differ in under this share of their characters are one text, misread. */
const SAME_TEXT = 0.08;

/** The known value that a text is, or on a scan all but is. Otherwise the text. */
export function snapped(text: string, { entries, bySqueezed, timesOf }: Known, doubt: number): string {
  const read = squeeze(text);
  const same = bySqueezed.get(read);
  if (same && timesOf(same) > 0) return same.value;
  const mostEdits = doubt > 0 ? Math.round(SAME_TEXT * read.length) : 0;
  if (mostEdits === 0) return text;
  let best = { value: text, edits: mostEdits + 1 };
  for (const entry of entries) {
    if ((doubt < CLEAR && entry.squeezed.length !== read.length) || timesOf(entry) === 0) continue;
    const edits = editDistance(read, entry.squeezed, best.edits - 1);
    if (edits < best.edits) best = { value: entry.value, edits };
  }
  return best.value;
}
