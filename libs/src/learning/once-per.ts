import { perInput } from '../component/per-input';
import type { Tokens } from './tokens';

const found = perInput((_document: Tokens) => new Map<string, unknown>());

/** Computes once for a document, however many fields, folds and extractors ask. */
export function oncePer<Result>(document: Tokens, name: string, compute: () => Result): Result {
  return found(document).getOrInsertComputed(name, compute) as Result;
}
