import type { Field, ScalarType } from '../domain/domain';
import type { Label } from '../types.generated';
import { itemsOf, type Row, type Value } from './value';

/** Equal for values that mean the same: numbers without idle zeros, texts without case, spaces and punctuation. */
export function canonicalScalar(type: ScalarType, text: string): string {
  if (type === 'decimal') {
    const trimmed = text.includes('.') ? text.replace(/\.?0{0,30}$/, '') : text;
    return trimmed.replace(/^(-?)0+(?=\d)/, '$1').replace(/^-0$/, '0');
  }
  const upper = text.normalize('NFKC').toUpperCase();
  if (type !== 'text') return upper.replace(/\s/g, '');
  // A point between digits stays, so that "1.5" is not "15".
  return upper.replace(/(?<=\d)\.(?=\d)/g, 'p').replace(/[^\p{L}\p{N}]/gu, '');
}

function canonicalItems(field: Field, value: Value, columns = field.columns): string[] {
  const canonical = (item: string | Row): string => {
    if (typeof item === 'string') return canonicalScalar(field.type === 'rows' ? 'text' : field.type, item);
    return JSON.stringify(
      columns.map(({ name, type }) => (item[name] == null ? null : canonicalScalar(type, item[name]))),
    );
  };
  return itemsOf(value).map(canonical).sort();
}

/** Equal for equal values. The order of a list does not count, and an empty list is the same as null. */
export const canonicalValue = (field: Field, value: Value): string => canonicalItems(field, value).join('\n');

export const sameValue = (field: Field, a: Value, b: Value): boolean =>
  itemsOf(a).length === itemsOf(b).length && canonicalValue(field, a) === canonicalValue(field, b);

/** The columns that every row of a label fills in or sets to null. */
export function labelledColumns(field: Field, value: Value): Field['columns'] {
  return field.columns.filter(({ name }) => itemsOf(value).every((row) => typeof row !== 'string' && name in row));
}

/** Whether a value is right by the label or one of its alternatives. Columns that are not labelled do not count. */
export function matchesLabel(field: Field, label: Label, value: Value): boolean {
  return [label.value, ...label.alternatives].some((right) =>
    sameValue(field.type === 'rows' ? { ...field, columns: labelledColumns(field, right) } : field, right, value),
  );
}
