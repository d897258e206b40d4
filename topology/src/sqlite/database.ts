import type { DatabaseSync, StatementSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';

export type Parameter = string | number | null | Uint8Array;

interface Write {
  run(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Primary result codes, from sqlite.org/rescode.html. */
const BUSY = 5;
const IO_ERROR = 10;
const FULL = 13;
const BUSY_RETRY_MS = 10;
/** One document alone seldom causes this many writes at once. */
const BUSY_BATCH = 4;
const GATHERING_MS = 4;

const resultCodeOf = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff;

export const bufferOf = (blob: Uint8Array): Buffer => Buffer.from(blob.buffer, blob.byteOffset, blob.byteLength);

export const isBusy = (error: unknown): boolean => resultCodeOf(error) === BUSY;

/** A quota or a size limit shows as an I/O error, and is cured the same way as a full disk. */
export function explain(error: unknown, file: string): unknown {
  const full = [FULL, IO_ERROR].includes(resultCodeOf(error)) || (error as NodeJS.ErrnoException).code === 'ENOSPC';
  if (!full) return error;
  const message = `Cannot write to ${file} (${messageOf(error)}). Free some disk space; nothing stored is damaged.`;
  return new ArtifusionError('storage-full', message, { cause: error });
}

/** One connection. Reads are immediate, and the writes of one turn of the event loop share a transaction. */
export class Database {
  private readonly statements = new Map<string, StatementSync>();
  private early: Write[] = [];
  private late: Write[] = [];
  private scheduled = false;
  private lastBatch = 0;

  constructor(
    private readonly connection: DatabaseSync,
    readonly file: string,
  ) {}

  row<Row extends unknown[]>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.statement(sql).get(...parameters) as unknown as Row | undefined;
  }

  rows<Row extends unknown[]>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.statement(sql).all(...parameters) as unknown as Row[];
  }

  /** Only inside `write`. Returns how many rows changed. */
  change(sql: string, ...parameters: Parameter[]): number {
    return Number(this.statement(sql).run(...parameters).changes);
  }

  /** Resolves after the commit. `run` may be repeated after a rollback, so it must change nothing but the database. */
  write<Result>(run: () => Result): Promise<Result> {
    return this.enqueue(this.early, run);
  }

  /** Like `write`, but sees every ordinary write of its transaction. */
  writeLast<Result>(run: () => Result): Promise<Result> {
    return this.enqueue(this.late, run);
  }

  /**
   * Writes the file anew and empties its log, while other processes wait. `secure_delete` would miss the copies that
   * earlier updates and consumed messages left behind, unless every write paid for it.
   */
  async rewrite(): Promise<void> {
    for (;;) {
      try {
        this.connection.exec('PRAGMA temp_store = FILE; VACUUM');
        break;
      } catch (error) {
        if (!isBusy(error)) throw explain(error, this.file);
      }
      await sleep(BUSY_RETRY_MS);
    }
    while (this.rows<[busy: number]>('PRAGMA wal_checkpoint(TRUNCATE)')[0]![0]) await sleep(BUSY_RETRY_MS);
  }

  async close(): Promise<void> {
    while (this.scheduled) await sleep(1);
    this.statements.clear();
    if (this.connection.isOpen) this.connection.close();
  }

  /** Write a bound limit as `LIMIT +?`. With a bare `?`, SQLite compiles the statement anew for every call. */
  private statement(sql: string): StatementSync {
    this.assertOpen();
    return this.statements.getOrInsertComputed(sql, () => this.connection.prepare(sql, { returnArrays: true }));
  }

  private assertOpen(): void {
    if (!this.connection.isOpen) throw new ArtifusionError('internal', `${this.file} is closed.`);
  }

  private enqueue<Result>(queue: Write[], run: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.assertOpen();
      queue.push({ run, resolve, reject });
      if (!this.scheduled) this.schedule();
      this.scheduled = true;
    });
  }

  /** A commit costs much the same whatever it holds, so under load the writes of a few milliseconds share one. */
  private schedule(): void {
    if (this.lastBatch < BUSY_BATCH) setImmediate(() => this.flush());
    else setTimeout(() => this.flush(), GATHERING_MS);
  }

  private flush(): void {
    const writes = [...this.early, ...this.late];
    this.lastBatch = this.early.length;
    try {
      this.connection.exec('BEGIN IMMEDIATE');
    } catch (error) {
      if (isBusy(error)) return void setTimeout(() => this.flush(), BUSY_RETRY_MS);
    }
    [this.early, this.late, this.scheduled] = [[], [], false];
    try {
      this.commit(writes);
    } catch {
      // One write that fails, such as a file too large for the disk, must not take the others with it.
      for (const write of writes) this.commitAlone(write);
    }
  }

  private commitAlone(write: Write): void {
    try {
      this.commit([write]);
    } catch (error) {
      if (isBusy(error)) this.write(write.run).then(write.resolve, write.reject);
      else write.reject(explain(error, this.file));
    }
  }

  private commit(writes: Write[]): void {
    try {
      if (!this.connection.isTransaction) this.connection.exec('BEGIN IMMEDIATE');
      const results = writes.map(({ run }) => run());
      this.connection.exec('COMMIT');
      writes.forEach(({ resolve }, index) => resolve(results[index]));
    } finally {
      if (this.connection.isTransaction) this.connection.exec('ROLLBACK');
    }
  }
}
