import {
  MongoBulkWriteError,
  MongoServerError,
  type AnyBulkWriteOperation,
  type Collection,
  type Filter,
} from 'mongodb';
import { batcher } from '../../runtime/batcher';
import { endOfPrefix } from '../indexes';
import { DUPLICATE_KEY, explain, explained, IMMUTABLE_FIELD } from './errors';

const READS_PER_BATCH = 500;
export const PREFIXES_PER_BATCH = 100;
const BYTES_PER_BATCH = 8 * 1024 * 1024;

export interface Write<Document extends { _id: string }> {
  operation: AnyBulkWriteOperation<Document>;
  bytes: number;
}

export interface BatchedCollection<Document extends { _id: string }> {
  read(id: string): Promise<Document | undefined>;
  /** In the order of their ids. For prefixes with few documents, since all who ask at a time wait for each other. */
  readByPrefix(prefix: string): Promise<Document[]>;
  /** False where the write collided with what is stored. */
  write(write: Write<Document>): Promise<boolean>;
}

export const withAnyPrefix = (field: string, prefixes: string[]): object => ({
  $or: prefixes.map((prefix) => ({ [field]: { $gte: prefix, $lt: endOfPrefix(prefix) } })),
});

/** A round trip costs the driver and the server far more than a record does, so concurrent requests share one. */
export function batched<Document extends { _id: string }>(
  collection: Collection<Document>,
): BatchedCollection<Document> {
  async function readAll(ids: string[]): Promise<(Document | undefined)[]> {
    const found = await explained(
      collection.find({ _id: { $in: ids } } as Filter<Document>, { batchSize: ids.length + 1 }).toArray(),
    );
    const byId = new Map(found.map((document) => [document._id as string, document as Document]));
    return ids.map((id) => byId.get(id));
  }

  async function readPrefixes(prefixes: string[]): Promise<Document[][]> {
    const options = { sort: { _id: 1 }, hint: '_id_', batchSize: 10_000 } as const;
    const found = (await explained(collection.find(withAnyPrefix('_id', prefixes), options).toArray())) as Document[];
    return prefixes.map((prefix) => found.filter(({ _id }) => _id.startsWith(prefix)));
  }

  async function writeAll(writes: Write<Document>[]): Promise<(boolean | Error)[]> {
    const results: (boolean | Error)[] = writes.map(() => true);
    try {
      await collection.bulkWrite(
        writes.map(({ operation }) => operation),
        { ordered: false },
      );
    } catch (error) {
      if (!(error instanceof MongoBulkWriteError)) throw explain(error);
      const refusals = [error.writeErrors].flat();
      if (!refusals.length || error.result.getWriteConcernError()) throw explain(error);
      for (const { index, code, errmsg } of refusals) {
        const collided = code === DUPLICATE_KEY || code === IMMUTABLE_FIELD;
        results[index] = collided ? false : explain(new MongoServerError({ code, message: errmsg }));
      }
    }
    return results;
  }

  return {
    read: batcher({ send: readAll, weightOf: () => 1, limit: READS_PER_BATCH }),
    readByPrefix: batcher({ send: readPrefixes, weightOf: () => 1, limit: PREFIXES_PER_BATCH }),
    write: batcher({ send: writeAll, weightOf: ({ bytes }) => bytes, limit: BYTES_PER_BATCH }),
  };
}
