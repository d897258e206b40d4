import { perInput } from '../component/per-input';
import { nearestIn } from './fuzzy';
import { MARK, type Span, type Tokens } from './tokens';

/** Letters and digits alone, in upper case: what stays the same however a text was spaced and punctuated. */
export const squeeze = (text: string): string => text.toUpperCase().replace(/[^\p{L}\p{N}]+/gu, '');

const trigramsOf = (text: string): string[] =>
  Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3));

const squeezedOf = perInput(({ text, tokens }: Tokens) => {
  const parts: string[] = [];
  const tokenAt: number[] = [];
  tokens.forEach((token, index) => {
    const part = token.kind === MARK ? '' : squeeze(text.slice(token.start, token.end));
    parts.push(part);
    for (let count = 0; count < part.length; count++) tokenAt.push(index);
  });
  return { text: parts.join(''), tokenAt };
});

const trigramsIn = perInput((squeezed: { text: string }) => new Set(trigramsOf(squeezed.text)));

/** An inexact search costs the product of both lengths, so past this it gives way to an exact one. */
const MOST_COMPARISONS = 20_000_000;

/** Where a document prints a text, with at most `share` of its characters wrong. */
export function locate(document: Tokens, text: string, share: number): (Span & { edits: number }) | null {
  const squeezed = squeezedOf(document);
  const pattern = squeeze(text);
  if (pattern === '') return null;
  let limit = pattern.length * squeezed.text.length > MOST_COMPARISONS ? 0 : Math.floor(share * pattern.length);
  if (limit > 0) {
    // An edit spoils at most three trigrams.
    const present = trigramsIn(squeezed);
    if (trigramsOf(pattern).filter((trigram) => !present.has(trigram)).length > 3 * limit) limit = 0;
  }
  const found = nearestIn(squeezed.text, pattern, limit);
  return (
    found && { from: squeezed.tokenAt[found.start]!, to: squeezed.tokenAt[found.end - 1]! + 1, edits: found.edits }
  );
}
