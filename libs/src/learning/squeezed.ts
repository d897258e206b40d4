import { perInput } from '../component/per-input';
import { count } from '../lists/lists';
import { nearestIn } from './fuzzy';
import { MARK, type Span, type Tokens } from './tokens';

/** Letters and digits alone, in upper case: what stays the same however a text was spaced and punctuated. */
export const squeeze = (text: string): string => text.toUpperCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** Each as a small integer. Characters beyond Greek may collide, which only makes a search start in vain. */
function trigramsOf(text: string): number[] {
  const trigrams: number[] = [];
  for (let at = 2; at < text.length; at++)
    trigrams.push((text.charCodeAt(at - 2) << 20) ^ (text.charCodeAt(at - 1) << 10) ^ text.charCodeAt(at));
  return trigrams;
}

const squeezedOf = perInput(({ text, tokens }: Tokens) => {
  const parts: string[] = [];
  const tokenAt: number[] = [];
  tokens.forEach((token, index) => {
    const part = token.kind === MARK ? '' : squeeze(text.slice(token.start, token.end));
    parts.push(part);
    for (let at = 0; at < part.length; at++) tokenAt.push(index);
  });
  return { text: parts.join(''), tokenAt };
});

const trigramsIn = perInput((document: Tokens) => new Set(trigramsOf(squeezedOf(document).text)));

/** How many runs of three characters of a squeezed text the document does not print. */
export function missingTrigrams(document: Tokens, squeezed: string): number {
  const present = trigramsIn(document);
  return count(trigramsOf(squeezed), (trigram) => !present.has(trigram));
}

/** An inexact search costs the product of both lengths, so past this it gives way to an exact one. */
const MOST_COMPARISONS = 20_000_000;

/** Where a document prints a text, with at most `share` of its characters wrong. */
export function locate(document: Tokens, text: string, share: number): (Span & { edits: number }) | null {
  const squeezed = squeezedOf(document);
  const pattern = squeeze(text);
  if (pattern === '') return null;
  let limit = pattern.length * squeezed.text.length > MOST_COMPARISONS ? 0 : Math.floor(share * pattern.length);
  // An edit spoils at most three trigrams.
  if (limit > 0 && missingTrigrams(document, pattern) > 3 * limit) limit = 0;
  const found = nearestIn(squeezed.text, pattern, limit);
  return (
    found && { from: squeezed.tokenAt[found.start]!, to: squeezed.tokenAt[found.end - 1]! + 1, edits: found.edits }
  );
}
