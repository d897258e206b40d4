import { dirname, resolve } from 'node:path';
import { parseSheet } from '../files/sheet';
import { fileError, readTextFile } from '../files/text-file';
import { parseYaml } from '../files/yaml-file';
import { digestOf } from '../hash';
import { parseScalar } from '../values/parse-scalar';
import type { Domain, Field, LookupEntry } from './domain';
import { DOMAIN_FILE } from './domain-file';

/** Base data is CSV with the columns id, name and, optionally, aliases separated by "|". */
export function parseLookup(text: string, file: string): LookupEntry[] {
  const { header, names, rows } = parseSheet(text, file, 'id');
  if (!names.includes('name')) throw fileError(file, header.line, 'there is no column "name"');
  if (!rows.length) throw fileError(file, header.line, 'there are no records below the header');
  const ids = new Set<string>();
  return rows.map(({ line, cells }) => {
    const [id = '', name = '', aliases = ''] = ['id', 'name', 'aliases'].map((key) => cells[names.indexOf(key)]);
    if (!id || !name) throw fileError(file, line, `the ${id ? 'name' : 'id'} is missing`);
    const parsed = parseScalar(id, { type: 'id', values: [] }, 'en');
    if ('cause' in parsed) throw fileError(file, line, parsed.cause);
    if (ids.has(id)) throw fileError(file, line, `the id "${id}" appears twice`);
    ids.add(id);
    return { id, name, aliases: aliases.split(/[|;\n]/).flatMap((alias) => alias.trim() || []) };
  });
}

export function parseDomain(text: string, file: string, readLookup: (path: string) => LookupEntry[]): Domain {
  const { name, locale, limits, fields, features, titles } = parseYaml(text, file, DOMAIN_FILE);
  const definition = {
    name,
    locale,
    fap: limits.fap,
    fields: Object.entries(fields).map(([name, field]): Field => ({
      name,
      ...field,
      columns: Object.entries(field.columns ?? {}).map(([name, column]) => ({ name, ...column })),
      lookup: field.lookup ? readLookup(field.lookup) : null,
      limits: { n1: limits.n1, n2: limits.n2, fap: null, ...field.limits },
    })),
    features: Array.isArray(features)
      ? [...new Set(features)].map((name) => ({ name, limit: limits.detector }))
      : Object.entries(features).map(([name, own]) => ({ name, limit: own?.limits?.detector ?? limits.detector })),
    ...(titles && { titles }),
  };
  return { ...definition, version: digestOf(definition) };
}

export function loadDomain(path: string): Domain {
  return parseDomain(readTextFile(path), path, (lookup) => {
    const file = resolve(dirname(path), lookup);
    return parseLookup(readTextFile(file), file);
  });
}
