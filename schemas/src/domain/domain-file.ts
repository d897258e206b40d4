import { z } from 'zod';
import { plainName } from '../files/sheet';
import { SCALAR_TYPES } from './domain';

const identifier = z
  .string()
  .regex(/^\p{L}[\p{L}\p{N}_-]{0,63}$/u, 'a name starts with a letter and has at most 64 letters, digits, "_" or "-"')
  .refine((name) => !(name in Object.prototype) && plainName(name) !== 'file', 'this name is reserved');

const SHARE = 'a limit is a share between 0 and 1, such as 0.95';
const share = z.number(SHARE).gt(0, SHARE).max(1, SHARE);

const texts = z.array(z.union([z.string().trim().min(1), z.number(), z.boolean()]).transform(String)).default([]);

function isLocale(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** Label files match names without regard to case and punctuation, so names must differ in more than that. */
const named = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Record<string, Entry>> =>
  z
    .record(identifier, entry, 'expected a list of names, each with its type, such as "total: { type: decimal }"')
    .refine((entries) => Object.keys(entries).length > 0, 'name at least one')
    .refine(
      (entries) => new Set(Object.keys(entries).map(plainName)).size === Object.keys(entries).length,
      'two names differ only in case or punctuation',
    );

const typeAmong = <const Types extends readonly string[]>(types: Types): z.ZodEnum<{ [T in Types[number]]: T }> =>
  z.enum(types, `the type must be one of ${types.join(', ')}`);

const valueKeys = { optional: z.boolean().default(false), labels: texts, values: texts };
const hasValuesIfEnum = ({ type, values }: { type: string; values: string[] }): boolean =>
  (type === 'enum') === values.length > 0;
const ENUM_VALUES = 'an enum needs "values", and no other type has them';

const column = z.strictObject({ type: typeAmong(SCALAR_TYPES), ...valueKeys }).refine(hasValuesIfEnum, ENUM_VALUES);

const field = z
  .strictObject({
    type: typeAmong([...SCALAR_TYPES, 'rows']),
    ...valueKeys,
    many: z.boolean().default(false),
    columns: named(column).optional(),
    lookup: z.string().optional(),
    limits: z.strictObject({ n1: share, n2: share, fap: share }).partial().default({}),
  })
  .refine(hasValuesIfEnum, ENUM_VALUES)
  .refine(
    ({ type, columns }) => (type === 'rows') === Boolean(columns),
    'rows need "columns", and no other type has them',
  )
  .refine(({ type, many }) => !(many && type === 'rows'), 'rows are a list already and cannot be "many"')
  .refine(({ type, many, lookup }) => !lookup || (type === 'text' && !many), 'only a single text can have a lookup');

const feature = z.strictObject({ limits: z.strictObject({ detector: share }).optional() }).nullable();

/** A domain as users write it. */
export const DOMAIN_FILE = z.strictObject(
  {
    name: z
      .string('the domain needs a name')
      .regex(/^[a-zA-Z0-9][\w-]{0,63}$/, 'a domain name has at most 64 letters, digits, "_" or "-"'),
    locale: z.string().refine(isLocale, 'this is not a locale such as de-DE or en-US').default('en-US'),
    limits: z
      .strictObject({
        n1: share.default(0.9),
        n2: share.default(0.75),
        fap: share.default(0.95),
        detector: share.default(0.85),
      })
      .prefault({}),
    fields: named(field),
    features: z
      .union([z.array(identifier), z.record(identifier, feature)], 'expected a list of feature names')
      .default([]),
    titles: z.record(z.string(), z.record(z.string(), z.string().trim().min(1))).optional(),
  },
  { error: (issue) => (issue.code === 'invalid_type' ? 'a domain file needs "name" and "fields"' : undefined) },
);
