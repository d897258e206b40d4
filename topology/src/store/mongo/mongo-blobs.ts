import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Binary, GridFSBucket, type Db, type ObjectId } from 'mongodb';
import { batcher } from '../../runtime/batcher';
import type { Blobs } from '../store';
import { batched, PREFIXES_PER_BATCH, withAnyPrefix } from './batched-collection';
import { explained } from './errors';

/** Smaller blobs stand in their own document, because GridFS takes several round trips for each file. */
const GRIDFS_FROM_BYTES = 2 * 1024 * 1024;

interface BlobDocument {
  _id: string;
  content?: Binary;
  file?: ObjectId;
}

export function mongoBlobs(db: Db): Blobs {
  const collection = db.collection<BlobDocument>('blobs');
  const { read, write } = batched(collection);
  const bucket = new GridFSBucket(db, { bucketName: 'large', chunkSizeBytes: 1024 * 1024 });

  const insert = (document: BlobDocument): Promise<boolean> =>
    write({ operation: { insertOne: { document } }, bytes: document.content?.length() ?? 0 });

  /** The blob exists once it is complete, so no reader sees half a file. */
  async function upload(key: string, content: Uint8Array): Promise<void> {
    if (await read(key)) return;
    const stream = bucket.openUploadStream(key);
    await pipeline(Readable.from([Buffer.from(content.buffer, content.byteOffset, content.byteLength)]), stream);
    if (!(await insert({ _id: key, file: stream.id }))) await bucket.delete(stream.id);
  }

  async function removeAll(prefixes: string[]): Promise<undefined[]> {
    await collection.deleteMany(withAnyPrefix('_id', prefixes));
    for await (const { _id } of bucket.find(withAnyPrefix('filename', prefixes))) await bucket.delete(_id);
    return prefixes.map(() => undefined);
  }

  return {
    async put(key, content) {
      if (content.length < GRIDFS_FROM_BYTES) await insert({ _id: key, content: new Binary(content) });
      else await explained(upload(key, content));
    },
    async get(key) {
      const { content, file } = (await read(key)) ?? {};
      if (file) return explained(buffer(bucket.openDownloadStream(file)));
      return content && Buffer.from(content.buffer.buffer, content.buffer.byteOffset, content.length());
    },
    removeByPrefix: batcher({
      send: (prefixes: string[]) => explained(removeAll(prefixes)),
      weightOf: () => 1,
      limit: PREFIXES_PER_BATCH,
    }),
  };
}
