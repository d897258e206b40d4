import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { defineCollection, type Store } from '../store/store';
import { update } from '../store/update';

interface Item {
  text: string | null;
  extra?: unknown;
}

let made = 0;
const newCollection = () => defineCollection<Item, 'text'>(`items${made++}`, { text: ({ text }) => text });
const inByteOrder = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** What every store must do. `open` gives another connection to the same data each time. */
export function storeContract(open: () => Promise<Store>): void {
  let store: Store;
  let other: Store;
  beforeAll(async () => {
    [store, other] = await Promise.all([open(), open()]);
  });
  afterAll(() => Promise.all([store.close(), other.close()]));

  test('returns what was put, to every connection, with a rising version', async () => {
    const items = newCollection();
    const value = { text: 'a', extra: { $set: [1.5, null], 'a.b': 'Größe \u0000 😀', '': {} } };
    expect(await store.get(items, 'k')).toBeUndefined();
    await store.put(items, 'k', { text: null });
    await store.put(items, 'k', value);
    expect(await other.get(items, 'k')).toEqual({ key: 'k', value, version: 2 });
    expect(await other.getMany(items, ['k', 'missing', 'k'])).toEqual([{ key: 'k', value, version: 2 }]);
    expect(await store.get(newCollection(), 'k')).toBeUndefined();
  });

  test('tells each of many simultaneous compare-and-sets its own outcome', async () => {
    const items = newCollection();
    await Promise.all(['a', 'b', 'c'].map((key) => store.put(items, key, { text: 'old' })));
    const attempts = Object.entries({ a: 1, b: 2, c: 0, d: 0, e: 1 });
    const outcomes = await Promise.all(
      attempts.map(([key, version]) => store.compareAndSet(items, key, version, { text: 'new' })),
    );
    expect(outcomes).toEqual([true, false, false, true, false]);
    const stored = await store.scan(items);
    expect(stored.map(({ key, value, version }) => `${key} ${value.text} ${version}`)).toEqual([
      'a new 2',
      'b old 1',
      'c old 1',
      'd new 1',
    ]);
  });

  test('loses no update among competing connections', async () => {
    const counters = defineCollection<number>('counters');
    await Promise.all(
      Array.from({ length: 30 }, (_, i) => update(i % 2 ? store : other, counters, 'n', (n = 0) => n + 1)),
    );
    expect(await store.get(counters, 'n')).toEqual({ key: 'n', value: 30, version: 30 });
  });

  test('keeps an index in step with changes and removals', async () => {
    const items = newCollection();
    await Promise.all(['a', 'b', 'c', 'd'].map((key) => store.put(items, key, { text: key })));
    await Promise.all([
      store.put(items, 'a', { text: 'z' }),
      store.put(items, 'b', { text: null }),
      store.remove(items, ['c', 'never']),
    ]);
    expect((await other.scan(items, { index: 'text' })).map(({ key }) => key)).toEqual(['d', 'a']);
    expect([await other.count(items, { index: 'text' }), await other.count(items)]).toEqual([2, 3]);
    expect(await store.compareAndSet(items, 'c', 0, { text: 'again' })).toBe(true);
  });

  test('scans any range as a sorted list would', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'aAi/:%_.*\\\n\u0000ä\uFFFD😀'), maxLength: 3 });
    const texts = [...new Set(await fc.sample(text, { numRuns: 300, seed: 1 }))].sort(inByteOrder);
    const items = newCollection();
    await Promise.all(texts.map((each) => store.put(items, each, { text: each })));
    const scans = fc.record(
      {
        index: fc.constant('text' as const),
        prefix: text.map((each) => [...each][0] ?? ''),
        after: text,
        before: text,
        contains: text.map((each) => [...each][0] ?? ''),
        descending: fc.boolean(),
        limit: fc.nat(5),
      },
      { requiredKeys: [] },
    );
    const property = fc.property(scans, async (scan) => {
      const { prefix = '', contains = '', after, before } = scan;
      const matching = texts
        .filter((each) => each.startsWith(prefix) && each.includes(contains))
        .filter(
          (each) =>
            (after === undefined || inByteOrder(each, after) > 0) &&
            (before === undefined || inByteOrder(each, before) < 0),
        );
      if (scan.descending) matching.reverse();
      expect((await store.scan(items, scan)).map(({ key }) => key)).toEqual(matching.slice(0, scan.limit));
      expect(await store.count(items, scan)).toBe(matching.length);
    });
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test('answers simultaneous scans of overlapping prefixes each with its own records', async () => {
    const [items, id] = [newCollection(), 'f'.repeat(64)];
    await Promise.all(['/b/2', '/a/1', '/b/1', '0'].map((end) => store.put(items, id + end, { text: end })));
    const scans = await Promise.all(['/', '/b/', '/c/'].map((end) => store.scan(items, { prefix: id + end })));
    expect(scans.map((found) => found.map(({ value }) => value.text))).toEqual([
      ['/a/1', '/b/1', '/b/2'],
      ['/b/1', '/b/2'],
      [],
    ]);
  });

  test('holds a record larger than a MongoDB document', async () => {
    const items = newCollection();
    await store.put(items, 'large', { text: null, extra: 'weights '.repeat(2_500_000) });
    expect((await other.get(items, 'large'))?.value.extra).toHaveLength(20_000_000);
  });

  test.each([0, 1_000, 20_000_000])('holds a blob of %i bytes until its prefix is removed', async (size) => {
    const content = randomBytes(size + 2).subarray(1, -1);
    await Promise.all([
      store.blobs.put(`${size}/a`, content),
      other.blobs.put(`${size}/a`, content),
      store.blobs.put(`${size}0`, new Uint8Array([7])),
    ]);
    expect((await other.blobs.get(`${size}/a`))?.equals(content)).toBe(true);
    await store.blobs.removeByPrefix(`${size}/`);
    expect(await other.blobs.get(`${size}/a`)).toBeUndefined();
    expect([...(await other.blobs.get(`${size}0`))!]).toEqual([7]);
  });
}
