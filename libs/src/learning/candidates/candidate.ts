import type { Option } from '../linear-model';
import type { Span, Tokens } from '../tokens';

/** One place where a value is printed. */
export interface Mention extends Span {
  value: string;
  /** Over 0 where the value is not what was read but what OCR may have misread, with a number for each kind of guess. */
  guess?: number;
}

/** A mention as a model sees it. Candidates with the same `key` stand for the same value. */
export interface Candidate extends Mention {
  key: string;
  features: Option;
  /** Its value is spelled as in gold, not as printed. */
  recalled?: boolean;
}

export type Finder = (document: Tokens, locale: string) => Candidate[];

/** What a value is shows where it is first and last printed. */
export const firstAndLast = <Item>(items: Item[], first: number, last: number): Item[] =>
  items.length <= first + last ? items : [...items.slice(0, first), ...items.slice(-last)];
