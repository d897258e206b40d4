import { GENERATOR_MARK } from '@artifusion/schemas/media-type';
import { saveOriginal } from '@artifusion/topology/documents';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import { machineField, sampleResult } from '@artifusion/topology/testing/sample-results';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { documentManager } from './document-manager';
import { retirements, type Member } from './retirement';

describe('a reviewed result', () => {
  const review = { reviewer: 'kim', at: '2025-01-02T00:00:00.000Z', changes: [], features: { IS_REMINDER: true } };
  const total = machineField('99.00', { by: 'human' });
  const corrected = sampleResult('a', { status: 'reviewed', review, fields: { total } });
  const confirmed = Object.fromEntries(
    Object.entries(corrected.fields).map(([name, field]) => [name, { ...field, by: 'human' }]),
  );
  const audited = { ...corrected, audit: true, fields: confirmed };

  async function goldAfter(result, { known = undefined, content = '%PDF-1.7' } = {}) {
    const platform = await openTemporaryPlatform();
    const published = [];
    await saveOriginal(platform.store, result.documentId, Buffer.from(content));
    const labels = { fields: {}, features: {}, file: 'old.pdf', addedAt: review.at, updatedAt: review.at };
    if (known) await platform.store.put(GOLD, goldKey(result), { ...labels, ...known });
    const publish = async (events) => void published.push(...events.map(({ event }) => event));
    await documentManager({ ...platform, publish }, { goldSize: 10 }).on[`results.${result.status}`](result, undefined);
    await platform.close();
    return published[0];
  }

  it('gives only what a person typed or confirmed, and that only trains', async () => {
    const { origin, fields, features } = await goldAfter(corrected);
    expect([origin, fields, features]).toEqual([
      'review',
      { total: { value: '99.00', alternatives: [] } },
      review.features,
    ]);
    expect(
      await goldAfter(sampleResult('a', { status: 'reviewed', review: { ...review, features: {} } })),
    ).toBeUndefined();
  });

  it('is evidence where it is a complete audit of a real document', async () => {
    expect((await goldAfter(audited)).origin).toBe('audit');
    expect((await goldAfter({ ...corrected, audit: true })).origin).toBe('review');
    expect((await goldAfter(audited, { content: `%PDF-1.7 ${GENERATOR_MARK}` })).origin).toBe('generated');
  });

  it('corrects imported gold without taking it out of the sample or bringing it back', async () => {
    const known = { origin: 'import', state: 'removed' };
    expect(await goldAfter(corrected, { known })).toMatchObject({ ...known, fields: { total: { value: '99.00' } } });
  });

  it('leaves the gold when a second review rejects the document', async () => {
    const known = { origin: 'review', state: 'active' };
    expect((await goldAfter({ ...corrected, status: 'rejected' }, { known })).state).toBe('removed');
  });
});

describe('retirement', () => {
  /** A letter for each document, oldest first: its group, in capitals where it certifies. */
  const goldOf = (letters: string, addedAt = (index: number) => String(index).padStart(3, '0')): Member[] =>
    [...letters].map((letter, index) => ({
      ...{ documentId: `${letter}${index}`, state: 'active', addedAt: addedAt(index) },
      ...{ certifying: letter === letter.toUpperCase(), group: letter.toLowerCase() },
    }));
  const even = new Map([
    ['a', 0.5],
    ['b', 0.5],
  ]);

  it.each([
    ['nothing within the size', 'AABB', 4, []],
    ['the oldest of the group that exceeds its share', 'BAAAAB', 4, ['A1', 'A2']],
    ['a group that production no longer has', 'ABCAB', 4, ['C2']],
    ['gold that only trains first', 'AaaBAB', 5, ['a1']],
  ])('takes %s', (_, letters, size, expected) => {
    expect(retirements(goldOf(letters), size, even)).toEqual(expected);
  });

  it('never takes certifying gold for reviews, and keeps the newest of those', () => {
    const gold = goldOf('AABBaaa', (index) => String(Math.max(3, index)));
    expect(retirements(gold, 4, even)).toEqual(['a4', 'a5']);
  });

  it('takes one certifying document for each newer one, however often it runs', () => {
    const gold = goldOf('AAAAAAB', (index) => (index < 6 ? '1' : '2'));
    expect(retirements(gold, 3, even)).toEqual(['A0']);
    expect(retirements(gold.with(0, { ...gold[0], state: 'retired' }), 3, even)).toEqual([]);
  });
});
