import { isList, type Field } from '../domain/domain';
import type { Information } from '../types.generated';

/** Decimals are text such as "33.919", dates are ISO, durations read like "3 years". */
export type Value = Information['value'];
export type Row = Record<string, string | null>;

export const isEmpty = (value: Value): boolean => value === null || value.length === 0;

export const emptyValueOf = (field: Field): Value => (isList(field) ? [] : null);

export const itemsOf = (value: Value): (string | Row)[] =>
  value === null ? [] : typeof value === 'string' ? [value] : value;
