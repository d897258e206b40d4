import type { Collection } from './store';

/** A record's text in each index that holds it. */
export function indexTextsOf<Value>({ indexes }: Collection<Value, string>, value: Value): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const [name, textOf] of Object.entries(indexes)) {
    const text = textOf(value);
    if (text !== null) texts[name] = text;
  }
  return texts;
}

/** Above every text with this prefix: the last code point is no character, and sorts last in UTF-8. */
export const endOfPrefix = (prefix: string): string => `${prefix}\u{10FFFF}`;

const inByteOrder = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** A range as one lower and one exclusive upper bound, so that a database walks only that part of an index. */
export function boundsOf({ prefix = '', after, before }: { prefix?: string; after?: string; before?: string }): {
  from: string;
  inclusive: boolean;
  to: string;
} {
  const inclusive = after === undefined || inByteOrder(after, prefix) < 0;
  const end = endOfPrefix(prefix);
  const to = before !== undefined && inByteOrder(before, end) < 0 ? before : end;
  return { from: inclusive ? prefix : after, inclusive, to };
}
