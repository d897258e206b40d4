import { SqliteBus } from '../bus/sqlite/sqlite-bus';
import { openDatabase } from '../sqlite/open-database';
import { SqliteStore } from '../store/sqlite-store';
import { storedSchemas } from '../wire/stored-schemas';
import { assemblePlatform, surroundingsOf, type Surroundings } from './assemble-platform';
import type { Platform } from './platform';

/** Bus, store and schemas in one SQLite file, which any number of processes on this machine may share. */
export async function openEmbeddedPlatform(options: { dataDir: string } & Partial<Surroundings>): Promise<Platform> {
  const around = surroundingsOf(options);
  const database = await openDatabase(options.dataDir);
  const store = new SqliteStore(database);
  return assemblePlatform(new SqliteBus(database, around.clock, around.log), store, storedSchemas(store), around);
}
