import { describe, expect, it } from '@jest/globals';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { Reading } from './measured';
import {
  answerOf,
  build,
  domainWith,
  goldDocument,
  layout,
  pipeline,
  says,
  TRUTH,
  verdictOn,
} from './testing/gold-set';
import type { Submitted } from './verdict';

const domain = domainWith('fields:\n  total: { type: text }');

function fieldOf(pipelines: Pipeline[], readings: Reading[]) {
  return verdictOn(build(domain, pipelines, []).routing, pipelines, goldDocument(domain, 0, readings)).fields.total!;
}

describe("a field's decision", () => {
  const two = (first: number, second: number, other = 'total: text > b') => [
    pipeline('total: text > a', { quality: first }),
    pipeline(other, { quality: second }),
  ];

  it.each([
    ['one pipeline at the N1 limit', two(0.9, 0.5), ['x', 'y'], 'n1', null],
    ['two at the N2 limit that agree', two(0.8, 0.75), ['x', 'X.'], 'n2', null],
    ['two that disagree', two(0.8, 0.75), ['x', 'y'], 'manual', 'the two pipelines disagree'],
    ['one below the N2 limit', two(0.8, 0.7), ['x', 'x'], 'manual', expect.stringContaining('good enough')],
    [
      'one extractor behind two converters',
      two(0.8, 0.75, 'total: other > a'),
      ['x', 'x'],
      'manual',
      expect.any(String),
    ],
  ])('with %s', (_, pipelines, values, decision, reason) => {
    expect(
      fieldOf(
        pipelines,
        values.map((value) => says(value)),
      ),
    ).toMatchObject({ value: 'x', decision, reason });
  });

  it('offers the other value to the reviewer', () => {
    expect(fieldOf(two(0.8, 0.75), [says('x'), says('y')])).toMatchObject({
      pipelines: [['text', 'a']],
      candidates: [{ value: 'y', pipeline: ['text', 'b'] }],
    });
  });

  it('fills a required field from a weaker pipeline, for review', () => {
    expect(fieldOf(two(0.95, 0.6), [says(null), says('y')])).toMatchObject({ value: 'y', decision: 'manual' });
  });
});

describe('under a certificate', () => {
  const matched = domainWith('fields:\n  total: { type: text, lookup: base.csv }');
  const pipelines = [pipeline('total: text > a')];
  const gold = Array.from({ length: 200 }, (_, number) => goldDocument(matched, number, [says(TRUTH)]));
  const { routing } = build(matched, pipelines, gold);
  const verdict = (reading: Reading, changes: Partial<Submitted> = {}, number = 1000) =>
    verdictOn(routing, pipelines, goldDocument(matched, number, [reading]), changes);

  it('a document like the gold is approved, and names the certificate and its base data record', () => {
    expect(verdict(says(TRUTH))).toMatchObject({
      status: 'approved',
      reasons: [],
      certificate: routing.certificate!.id,
      fields: { total: { id: 'R-1', decision: 'n1', by: 'machine' } },
    });
  });

  const unread = new Map([[pipelines[0]!.id, { ...answerOf(says(TRUTH)), unreadPages: [2] }]]);
  const unfamiliar = goldDocument(matched, 0, [], { sketch: layout(7, 0.2) }).profile;
  it.each<[string, Reading, Partial<Submitted>]>([
    ['total: a pipeline failed: it threw', { ...says(null), failed: true }, {}],
    ['total: a pipeline failed: page 2 could not be read', says(TRUTH), { answers: unread }],
    ['total: a pipeline missed its deadline', says(TRUTH), { answers: new Map() }],
    ['total: no value was found', says(null), {}],
    ['total: no record of the base data matches', says('stranger'), {}],
    ['the text could not be read, or not before the deadline', says(TRUTH), { profile: null }],
    ['the layout is too unlike the gold documents', says(TRUTH), { profile: unfamiliar }],
    ['audits are overdue', says(TRUTH), { holds: ['audits are overdue'] }],
  ])('nothing is approved where %s', (reason, reading, changes) => {
    expect(verdict(reading, changes)).toMatchObject({
      status: 'review',
      certificate: null,
      reasons: expect.arrayContaining([reason]),
    });
  });

  it('a twentieth is audited whatever was read, and half without a certificate', () => {
    const sample = (reading: Reading, changes = {}) =>
      Array.from({ length: 1000 }, (_, number) => number).filter((number) => verdict(reading, changes, number).audit);
    expect(sample(says(null))).toEqual(sample(says(TRUTH)));
    expect(sample(says(TRUTH)).length / 1000).toBeCloseTo(0.05, 1.4);
    expect(sample(says(TRUTH), { routing: { ...routing, certificate: null } }).length / 1000).toBeCloseTo(0.5, 1);
  });
});

describe('a layout memory', () => {
  const pipelines = [
    pipeline('total: text > rule', { quality: 0.97 }),
    pipeline('total: text > memory', { quality: 0.9, learns: true, recalls: true }),
  ];
  const sound = Array.from({ length: 100 }, (_, n) => goldDocument(domain, n, [says(TRUTH, 0.99), says(null)]));
  const corrected = goldDocument(domain, 100, [says('wrong', 0.99), says(null)], {
    origin: 'review',
    sketch: layout(1),
  });
  const valueOn = (gold: typeof sound, sketch: number[]) => {
    const next = goldDocument(domain, 200, [says('by rule', 0.99), says('recalled', 0.6)], { sketch });
    return verdictOn(build(domain, pipelines, gold).routing, pipelines, next).fields.total!.value;
  };

  it('wins on the layout of one corrected document, and only there', () => {
    expect(valueOn([corrected], layout(1))).toBe('recalled');
    expect(valueOn([...sound, corrected], layout(1))).toBe('recalled');
    expect(valueOn([...sound, corrected], layout(0))).toBe('by rule');
  });

  it('gives way again once a newer document of that layout was read right', () => {
    const newer = goldDocument(domain, 101, [says(TRUTH, 0.99), says('wrong')], { sketch: layout(1) });
    expect(valueOn([...sound, corrected, newer], layout(1))).toBe('by rule');
  });
});
