import type { LookupEntry } from '../domain/domain';
import { canonicalScalar } from './compare';

/** Null marks a spelling that several records share. */
type Index = Map<string, LookupEntry | null>;

const indexes = new WeakMap<LookupEntry[], Index>();

function indexOf(entries: LookupEntry[]): Index {
  const index: Index = new Map();
  for (const entry of entries) {
    for (const spelling of [entry.name, ...entry.aliases]) {
      const key = canonicalScalar('text', spelling);
      index.set(key, index.has(key) && index.get(key) !== entry ? null : entry);
    }
  }
  indexes.set(entries, index);
  return index;
}

/** The one record whose name or alias is this text. A near miss is no match: a wrong id costs more than a review. */
export function matchLookup(entries: LookupEntry[], text: string): LookupEntry | undefined {
  return (indexes.get(entries) ?? indexOf(entries)).get(canonicalScalar('text', text)) ?? undefined;
}
