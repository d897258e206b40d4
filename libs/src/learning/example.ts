import type { TextDocument } from '@artifusion/schemas/types.generated';
import { itemsOf, type Value } from '@artifusion/schemas/values/value';
import { tokensOf, type Tokens } from './tokens';

/** A gold document with a field's label: no texts where the document does not have the field. */
export interface Example {
  document: Tokens;
  labels: string[];
}

export const textsOf = (value: Value): string[] => itemsOf(value).filter((item) => typeof item === 'string');

/** A document without words can teach nothing. */
export const examplesOf = (gold: { input: TextDocument; value: Value }[]): Example[] =>
  gold
    .map(({ input, value }) => ({ document: tokensOf(input), labels: textsOf(value) }))
    .filter(({ document }) => document.tokens.length > 0);
