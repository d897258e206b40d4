/**
 * JSON records by key. An index is a text derived from the record, such as `${domain}/${status}/${time}`, and is
 * read by prefix in the order of its bytes. A record whose index text is null is left out of that index.
 */
export interface Collection<Value, Index extends string = never> {
  name: string;
  indexes: Record<Index, (value: Value) => string | null>;
}

export function defineCollection<Value>(name: string): Collection<Value>;
export function defineCollection<Value, Index extends string>(
  name: string,
  indexes: Collection<Value, Index>['indexes'],
): Collection<Value, Index>;
export function defineCollection(name: string, indexes = {}): Collection<unknown> {
  return { name, indexes };
}

export interface Stored<Value> {
  key: string;
  value: Value;
  /** 1 for a new record, and higher after each write. */
  version: number;
}

/** A range of an index, or of the keys where no index is named. */
export interface Range<Index extends string> {
  index?: Index;
  prefix?: string;
  /** Exclusive bounds. To page through an index, end its text with something unique. */
  after?: string;
  before?: string;
  /** Only texts that contain this, letter for letter. */
  contains?: string;
}

export interface Scan<Index extends string> extends Range<Index> {
  descending?: boolean;
  limit?: number;
}

/** Bytes of any size. */
export interface Blobs {
  /** A key always names the same bytes, so a second write may be skipped. */
  put(key: string, content: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  removeByPrefix(prefix: string): Promise<void>;
}

/** No transactions: compare-and-set on one record is all that handlers may rely on. */
export interface Store {
  get<V, I extends string>(collection: Collection<V, I>, key: string): Promise<Stored<V> | undefined>;
  /** The records that exist, in no particular order. */
  getMany<V, I extends string>(collection: Collection<V, I>, keys: string[]): Promise<Stored<V>[]>;
  put<V, I extends string>(collection: Collection<V, I>, key: string, value: V): Promise<void>;
  /** Writes only where the record still has this version. Version 0 expects no record. */
  compareAndSet<V, I extends string>(
    collection: Collection<V, I>,
    key: string,
    version: number,
    value: V,
  ): Promise<boolean>;
  remove<V, I extends string>(collection: Collection<V, I>, keys: string[]): Promise<void>;
  scan<V, I extends string>(collection: Collection<V, I>, scan?: Scan<NoInfer<I>>): Promise<Stored<V>[]>;
  count<V, I extends string>(collection: Collection<V, I>, range?: Range<NoInfer<I>>): Promise<number>;
  blobs: Blobs;
  /** Leaves no trace of what was removed in the store's files. Absent where those are a server's. */
  wipe?(): Promise<void>;
  close(): Promise<void>;
}
