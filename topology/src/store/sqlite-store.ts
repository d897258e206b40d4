import { bufferOf, type Database, type Parameter } from '../sqlite/database';
import { boundsOf, endOfPrefix, indexTextsOf } from './indexes';
import type { Blobs, Collection, Range, Scan, Store, Stored } from './store';

export class SqliteStore implements Store {
  readonly blobs: Blobs;

  constructor(private readonly database: Database) {
    this.blobs = blobsIn(database);
  }

  async get<V, I extends string>(collection: Collection<V, I>, key: string): Promise<Stored<V> | undefined> {
    return this.read(collection, key);
  }

  async getMany<V, I extends string>(collection: Collection<V, I>, keys: string[]): Promise<Stored<V>[]> {
    const sql = `SELECT r.key, r.version, r.value FROM json_each(?) k CROSS JOIN records r ON r.collection = ? AND r.key = k.value`;
    return this.database
      .rows<[string, number, string]>(sql, JSON.stringify([...new Set(keys)]), collection.name)
      .map(([key, version, value]) => ({ key, version, value: JSON.parse(value) }));
  }

  async put<V, I extends string>(collection: Collection<V, I>, key: string, value: V): Promise<void> {
    await this.save(collection, key, value);
  }

  async compareAndSet<V, I extends string>(
    collection: Collection<V, I>,
    key: string,
    version: number,
    value: V,
  ): Promise<boolean> {
    return this.save(collection, key, value, version);
  }

  async remove<V, I extends string>({ name }: Collection<V, I>, keys: string[]): Promise<void> {
    if (!keys.length) return;
    await this.database.write(() => {
      for (const key of keys) {
        this.reindex(name, key, this.headOf(name, key).texts, '{}');
        this.database.change('DELETE FROM records WHERE collection = ? AND key = ?', name, key);
      }
    });
  }

  async scan<V, I extends string>({ name }: Collection<V, I>, scan: Scan<NoInfer<I>> = {}): Promise<Stored<V>[]> {
    const { where, parameters } = conditionOf(name, scan);
    const direction = scan.descending ? 'DESC' : 'ASC';
    const source = scan.index
      ? `entries e CROSS JOIN records r ON r.collection = ? AND r.key = e.key WHERE ${where} ORDER BY e.text ${direction}, e.key`
      : `records r WHERE ${where} ORDER BY r.key`;
    return this.database
      .rows<[string, number, string]>(
        `SELECT r.key, r.version, r.value FROM ${source} ${direction} LIMIT +?`,
        ...(scan.index ? [name] : []),
        ...parameters,
        scan.limit ?? -1,
      )
      .map(([key, version, value]) => ({ key, version, value: JSON.parse(value) }));
  }

  async count<V, I extends string>({ name }: Collection<V, I>, range: Range<NoInfer<I>> = {}): Promise<number> {
    const { where, parameters } = conditionOf(name, range);
    const source = range.index ? 'entries e' : 'records r';
    return this.database.row<[number]>(`SELECT count(*) FROM ${source} WHERE ${where}`, ...parameters)![0];
  }

  wipe(): Promise<void> {
    return this.database.rewrite();
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private read<V, I extends string>({ name }: Collection<V, I>, key: string): Stored<V> | undefined {
    const sql = 'SELECT version, value FROM records WHERE collection = ? AND key = ?';
    const row = this.database.row<[number, string]>(sql, name, key);
    return row && { key, version: row[0], value: JSON.parse(row[1]) };
  }

  private headOf(collection: string, key: string): { version: number; texts: string } {
    const sql = 'SELECT version, texts FROM records WHERE collection = ? AND key = ?';
    const [version, texts] = this.database.row<[number, string]>(sql, collection, key) ?? [0, '{}'];
    return { version, texts };
  }

  private save<V>(collection: Collection<V, string>, key: string, value: V, expected?: number): Promise<boolean> {
    const json = JSON.stringify(value);
    const texts = JSON.stringify(indexTextsOf(collection, value));
    return this.database.write(() => {
      const current = this.headOf(collection.name, key);
      if (expected !== undefined && expected !== current.version) return false;
      const sql = current.version
        ? 'UPDATE records SET version = ?, texts = ?, value = ? WHERE collection = ? AND key = ?'
        : 'INSERT INTO records (version, texts, value, collection, key) VALUES (?, ?, ?, ?, ?)';
      this.database.change(sql, current.version + 1, texts, json, collection.name, key);
      this.reindex(collection.name, key, current.texts, texts);
      return true;
    });
  }

  private reindex(collection: string, key: string, oldTexts: string, newTexts: string): void {
    if (oldTexts === newTexts) return;
    const before: Record<string, string> = JSON.parse(oldTexts);
    const after: Record<string, string> = JSON.parse(newTexts);
    for (const index of Object.keys({ ...before, ...after })) {
      const [name, from, to] = [`${collection}/${index}`, before[index], after[index]];
      if (from === to) continue;
      if (from !== undefined)
        this.database.change('DELETE FROM entries WHERE name = ? AND text = ? AND key = ?', name, from, key);
      if (to !== undefined) this.database.change('INSERT INTO entries VALUES (?, ?, ?)', name, to, key);
    }
  }
}

function conditionOf(collection: string, range: Range<string>): { where: string; parameters: Parameter[] } {
  const { from, inclusive, to } = boundsOf(range);
  const [scope, text] = range.index ? ['e.name', 'e.text'] : ['r.collection', 'r.key'];
  const where = `${scope} = ? AND ${text} ${inclusive ? '>=' : '>'} ? AND ${text} < ?`;
  const parameters = [range.index ? `${collection}/${range.index}` : collection, from, to];
  if (!range.contains) return { where, parameters };
  return { where: `${where} AND instr(${text}, ?)`, parameters: [...parameters, range.contains] };
}

function blobsIn(database: Database): Blobs {
  return {
    async put(key, content) {
      await database.write(() => database.change('INSERT OR IGNORE INTO blobs VALUES (?, ?)', key, content));
    },
    async get(key) {
      const row = database.row<[Uint8Array]>('SELECT content FROM blobs WHERE key = ?', key);
      return row && bufferOf(row[0]);
    },
    async removeByPrefix(prefix) {
      const sql = 'DELETE FROM blobs WHERE key >= ? AND key < ?';
      await database.write(() => database.change(sql, prefix, endOfPrefix(prefix)));
    },
  };
}
