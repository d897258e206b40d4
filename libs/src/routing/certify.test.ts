import { describe, expect, it } from '@jest/globals';
import { uniformOf } from '@artifusion/schemas/hash';
import type { MeasuredDocument } from './measured';
import { atOnce } from '../lists/stepwise';
import { studyOf } from './study';
import {
  build,
  domainWith,
  goldDocument,
  layout,
  minute,
  NO_CONTEXT,
  pipeline,
  profileOf,
  says,
  TRUTH,
  verdictOn,
} from './testing/gold-set';

type Changes = Parameters<typeof goldDocument>[3];

const domain = domainWith('fields:\n  total: { type: text }');
const pipelines = [pipeline('total: text > a')];
const numbers = (count: number) => Array.from({ length: count }, (_, number) => number);
const flawless = (count: number, changes: (number: number) => Changes = () => ({})) =>
  numbers(count).map((number) => goldDocument(domain, number, [says(TRUTH)], changes(number)));
const certificateOf = (gold: MeasuredDocument[], context = {}) =>
  build(domain, pipelines, gold, context).routing.certificate;
const misread = (gold: MeasuredDocument[], isWrong: (number: number) => boolean, confidence = 0.9) =>
  gold.map((each, number) => (isWrong(number) ? { ...each, readings: [says('wrong', confidence)] } : each));

describe('a certificate', () => {
  it('takes about 75 flawless documents, in one import or one by one, and never fewer than 59', () => {
    expect(certificateOf(flawless(58))).toBeNull();
    expect(certificateOf(flawless(75))).toMatchObject({ wrong: 0, domainVersion: domain.version });
    expect(certificateOf(flawless(75, (number) => ({ addedAt: minute(number) })))).not.toBeNull();
  });

  it('comes after as much more gold as the report says', () => {
    const { moreGold, missing } = build(domain, pipelines, flawless(30)).report;
    expect(missing.at(-1)).toContain(`About ${moreGold!.documents} more`);
    expect(certificateOf(flawless(30 + moreGold!.documents))).not.toBeNull();
    expect(certificateOf(flawless(25 + moreGold!.documents))).toBeNull();
  });

  it.each<[string, Changes]>([
    ['generated sheets', { origin: 'generated' }],
    ['reviews', { origin: 'review' }],
    ['partly labelled gold', { fields: {} }],
    ['removed gold', { state: 'removed' }],
  ])('never comes from %s', (_, changes) => {
    expect(certificateOf(flawless(300, () => changes))).toBeNull();
  });

  it('counts copies of a text once', () => {
    const copies = flawless(300).map((each, number) => ({ ...each, profile: profileOf(`text ${number % 50}`) }));
    expect(build(domain, pipelines, copies).report).toMatchObject({
      certificate: null,
      gold: { duplicates: 250, evidence: 50 },
    });
  });

  it('is not earned by removing or erasing the documents that failed', () => {
    const failed = (number: number) => number % 12 === 11;
    const removed = misread(
      flawless(300, (number) => (failed(number) ? { state: 'removed' } : {})),
      failed,
    );
    const { certificate, failures } = build(domain, pipelines, misread(flawless(300), failed)).report;
    const rest = flawless(300).filter((_, number) => !failed(number));
    expect([certificate, certificateOf(removed), certificateOf(rest, { erased: Object.values(failures) })]).toEqual([
      null,
      null,
      null,
    ]);
    expect(certificateOf(rest)).not.toBeNull();
  });

  it('does not outlive newer gold that contradicts it', () => {
    const gold = flawless(160, (number) => ({ addedAt: minute(number) }));
    expect(certificateOf(misread(gold, (number) => number > 120 && number % 4 === 0))).toBeNull();
  });

  it('needs newer evidence after a revocation', () => {
    const gold = flawless(300, (number) => ({ addedAt: minute(number) }));
    expect(certificateOf(gold, { revokedAt: minute(260) })).toBeNull();
    expect(certificateOf(gold, { revokedAt: minute(200) })).toMatchObject({ evidenceSince: minute(200), approved: 99 });
  });

  it('keeps its id and date until something that decides changes', () => {
    const previous = build(domain, pipelines, flawless(100)).routing;
    const later = { previous, now: minute(200_000) };
    expect(certificateOf(flawless(100), later)).toEqual(previous.certificate);
    expect(certificateOf(flawless(100), { ...later, versions: { components: { a: '2' }, models: {} } })!.id).not.toBe(
      previous.certificate!.id,
    );
  });

  it('approves the confident documents where the others are too often wrong', () => {
    const gold = misread(flawless(400), (number) => number % 7 === 3, 0.3);
    expect(build(domain, pipelines, gold).report.obstacles[0]!.reason).toContain('good enough');
    const lenient = domainWith('limits: { n1: 0.7, n2: 0.6 }\nfields:\n  total: { type: text }');
    const { routing, report } = build(lenient, pipelines, gold);
    expect(report.approvedShare).toBeCloseTo(6 / 7, 1);
    expect(verdictOn(routing, pipelines, gold[3]!).reasons).toEqual(['total: too uncertain for approval']);
    expect(report.suspects[0]).toMatchObject({ label: TRUTH, suggestion: 'wrong' });
  });

  it('does not let a few odd gold documents vouch for another kind of document', () => {
    const gold = flawless(200, (number) => ({ sketch: layout(number, number % 10 ? 0.7 : 0) }));
    const foreign = goldDocument(domain, 999, [says(TRUTH)], { sketch: layout(999, 0.1) });
    const { reasons } = verdictOn(build(domain, pipelines, gold).routing, pipelines, foreign);
    expect(reasons).toEqual(['the layout is too unlike the gold documents']);
  });

  it('approves unfamiliar layouts only as far as the gold was unfamiliar', () => {
    const { routing } = build(
      domain,
      pipelines,
      flawless(200, (number) => ({ sketch: layout(number, 0.25) })),
    );
    const statusOf = (common: number) =>
      verdictOn(routing, pipelines, goldDocument(domain, 999, [says(TRUTH)], { sketch: layout(999, common) })).status;
    expect([statusOf(0.25), statusOf(0.1)]).toEqual(['approved', 'review']);
  });
});

describe("a field's own FAP limit", () => {
  const two = [pipeline('total: text > a'), pipeline('note: text > a')];
  const reportWith = (limits: string) => {
    const limited = domainWith(
      `fields:\n  total: { type: text }\n  note: { type: text, limits: { n1: 0.7, ${limits} } }`,
    );
    const gold = numbers(500).map((n) =>
      goldDocument(limited, n, [says(TRUTH), says(n % 12 === 11 ? 'wrong' : TRUTH)]),
    );
    return build(limited, two, gold).report;
  };

  it("is certified in place of the domain's", () => {
    expect(reportWith('').certificate).toBeNull();
    expect(reportWith('fap: 0.8').certificate).not.toBeNull();
  });

  it('of 100 % means review, and says so', () => {
    expect(reportWith('fap: 1')).toMatchObject({
      certificate: null,
      missing: [expect.stringContaining('100 % for note')],
    });
  });
});

describe('luck', () => {
  const many = numbers(30).map((number) => pipeline(`total: converter-${number} > a`));
  const goldSet = (seed: number, size: number) =>
    numbers(size).map((number) => {
      const readings = many.map(({ id }) => says(uniformOf(`${seed}/${number}/${id}`) < 0.055 ? 'wrong' : TRUTH));
      return goldDocument(domain, number, readings);
    });

  it('of the best among many pipelines is no evidence', () => {
    const built = numbers(40).map((seed) => build(domain, many, goldSet(seed, 80)).report);
    const lucky = built.filter((report) => report.pipelines.some(({ right }) => right === 80));
    expect(lucky.length).toBeGreaterThanOrEqual(8);
    expect(built.filter(({ certificate }) => certificate).length).toBeLessThanOrEqual(2);
  });

  it('gets no second try, since new gold leaves the earlier evidence as it was', () => {
    const evidenceOf = (documents: MeasuredDocument[]) =>
      atOnce(studyOf({ ...NO_CONTEXT, domain, pipelines: many, documents })).evidence;
    expect(evidenceOf(goldSet(1, 150)).slice(0, 90)).toEqual(evidenceOf(goldSet(1, 90)));
  });
});
