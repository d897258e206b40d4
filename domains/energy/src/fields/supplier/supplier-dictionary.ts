import { defineExtractor } from '@artifusion/libs/component/component';
import { perInput } from '@artifusion/libs/component/per-input';
import { evidenceOf, textOf, wordsOf } from '@artifusion/libs/geometry/words';
import type { LookupEntry } from '@artifusion/schemas/domain/domain';
import type { Page } from '@artifusion/schemas/types.generated';
import { canonicalScalar } from '@artifusion/schemas/values/compare';
import { matchLookup } from '@artifusion/schemas/values/lookup';
import { plainOf } from '../../text/fold';
import { elect, type Vote } from '../ballot';
import { NO_SELLER } from './company-words';
import { KNOWN_SUPPLIERS } from './known-suppliers';

/** An alias may be an ordinary word or another company's short form. The full name rarely is. */
const POINTS = { name: 6, alias: 3, convincing: 6 };

interface Spelling {
  entry: LookupEntry;
  printed: string;
}

/** Every start of a spelling, so that the search leaves a word as soon as nothing can come of it. */
const beginningsOf = perInput((entries: LookupEntry[]): Set<string> => {
  const beginnings = new Set<string>();
  for (const spelling of entries.flatMap(({ name, aliases }) => [name, ...aliases])) {
    const key = canonicalScalar('text', spelling);
    for (let length = 1; length <= key.length; length++) beginnings.add(key.slice(0, length));
  }
  return beginnings;
});

function votesOn(page: Page, entries: LookupEntry[]): Vote[] {
  const beginnings = beginningsOf(entries);
  const words = wordsOf(page).filter((word) => !word.raised);
  const keys = words.map(({ text }) => canonicalScalar('text', text));
  const votes: Vote[] = [];
  for (let start = 0; start < words.length; start++) {
    let longest: (Spelling & { end: number }) | undefined;
    for (let end = start + 1, key = keys[start]!; beginnings.has(key) && end <= words.length; key += keys[end++]) {
      const entry = keys[end - 1] ? matchLookup(entries, textOf(words.slice(start, end))) : undefined;
      if (entry) longest = { entry, end, printed: key };
    }
    if (!longest) continue;
    const { entry, printed, end } = longest;
    const named = words.slice(start, end);
    start = end - 1;
    // "Beispiel Netz GmbH" is not the supplier "Beispiel".
    const value = [entry.name, ...entry.aliases].find((spelling) => canonicalScalar('text', spelling) === printed)!;
    if (value !== entry.name && NO_SELLER.test(plainOf(words[end]?.text ?? ''))) continue;
    const score = value === entry.name ? POINTS.name : POINTS.alias;
    votes.push({ value, key: entry.id, score, evidence: () => evidenceOf(page.number, named) });
  }
  return votes;
}

/** Finds the suppliers of the field's base data, or else well-known ones. It has no opinion on any other. */
export const supplierDictionary = defineExtractor({
  name: 'supplier-dictionary',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  fields: ['supplierName'],
  cost: 0.4,
  quality: 0.1,
  run: ({ pages }, { field }) =>
    elect(
      pages.flatMap((page) => votesOn(page, field.lookup ?? KNOWN_SUPPLIERS)),
      POINTS.convincing,
    ),
});
