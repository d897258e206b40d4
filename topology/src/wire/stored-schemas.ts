import { schemaOf } from '@artifusion/schemas/avro';
import { sha256 } from '@artifusion/schemas/hash';
import type avro from 'avsc';
import { defineCollection, type Store } from '../store/store';
import type { SchemaRegistry } from './codec';

const SCHEMAS = defineCollection<avro.Schema>('schemas');

/** Keeps writers' schemas in the store, so a later release can read what this one left. An id is a schema's hash. */
export function storedSchemas(store: Store): SchemaRegistry {
  return {
    async idOf(_topic, record) {
      const schema = schemaOf(record);
      const id = parseInt(sha256(JSON.stringify(schema)).slice(0, 8), 16) >>> 1;
      if (!(await store.get(SCHEMAS, String(id)))) await store.put(SCHEMAS, String(id), schema);
      return id;
    },
    schemaById: async (id) => (await store.get(SCHEMAS, String(id)))?.value,
  };
}
