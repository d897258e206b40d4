import avro from 'avsc';
import { AVRO_DEFINITIONS } from './avro.generated';
import type { AvroRecords } from './types.generated';

export type RecordName = keyof AvroRecords;

/** A record's schema with every named type written out at its first use, as a schema registry wants it. */
export function schemaOf(name: RecordName): avro.Schema {
  const written = new Set<string>();
  const expand = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(expand);
    if (typeof node === 'string') {
      if (!Object.hasOwn(AVRO_DEFINITIONS, node) || written.has(node)) return node;
      written.add(node);
      return expand(AVRO_DEFINITIONS[node]);
    }
    return Object.fromEntries(
      Object.entries(node as object).map(([key, value]) => [
        key,
        ['type', 'items', 'values', 'fields'].includes(key) ? expand(value) : value,
      ]),
    );
  };
  return expand(name) as avro.Schema;
}

const compiled = new Map<RecordName, avro.Type>();

/** Compiled on first use, because a short run needs few of them. */
export function avroTypeOf(name: RecordName): avro.Type {
  let type = compiled.get(name);
  if (!type) compiled.set(name, (type = avro.Type.forSchema(schemaOf(name), { omitRecordMethods: true })));
  return type;
}

const SCRATCH_BYTES = 1024 * 1024;
const scratch = Buffer.allocUnsafeSlow(SCRATCH_BYTES);

/** The bytes of a record, behind room for a header. avsc's own `toBuffer` encodes anything over a kilobyte twice. */
export function encodeRecord(name: RecordName, record: unknown, headerBytes = 0): Buffer {
  const end = avroTypeOf(name).encode(record, scratch, headerBytes);
  if (end >= 0) return Buffer.from(scratch.subarray(0, end));
  // A negative answer is the number of bytes that did not fit.
  const large = Buffer.allocUnsafe(SCRATCH_BYTES - end);
  avroTypeOf(name).encode(record, large, headerBytes);
  return large;
}

export function decodeRecord<Name extends RecordName>(name: Name, bytes: Uint8Array): AvroRecords[Name] {
  return avroTypeOf(name).fromBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
}
