import { gunzipSync, gzipSync } from 'node:zlib';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { Binary, type Collection as MongoCollection, type Filter, type MongoClient, type Db } from 'mongodb';
import { remembered } from '../../runtime/remembered';
import { boundsOf, indexTextsOf } from '../indexes';
import type { Blobs, Collection, Range, Scan, Store, Stored } from '../store';
import { batched, type BatchedCollection } from './batched-collection';
import { explained } from './errors';
import { mongoBlobs } from './mongo-blobs';

/** All records share one MongoDB collection, so that one round trip carries the writes of every consumer. */
interface RecordDocument {
  /** Like each index text, it starts with the record's collection. */
  _id: string;
  version: number;
  /** JSON, which keeps any key and number as it is. Gzipped where it is large. */
  value: string | Binary;
  texts: Record<string, string>;
}

const GZIP_FROM_LENGTH = 1024 * 1024;
/** A MongoDB document has 16 MiB at most. */
const LARGEST_VALUE_BYTES = 15 * 1024 * 1024;

/** A prefix this long holds a document's id, and so has few records. */
const NARROW_PREFIX_LENGTH = 64;

const scopeOf = ({ name }: { name: string }): string => `${name}:`;

function pack(name: string, value: unknown): { packed: string | Binary; bytes: number } {
  const json = JSON.stringify(value);
  if (json.length < GZIP_FROM_LENGTH) return { packed: json, bytes: json.length };
  const zipped = gzipSync(json, { level: 1 });
  if (zipped.length <= LARGEST_VALUE_BYTES) return { packed: new Binary(zipped), bytes: zipped.length };
  throw new ArtifusionError('limit-exceeded', `A record of ${name} is too large for MongoDB: ${zipped.length} bytes.`);
}

function unpack<V>(collection: { name: string }, { _id, version, value }: RecordDocument): Stored<V> {
  const json = typeof value === 'string' ? value : gunzipSync(value.value()).toString();
  return { key: _id.slice(scopeOf(collection).length), version, value: JSON.parse(json) };
}

const fieldOf = ({ index }: Range<string>): string => (index ? `texts.${index}` : '_id');

function filterOf(collection: { name: string }, range: Range<string>): Filter<RecordDocument> {
  const scope = scopeOf(collection);
  const { from, inclusive, to } = boundsOf(range);
  const literal = range.contains?.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\x{${sign.codePointAt(0)!.toString(16)}}`);
  const containing = literal && { $regex: `(?<=.{${scope.length}})${literal}`, $options: 's' };
  return { [fieldOf(range)]: { [inclusive ? '$gte' : '$gt']: scope + from, $lt: scope + to, ...containing } };
}

export class MongoStore implements Store {
  readonly blobs: Blobs;
  private readonly records: MongoCollection<RecordDocument>;
  private readonly batches: BatchedCollection<RecordDocument>;
  private readonly indexes = new Map<string, Promise<string>>();

  constructor(
    private readonly client: MongoClient,
    db: Db,
  ) {
    this.records = db.collection('records');
    this.batches = batched(this.records);
    this.blobs = mongoBlobs(db);
  }

  async get<V, I extends string>(collection: Collection<V, I>, key: string): Promise<Stored<V> | undefined> {
    const document = await this.batches.read(scopeOf(collection) + key);
    return document && unpack(collection, document);
  }

  async getMany<V, I extends string>(collection: Collection<V, I>, keys: string[]): Promise<Stored<V>[]> {
    const found = await Promise.all([...new Set(keys)].map((key) => this.get(collection, key)));
    return found.filter((stored) => stored !== undefined);
  }

  async put<V, I extends string>(collection: Collection<V, I>, key: string, value: V): Promise<void> {
    // Two first writes of one key can collide.
    while (!(await this.save(collection, key, value)));
  }

  compareAndSet<V, I extends string>(
    collection: Collection<V, I>,
    key: string,
    version: number,
    value: V,
  ): Promise<boolean> {
    return this.save(collection, key, value, version);
  }

  async remove<V, I extends string>(collection: Collection<V, I>, keys: string[]): Promise<void> {
    const ids = keys.map((key) => scopeOf(collection) + key);
    await Promise.all(
      ids.map((_id) => this.batches.write({ operation: { deleteOne: { filter: { _id } } }, bytes: _id.length })),
    );
  }

  async scan<V, I extends string>(collection: Collection<V, I>, scan: Scan<NoInfer<I>> = {}): Promise<Stored<V>[]> {
    if (scan.limit === 0) return [];
    const { prefix = '', ...others } = scan;
    if (prefix.length >= NARROW_PREFIX_LENGTH && !Object.keys(others).length) {
      return (await this.batches.readByPrefix(scopeOf(collection) + prefix)).map((document) =>
        unpack(collection, document),
      );
    }
    const direction = scan.descending ? -1 : 1;
    const cursor = this.records.find(filterOf(collection, scan), {
      sort: { [fieldOf(scan)]: direction, _id: direction },
      limit: scan.limit,
      hint: await this.indexFor(scan),
    });
    return (await explained(cursor.toArray())).map((document) => unpack(collection, document));
  }

  async count<V, I extends string>(collection: Collection<V, I>, range: Range<NoInfer<I>> = {}): Promise<number> {
    return explained(this.records.countDocuments(filterOf(collection, range), { hint: await this.indexFor(range) }));
  }

  close(): Promise<void> {
    return this.client.close();
  }

  /** MongoDB's index is made when it is first read. */
  private async indexFor(range: Range<string>): Promise<string> {
    if (!range.index) return '_id_';
    const field = fieldOf(range);
    const options = { name: field, partialFilterExpression: { [field]: { $gte: '' } } };
    return remembered(this.indexes, field, () => explained(this.records.createIndex({ [field]: 1, _id: 1 }, options)));
  }

  /**
   * A bulk write reports errors one by one, but matches only in sum. So every write is an upsert, and one that must
   * not insert is made to fail where it would: on the taken `_id`, or on the attempt to change it.
   */
  private async save<V>(collection: Collection<V, string>, key: string, value: V, version?: number): Promise<boolean> {
    const scope = scopeOf(collection);
    const { packed, bytes } = pack(collection.name, value);
    const texts = Object.entries(indexTextsOf(collection, value)).map(([index, text]) => [index, scope + text]);
    const filter = { _id: scope + key, ...(version !== undefined && { version }) };
    const update = {
      $set: { value: packed, texts: Object.fromEntries(texts) },
      $inc: { version: 1 },
      ...(version && { $setOnInsert: { _id: '' } }),
    };
    return this.batches.write({ operation: { updateOne: { filter, update, upsert: true } }, bytes });
  }
}
