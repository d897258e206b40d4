import { describe, expect, it } from '@jest/globals';
import { detectionPipelines, extractionPipelines } from './plan';
import { starterOf } from './starter';
import { build, domainWith, goldDocument, pipeline, says, TRUTH, verdictOn } from './testing/gold-set';

const domain = domainWith('fields:\n  total: { type: text }\nfeatures: [TABLES, LOGO]');
const rightIf = (condition: boolean, wrong = 'wrong') => says(condition ? TRUTH : wrong);
const goldOf = (count: number, make: (number: number) => Parameters<typeof goldDocument>[2]) =>
  Array.from({ length: count }, (_, number) => goldDocument(domain, number, make(number)));
const idsOf = (pipelines: { id: string }[]) => pipelines.map(({ id }) => id);
const bestOf = ({ routing }: ReturnType<typeof build>, features = {}, needsOcr = false) =>
  extractionPipelines(routing, features, needsOcr)[0]?.id;

describe('the choice of pipeline', () => {
  const [old, rival] = [pipeline('total: text > old'), pipeline('total: text > rival', { quality: 0.5 })];

  it('follows the declared quality without gold', () => {
    expect(bestOf(build(domain, [rival, old], []))).toBe(old.id);
  });

  it('goes to a better extractor, whatever it declares, and not to a worse one', () => {
    const boastful = { ...rival, quality: 0.99 };
    expect(
      bestOf(
        build(
          domain,
          [old, rival],
          goldOf(8, (n) => [rightIf(n < 4), rightIf(true)]),
        ),
      ),
    ).toBe(rival.id);
    expect(
      bestOf(
        build(
          domain,
          [old, boastful],
          goldOf(8, (n) => [rightIf(n < 7), rightIf(n < 4)]),
        ),
      ),
    ).toBe(old.id);
  });

  it.each([
    [199, 'total: quick > read'],
    [190, 'total: slow > read'],
  ])('prefers the cheaper only among nearly equal ones: %i of 200', (right, expected) => {
    const pipelines = [pipeline('total: slow > read', { cost: 40 }), pipeline('total: quick > read', { cost: 5 })];
    const built = build(
      domain,
      pipelines,
      goldOf(200, (n) => [rightIf(true), rightIf(n < right)]),
    );
    expect(idsOf(extractionPipelines(built.routing, {}, false))).toEqual([expected]);
  });

  it('parses a document a second time only for the agreement that n2 needs', () => {
    const planned = (quality: number) => {
      const pipelines = [
        pipeline('total: quick > a', { quality }),
        pipeline('total: slow > b', { quality: 0.78, cost: 40 }),
      ];
      return extractionPipelines(build(domain, pipelines, []).routing, {}, false).length;
    };
    expect([planned(0.95), planned(0.85)]).toEqual([1, 2]);
  });

  it('sends a scan only through pipelines that can read it', () => {
    const pipelines = [old, pipeline('total: image > ocr > old', { readsScans: true, cost: 900 })];
    const built = build(domain, pipelines, []);
    expect([bestOf(built), bestOf(built, {}, true)]).toEqual(idsOf(pipelines));
  });
});

describe('feature groups', () => {
  const pipelines = [
    pipeline('total: text > tables > cells'),
    pipeline('total: text > sentences'),
    pipeline('TABLES: text > find-tables'),
    pipeline('LOGO: text > find-logo'),
  ];
  const readings = (tables: boolean, logo = false) => [rightIf(tables), rightIf(!tables), says(tables), says(logo)];
  const gold = goldOf(300, (n) => readings(n % 2 === 0));
  const built = build(domain, pipelines, gold);

  it('beat the single best pipeline where different documents need different ones', () => {
    expect([bestOf(built, { TABLES: true }), bestOf(built, { TABLES: false })]).toEqual(idsOf(pipelines.slice(0, 2)));
    expect(built.report.fields[0]!.heldOut!.artifact).toBeLessThan(0.55);
    expect(built.report.fields[0]!.heldOut!.fusion).toBeGreaterThan(0.95);
    expect(built.report.features).toEqual([{ feature: 'TABLES', gain: 150, fields: ['total'] }]);
  });

  it("give an unseen combination the nearest group's pipelines, and never approve it", () => {
    expect(verdictOn(built.routing, pipelines, goldDocument(domain, 900, readings(true))).status).toBe('approved');
    expect(verdictOn(built.routing, pipelines, goldDocument(domain, 901, readings(true, true)))).toMatchObject({
      status: 'review',
      reasons: ['no gold document has this combination of features'],
      fields: { total: { value: TRUTH } },
    });
  });

  it('lean on the overall ranking while they are small', () => {
    const mostly = goldOf(100, (n) => [rightIf(n >= 2), rightIf(n < 2), says(true), says(n < 2)]);
    expect(bestOf(build(domain, pipelines, mostly), { TABLES: true, LOGO: true })).toBe(pipelines[0]!.id);
  });

  it('leave out a detector below its limit, and keep one without labels', () => {
    const labelled = gold.map((each, n) => ({ ...each, gold: { ...each.gold, features: { LOGO: n % 5 === 0 } } }));
    const { routing, report } = build(domain, pipelines, labelled);
    expect(idsOf(detectionPipelines(routing, false))).toEqual(['TABLES: text > find-tables']);
    expect(report.detectors).toMatchObject([
      { feature: 'TABLES', labelled: 0, admitted: true },
      { feature: 'LOGO', quality: 0.8, admitted: false },
    ]);
  });

  it('never approve a document whose detector failed', () => {
    const failed = readings(true).with(3, { ...says(false), failed: true });
    expect(verdictOn(built.routing, pipelines, goldDocument(domain, 902, failed)).reasons).toContain(
      'LOGO could not be detected',
    );
  });

  it('reach a user without gold through the starter, which approves nothing and outlives a pipeline', () => {
    const starter = JSON.parse(JSON.stringify(starterOf(built.report)));
    const changed = [...pipelines.slice(0, 3), pipeline('total: text > new', { quality: 0.5 })];
    const cold = build(domain, changed, [], { starter });
    expect([bestOf(cold, { TABLES: true }), bestOf(cold, { TABLES: false })]).toEqual(idsOf(pipelines.slice(0, 2)));
    expect(cold.routing.certificate).toBeNull();
  });

  it('are plain JSON, and the same on every build', () => {
    expect(JSON.parse(JSON.stringify(build(domain, pipelines, gold)))).toEqual(built);
  });
});
