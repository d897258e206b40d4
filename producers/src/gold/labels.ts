import { isList, type Column, type Domain, type Field } from '@artifusion/schemas/domain/domain';
import { invalidAt } from '@artifusion/schemas/errors';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { parseScalar } from '@artifusion/schemas/values/parse-scalar';
import { emptyValueOf, type Row, type Value } from '@artifusion/schemas/values/value';

export type Labels = Pick<GoldDocument, 'fields' | 'features'>;

/** The locales in which a file writes its numbers and its dates. */
export interface Spelling {
  decimal: string;
  date: string;
  /** JSON, like results, has a point as its decimal mark. Only an amount with a comma is written as the locale does. */
  isJson?: boolean;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function scalarOf(where: string, column: Pick<Column, 'type' | 'values'>, given: unknown, spelling: Spelling): string {
  if (typeof given === 'object')
    throw invalidAt(where, `expected one ${column.type}, not ${JSON.stringify(given).slice(0, 60)}`);
  if (typeof given === 'number' && Math.abs(given) > Number.MAX_SAFE_INTEGER)
    throw invalidAt(where, 'a JSON number this long loses digits: put it in quotes');
  const text = String(given);
  const decimal = typeof given === 'number' || (spelling.isJson && !text.includes(',')) ? 'en' : spelling.decimal;
  const parsed = parseScalar(text, column, column.type === 'decimal' ? decimal : spelling.date);
  if ('cause' in parsed) throw invalidAt(where, parsed.cause);
  return parsed.value;
}

function rowOf(where: string, { columns }: Field, given: unknown, spelling: Spelling): Row {
  if (!isObject(given)) throw invalidAt(where, 'expected an object with a value for each column');
  return Object.fromEntries(
    Object.entries(given).map(([name, cell]) => {
      const column = columns.find((each) => each.name === name);
      if (!column)
        throw invalidAt(
          where,
          `there is no column "${name}"; there are ${columns.map((each) => each.name).join(', ')}`,
        );
      return [name, cell === null ? null : scalarOf(`${where}, ${name}`, column, cell, spelling)];
    }),
  );
}

export function valueOf(field: Field, given: unknown, spelling: Spelling): Value {
  const { name, type, values } = field;
  if (given === null) return emptyValueOf(field);
  if (type === 'rows') return [given].flat().map((row, at) => rowOf(`${name}, row ${at + 1}`, field, row, spelling));
  if (isList(field)) return [given].flat().map((item) => scalarOf(name, { type, values }, item, spelling));
  return scalarOf(name, { type, values }, given, spelling);
}

function entriesOf(where: string, given: unknown, known: { name: string }[]): [string, unknown][] {
  if (given !== undefined && !isObject(given)) throw invalidAt(where, 'expected an object');
  const entries = Object.entries(given ?? {});
  const unknown = entries.find(([key]) => !known.some(({ name }) => name === key));
  if (unknown)
    throw invalidAt(
      where,
      `the domain has no "${unknown[0]}"; it has ${known.map(({ name }) => name).join(', ') || 'none'}`,
    );
  return entries.filter(([, value]) => value !== '' && value !== undefined);
}

/** Checks a gold line's `fields`, `features` and `alternatives` against a domain. */
export function parseLabels(
  domain: Domain,
  line: { fields?: unknown; features?: unknown; alternatives?: unknown },
  spelling: Spelling = { decimal: domain.locale, date: domain.locale, isJson: true },
): Labels {
  const alternatives = new Map(entriesOf('alternatives', line.alternatives, domain.fields));
  const fields = entriesOf('fields', line.fields, domain.fields).map(([name, given]) => {
    const field = domain.fields.find((each) => each.name === name)!;
    const others = alternatives.get(name) ?? [];
    if (!Array.isArray(others)) throw invalidAt(`alternatives.${name}`, 'expected a list of values');
    const label = {
      value: valueOf(field, given, spelling),
      alternatives: others.map((other) => valueOf(field, other, spelling)),
    };
    return [name, label] as const;
  });
  const features = entriesOf('features', line.features, domain.features).flatMap(([name, given]) => {
    if (given !== null && typeof given !== 'boolean')
      throw invalidAt(name, `expected true or false, not ${JSON.stringify(given)}`);
    return given === null ? [] : [[name, given] as const];
  });
  return { fields: Object.fromEntries(fields), features: Object.fromEntries(features) };
}
