import type { Field } from '@artifusion/schemas/domain/domain';
import type { Information } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { gather } from '../lists/lists';
import { sigmoid } from '../statistics/logistic';
import { layoutSimilarity, layoutSketchOf } from '../text/layout-sketch';
import type { Candidate } from './candidates/candidate';
import { candidatesOf, finderFor, printing, type FinderName } from './candidates/finders';
import type { Example } from './example';
import { informationOf } from './information';
import { indexed, knownValuesOf, snapped } from './known-values';
import { oncePer } from './once-per';
import { doubtOf, type Tokens } from './tokens';

/** A feature's slot, and how rare it was among the document's candidates, from 1 to 10. */
type Cue = [slot: number, weight: number];

/** Where one document of a layout had the field. */
interface Remembered {
  sketch: number[];
  finder: FinderName | null;
  /** For each text of the label, the surroundings of each place that printed it. */
  places: Cue[][][];
  /** The label's texts. Without a finder they were not printed as text: a name in a logo, or nothing at all. */
  texts: string[];
}

/** The newest first. */
export type LayoutMemory = Remembered[];

/** Documents of one template are at least this similar, and those of different ones seldom are. */
const SAME_LAYOUT = 0.4;
/** A newer example wins over a more similar one, unless that is closer by this much. */
const NEWER_WINS_BY = 0.2;
/** An example is forgotten once a newer one is this similar. */
const REPLACED_AT = 0.75;
const MOST_LAYOUTS = 300;
const MOST_PLACES = 3;
const OLDER_ASKED = 5;
/** Places that older documents confirm to this share of the best are kept with it. */
const NEARLY_AS_WELL = 0.85;
const MOST_CUES = 48;
/** A place that shares less than this of the remembered surroundings is another place. */
const LEAST_LIKENESS = 0.3;

const weightOf = (cues: Cue[]): number => cues.reduce((sum, [, weight]) => sum + weight, 0);

const slotsOf = ({ features }: Candidate): number[] => gather(features, (part) => Array.from(part));

/** What tells these candidates from the others of their document. */
function cuesOf(chosen: Candidate[], all: Candidate[]): Cue[][] {
  const counts = new Map(chosen.flatMap(slotsOf).map((slot) => [slot, 0]));
  for (const part of new Set(gather(all, ({ features }) => features))) {
    for (const slot of part) if (counts.has(slot)) counts.set(slot, counts.get(slot)! + 1);
  }
  return chosen.map((candidate) =>
    [...new Set(slotsOf(candidate))]
      .map((slot): Cue => [slot, Math.ceil(10 / Math.sqrt(counts.get(slot)!))])
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_CUES),
  );
}

function remembered(example: Example, field: Field, locale: string): Remembered | null {
  const { document, labels } = example;
  const sketch = layoutSketchOf(document.pages);
  const finder = finderFor([example], field, locale);
  if (!finder)
    return labels.length === 0 || field.type === 'text' ? { sketch, finder: null, places: [], texts: labels } : null;
  const all = candidatesOf(document, finder, locale);
  const places = labels.map((label) =>
    cuesOf(printing(document, finder, locale, label).slice(0, 2 * MOST_PLACES), all),
  );
  return places.every((cues) => cues.length > 0)
    ? { sketch, finder, places, texts: field.type === 'text' ? labels : [] }
    : null;
}

const weightsAmong = perInput((cues: Cue[]) => new Map(cues));

/** How much of a place's cues another place has. */
function overlapOf(cues: Cue[], other: Cue[]): number {
  const slots = weightsAmong(other);
  return weightOf(cues.filter(([slot]) => slots.has(slot))) / weightOf(cues);
}

/** A value may stand in a second place by chance. Older documents of the layout tell, unless they had it elsewhere. */
function confirmed(places: Cue[][], older: Remembered[]): Cue[][] {
  if (places.length === 1 || older.length === 0) return places.slice(0, MOST_PLACES);
  const supports = places.map(
    (cues) =>
      older.reduce(
        (sum, entry) => sum + Math.max(0, ...entry.places.flat().map((other) => overlapOf(cues, other))),
        0,
      ) / older.length,
  );
  const best = Math.max(...supports);
  return places
    .filter((_, at) => best < LEAST_LIKENESS || supports[at]! >= NEARLY_AS_WELL * best)
    .slice(0, MOST_PLACES);
}

export function rememberLayouts(examples: Example[], field: Field, locale: string): LayoutMemory {
  // Finding a value's places is the dear part, and most examples are replaced by a newer one before it is needed.
  const entryOf = (example: Example): Remembered | null =>
    oncePer(example.document, `remembered ${JSON.stringify([field.type, locale, example.labels])}`, () =>
      remembered(example, field, locale),
    );
  const sketched = examples
    .toReversed()
    .map((example) => ({ example, sketch: layoutSketchOf(example.document.pages) }));
  const memory: LayoutMemory = [];
  for (const [age, { example, sketch }] of sketched.entries()) {
    if (memory.length === MOST_LAYOUTS) break;
    const isLike = (least: number) => (other: { sketch: number[] }) => layoutSimilarity(other.sketch, sketch) >= least;
    const entry = !memory.some(isLike(REPLACED_AT)) && entryOf(example);
    if (!entry) continue;
    const older: Remembered[] = [];
    const isAmbiguous = !field.many && entry.places.some((places) => places.length > 1);
    for (const other of isAmbiguous ? sketched.slice(age + 1, age + MOST_LAYOUTS).filter(isLike(SAME_LAYOUT)) : []) {
      const confirming = entryOf(other.example);
      if (confirming && older.push(confirming) === OLDER_ASKED) break;
    }
    memory.push({
      ...entry,
      places: field.many
        ? entry.places.map((places) => places.slice(0, 1))
        : entry.places.map((places) => confirmed(places, older)),
    });
  }
  return memory;
}

/** The value whose mentions are most like the remembered places, how like, and how far ahead of the next value. */
function likest(
  candidates: Candidate[],
  places: Cue[][],
): { candidate: Candidate; likeness: number; lead: number } | undefined {
  const byValue = new Map<string, { candidate: Candidate; top: number; shares: number[] }>();
  places.forEach((cues, place) => {
    const weights = weightsAmong(cues);
    const total = weightOf(cues);
    for (const candidate of candidates) {
      let shared = 0;
      for (const part of candidate.features)
        for (let at = 0; at < part.length; at++) shared += weights.get(part[at]!) ?? 0;
      const share = Math.min(shared / total, 1);
      const value = byValue.get(candidate.key) ?? { candidate, top: 0, shares: places.map(() => 0) };
      byValue.set(candidate.key, value);
      value.shares[place] = Math.max(value.shares[place]!, share);
      if (share > value.top) Object.assign(value, { candidate, top: share });
    }
  });
  // The first place counts most: later ones may have printed the same value by chance.
  const ranked = [...byValue.values()]
    .map(({ candidate, shares }) => ({
      candidate,
      likeness: shares.reduce((sum, share) => sum + share, shares[0]!) / (shares.length + 1),
    }))
    .sort((a, b) => b.likeness - a.likeness);
  return ranked[0] && { ...ranked[0], lead: ranked[0].likeness - (ranked[1]?.likeness ?? 0) };
}

/** Null for a layout that the memory does not know. */
export function recall(document: Tokens, memory: LayoutMemory, field: Field, locale: string): Information | null {
  const sketch = layoutSketchOf(document.pages);
  const similarities = memory.map((entry) => layoutSimilarity(entry.sketch, sketch));
  const least = Math.max(SAME_LAYOUT, Math.max(...similarities) - NEWER_WINS_BY);
  const at = similarities.findIndex((similarity) => similarity >= least);
  if (at < 0) return null;
  const { finder, places, texts } = memory[at]!;
  const familiarity = similarities[at]!;
  if (!finder) {
    const letterhead = document.lines[0]!;
    return informationOf(
      document,
      field,
      texts.map((value) => ({ from: letterhead.from, to: letterhead.to, value })),
      0.9 * familiarity,
    );
  }
  const read = candidatesOf(document, finder, locale).filter(({ guess }) => !guess);
  const found = places.flatMap((cues) => likest(read, cues) ?? []);
  if (found.length < places.length || found.some(({ likeness }) => likeness < LEAST_LIKENESS)) return null;
  const confidence = found.reduce(
    (product, { candidate, likeness, lead }) =>
      product *
      sigmoid(-2 + 3 * likeness + 8 * Math.min(lead, 0.3) + 2 * familiarity - 4 * doubtOf(document, candidate)),
    // A list may be longer than the remembered one.
    field.many ? 0.8 : 1,
  );
  return informationOf(
    document,
    field,
    found.map(({ candidate }) => ({
      ...candidate,
      value: snapped(candidate.value, indexed(knownValuesOf(texts)), doubtOf(document, candidate)),
    })),
    confidence,
  );
}
