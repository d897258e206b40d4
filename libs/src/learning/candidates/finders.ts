import type { Field } from '@artifusion/schemas/domain/domain';
import type { Example } from '../example';
import { editDistance } from '../fuzzy';
import { oncePer } from '../once-per';
import type { Tokens } from '../tokens';
import type { Candidate, Finder } from './candidate';
import { lineCandidates } from './line-candidates';
import { nameCandidates } from './name-candidates';
import { nameKeyOf } from './name-words';
import { sameKey } from './typed';
import { typedCandidates } from './typed-candidates';

const FINDERS = {
  decimal: typedCandidates('decimal'),
  date: typedCandidates('date'),
  duration: typedCandidates('duration'),
  id: typedCandidates('id'),
  names: nameCandidates,
  lines: lineCandidates,
} satisfies Record<string, Finder>;

export type FinderName = keyof typeof FINDERS;

/** The finders that can serve a type, the cheapest first. */
function findersFor(type: Field['type']): FinderName[] {
  if (type === 'id') return ['id', 'lines'];
  return type === 'decimal' || type === 'date' || type === 'duration' ? [type] : ['names', 'id', 'lines'];
}

const isTextual = (finder: FinderName): finder is 'names' | 'lines' => finder === 'names' || finder === 'lines';

export const keyOf = (finder: FinderName, value: string): string =>
  isTextual(finder) ? nameKeyOf(value) : sameKey(finder, value);

export const candidatesOf = (document: Tokens, finder: FinderName, locale: string): Candidate[] =>
  oncePer(document, `${finder} ${locale}`, () => FINDERS[finder](document, locale));

/** A label may differ from the print by a typing slip or a misreading in this share of its characters. */
export const LABEL_SLACK = 0.25;

/** The candidates that print a label, or else those that come closest to it. */
export function printing(document: Tokens, finder: FinderName, locale: string, label: string): Candidate[] {
  return oncePer(document, `${finder} ${locale} ${label}`, () => {
    const candidates = candidatesOf(document, finder, locale);
    const key = keyOf(finder, label);
    let closest = candidates.filter((candidate) => candidate.key === key);
    if (closest.length > 0 || !isTextual(finder)) return closest;
    let least = Math.floor(LABEL_SLACK * key.length);
    for (const candidate of candidates) {
      const distance = editDistance(candidate.key, key, least);
      if (distance < least) [least, closest] = [distance, []];
      if (distance === least) closest.push(candidate);
    }
    return closest;
  });
}

/** Finders are compared on this many of the newest examples. */
const EXAMPLES_TRIED = 40;
/** A dearer finder is not tried where a cheaper one finds this share of the labels. */
const ENOUGH = 0.9;

/** The finder whose candidates hold most of the labels, if any does hold one. */
export function finderFor(examples: Example[], field: Field, locale: string): FinderName | undefined {
  const tried = examples.filter(({ labels }) => labels.length > 0).slice(-EXAMPLES_TRIED);
  let best: { finder?: FinderName; share: number } = { share: 0 };
  for (const finder of findersFor(field.type)) {
    const credits = tried.flatMap(({ document, labels }) =>
      labels.map((label) => {
        const [closest] = printing(document, finder, locale, label);
        return closest ? (closest.key === keyOf(finder, label) ? 1 : 0.5) : 0;
      }),
    );
    const share = credits.reduce<number>((sum, credit) => sum + credit, 0) / credits.length;
    if (share > best.share) best = { finder, share };
    if (share >= ENOUGH) break;
  }
  return best.finder;
}
