import { isList, type Column, type Field } from '../domain/domain';
import { itemsOf, type Row, type Value } from './value';

export function isIsoDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === text;
}

function scalarFault({ type, values }: Pick<Column, 'type' | 'values'>, text: string): string | undefined {
  if (type === 'decimal' && !/^-?\d+(\.\d+)?$/.test(text)) return `"${text}" is not decimal text such as "12.50"`;
  if (type === 'date' && !isIsoDate(text)) return `"${text}" is not an ISO date`;
  if (type === 'duration' && !/^\d+(\.\d+)? (year|month|week|day|hour)s?$/.test(text))
    return `"${text}" is not a duration such as "3 years"`;
  if (type === 'enum' && !values.includes(text)) return `"${text}" is not one of ${values.join(', ')}`;
  return text.trim() ? undefined : 'a text is empty, where null is meant';
}

function itemFault({ type, values, columns }: Field, item: string | Row): string | undefined {
  if (type !== 'rows') return typeof item === 'string' ? scalarFault({ type, values }, item) : 'expected a text';
  if (typeof item === 'string') return 'expected a row';
  return Object.entries(item)
    .map(([name, cell]) => {
      const column = columns.find((each) => each.name === name);
      return column ? cell !== null && scalarFault(column, cell) : `there is no column "${name}"`;
    })
    .find((fault) => typeof fault === 'string');
}

/** What is wrong with the form of a value for this field, if anything. */
export function valueFault(field: Field, value: Value): string | undefined {
  if (value !== null && Array.isArray(value) !== isList(field))
    return `expected ${isList(field) ? 'a list' : 'one value'}`;
  return itemsOf(value)
    .map((item) => itemFault(field, item))
    .find(Boolean);
}
