import type { RecordName } from '@artifusion/schemas/avro';
import { AVRO_DEFINITIONS } from '@artifusion/schemas/avro.generated';
import type { AvroRecords } from '@artifusion/schemas/types.generated';
import { z } from 'zod';

type AvroNode =
  | string
  | AvroNode[]
  | { type: 'array'; items: AvroNode }
  | { type: 'map'; values: AvroNode }
  | { type: 'enum'; symbols: string[] }
  | { type: 'record'; fields: { name: string; type: AvroNode; doc?: string }[] };

const named = new Map<string, z.ZodType>(
  Object.entries({
    null: z.null(),
    string: z.string(),
    boolean: z.boolean(),
    int: z.int(),
    float: z.number(),
    double: z.number(),
  }),
);

function schemaOf(node: AvroNode): z.ZodType {
  if (Array.isArray(node)) return z.union(node.map(schemaOf));
  if (typeof node === 'string') {
    const schema = named.get(node) ?? schemaOf(AVRO_DEFINITIONS[node] as AvroNode).meta({ id: node });
    named.set(node, schema);
    return schema;
  }
  if (node.type === 'array') return z.array(schemaOf(node.items));
  if (node.type === 'map') return z.record(z.string(), schemaOf(node.values));
  if (node.type === 'enum') return z.enum(node.symbols);
  const fields = node.fields.map(({ name, type, doc }) => [name, doc ? schemaOf(type).describe(doc) : schemaOf(type)]);
  return z.object(Object.fromEntries(fields));
}

/** An Avro record as JSON, so that the API's description cannot drift from the topics' contracts. */
export const recordSchema = <Name extends RecordName>(name: Name): z.ZodType<AvroRecords[Name]> =>
  schemaOf(name) as z.ZodType<AvroRecords[Name]>;
