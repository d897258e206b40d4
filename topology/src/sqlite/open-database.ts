import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { assertKnownFormat, STORE_FORMAT } from '../store/format';
import { Database, explain, isBusy } from './database';

/** How long a statement waits for another process, with the event loop blocked, before it is tried again later. */
const LOCK_WAIT_MS = 1_000;

// With synchronous = NORMAL a commit survives a killed process, and a power cut can undo only the latest, whole.
const PRAGMAS = `
  PRAGMA page_size = 8192;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA cache_size = -32000;
  PRAGMA wal_autocheckpoint = 4000;
  PRAGMA journal_size_limit = 67108864;`;

const TABLES = `
  CREATE TABLE records (collection TEXT, key TEXT, version INTEGER, texts TEXT, value TEXT, UNIQUE (collection, key));
  CREATE TABLE entries (name TEXT, text TEXT, key TEXT, PRIMARY KEY (name, text, key)) WITHOUT ROWID;
  CREATE TABLE blobs (key TEXT PRIMARY KEY, content BLOB);

  CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, topic TEXT, at INTEGER, replaces TEXT, envelope TEXT, value BLOB);
  CREATE INDEX messages_of_topic ON messages (topic);
  CREATE INDEX messages_to_compact ON messages (replaces) WHERE replaces IS NOT NULL;
  CREATE TABLE cursors (topic TEXT, grp TEXT, id INTEGER, seen INTEGER, PRIMARY KEY (topic, grp)) WITHOUT ROWID;
  CREATE TABLE claims (grp TEXT, lane TEXT, id INTEGER, owner TEXT, PRIMARY KEY (grp, lane, id)) WITHOUT ROWID;
  CREATE INDEX free_claims ON claims (grp, id) WHERE owner = '';
  CREATE TABLE owners (id TEXT PRIMARY KEY, expires INTEGER) WITHOUT ROWID;`;

function prepare(connection: DatabaseSync, file: string): void {
  const formatOf = (): number => Number(connection.prepare('PRAGMA user_version').get()!.user_version);
  const format = formatOf();
  assertKnownFormat(format, file);
  connection.exec(PRAGMAS);
  if (format > 0) return;
  connection.exec('BEGIN IMMEDIATE');
  if (formatOf() === 0) connection.exec(`${TABLES} PRAGMA user_version = ${STORE_FORMAT};`);
  connection.exec('COMMIT');
}

/** Opens the data folder's one file, and makes both, private to their user, where they are missing. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const file = join(dataDir, 'artifusion.db');
  for (;;) {
    let connection: DatabaseSync | undefined;
    try {
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      // SQLite gives its side files the same mode. Closing a descriptor of a file in use would drop SQLite's locks.
      if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
      connection = new DatabaseSync(file, { timeout: LOCK_WAIT_MS });
      prepare(connection, file);
      return new Database(connection, file);
    } catch (error) {
      if (connection?.isTransaction) connection.exec('ROLLBACK');
      connection?.close();
      const explained = explain(error, file);
      if (explained instanceof ArtifusionError) throw explained;
      if (!isBusy(error)) throw new ArtifusionError('usage', `Cannot open ${file}: ${messageOf(error)}`);
    }
    // Two processes that switch a new file to WAL together do not wait for each other.
    await sleep(Math.random() * 20);
  }
}
