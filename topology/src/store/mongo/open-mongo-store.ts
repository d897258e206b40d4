import { ArtifusionError } from '@artifusion/schemas/errors';
import { MongoClient, type WriteConcernSettings } from 'mongodb';
import { assertKnownFormat, STORE_FORMAT } from '../format';
import { defineCollection, type Store } from '../store';
import { update } from '../update';
import { explained } from './errors';
import { MongoStore } from './mongo-store';

export const FORMAT = defineCollection<number>('format');

/**
 * An offset is committed once a write is acknowledged, so the write must outlive a crash or a failover. Asked for a
 * majority, MongoDB 8 leaves the wait for its journal to replication, and a server that has none answers too early.
 */
async function durableWrites(client: MongoClient): Promise<WriteConcernSettings> {
  const { setName, msg } = await client.db('admin').command({ hello: 1 });
  const replicates = setName !== undefined || msg === 'isdbgrid';
  return { w: replicates ? 'majority' : 1, journal: true };
}

/** Uses the database that the URL names, or else `artifusion`. */
export async function openMongoStore(url: string): Promise<Store> {
  let client: MongoClient;
  try {
    client = new MongoClient(url, {
      appName: 'artifusion',
      readPreference: 'primary',
      serverSelectionTimeoutMS: 3_000,
      socketTimeoutMS: 60_000,
      maxPoolSize: 8,
    });
  } catch {
    // The driver's message may quote the URL, password included.
    throw new ArtifusionError(
      'usage',
      'The MongoDB URL is not valid. It looks like mongodb://user:password@host:27017/database.',
    );
  }
  try {
    await explained(client.connect());
    const namesDatabase = /^[^/]+\/\/[^/]+\/[^?]/.test(url);
    const writeConcern = await explained(durableWrites(client));
    const store = new MongoStore(client, client.db(namesDatabase ? undefined : 'artifusion', { writeConcern }));
    const format = await update(store, FORMAT, 'store', (stamped) => (stamped ? undefined : STORE_FORMAT));
    assertKnownFormat(format!, 'The MongoDB database');
    return store;
  } catch (error) {
    await client.close();
    throw error;
  }
}
