import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import { invalidAt } from '@artifusion/schemas/errors';
import { valueFault } from '@artifusion/schemas/values/check-value';
import { emptyValueOf, isEmpty, itemsOf, type Row, type Value } from '@artifusion/schemas/values/value';

/** A row with every column, because one that is left out would read as "not labelled" in gold. */
function wholeRow({ name, columns }: Field, row: Row, index: number): Row {
  const missing = columns.find((column) => !column.optional && !row[column.name]);
  if (missing) throw invalidAt(`${name}, row ${index + 1}`, `${missing.name} needs a value`);
  return Object.fromEntries(columns.map((column) => [column.name, row[column.name] ?? null]));
}

function checkedValue(field: Field, value: Value): Value {
  const fault = valueFault(field, value) ?? (isEmpty(value) && !field.optional && 'this field needs a value');
  if (fault) throw invalidAt(field.name, fault);
  if (field.type !== 'rows') return value ?? emptyValueOf(field);
  return itemsOf(value).map((row, index) => wholeRow(field, row as Row, index));
}

/** The values as results hold them. Throws where one does not fit the domain. */
export function checkedValues(domain: Domain, values: Record<string, Value>): Map<Field, Value> {
  return new Map(
    Object.entries(values).map(([name, value]) => {
      const field = domain.fields.find((each) => each.name === name);
      if (!field) throw invalidAt(domain.name, `there is no field ${JSON.stringify(name)}`);
      return [field, checkedValue(field, value)];
    }),
  );
}

export function checkFeatures(domain: Domain, features: Record<string, boolean>): void {
  const unknown = Object.keys(features).find((key) => !domain.features.some(({ name }) => name === key));
  if (unknown !== undefined) throw invalidAt(domain.name, `there is no feature ${JSON.stringify(unknown)}`);
}
