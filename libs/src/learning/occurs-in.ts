import type { Field, ScalarType } from '@artifusion/schemas/domain/domain';
import type { TextDocument } from '@artifusion/schemas/types.generated';
import { itemsOf, type Value } from '@artifusion/schemas/values/value';
import { LABEL_SLACK } from './candidates/finders';
import { mentionsOf, sameKey } from './candidates/typed';
import { locate, squeeze } from './squeezed';
import { printed, tokensOf, type Tokens } from './tokens';

function isPrinted(document: Tokens, type: ScalarType, text: string, locale: string): boolean {
  if (type === 'enum') return true;
  if (type === 'text') return locate(document, text, LABEL_SLACK) !== null;
  const key = sameKey(type, text);
  if (mentionsOf(document, type, locale).some(({ value }) => sameKey(type, value) === key)) return true;
  if (type !== 'id') return false;
  // An id may be printed with spaces or without a digit, but part of a longer one is not it.
  const span = locate(document, text, 0);
  return span !== null && squeeze(printed(document, span)) === squeeze(text);
}

/**
 * Whether a label is printed in the document at all. Texts may differ slightly. What need not be printed counts as
 * printed: an empty value, an enum's value, and the other columns of a row that has one printed value.
 */
export function occursIn(input: TextDocument, field: Field, value: Value, locale: string): boolean {
  const document = tokensOf(input);
  return itemsOf(value).every((item) => {
    if (typeof item === 'string') return field.type !== 'rows' && isPrinted(document, field.type, item, locale);
    const columns = field.columns.filter(({ name, type }) => type !== 'enum' && item[name] != null);
    return columns.length === 0 || columns.some(({ name, type }) => isPrinted(document, type, item[name]!, locale));
  });
}
