import type { Domain } from '@artifusion/schemas/domain/domain';
import { parseDomain } from '@artifusion/schemas/domain/load-domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { Answer, GoldDocument, Profile } from '@artifusion/schemas/types.generated';
import { atOnce } from '../../lists/stepwise';
import { buildRouting, type BuiltRouting, type RoutingInput } from '../build-routing';
import { FOLDS, type MeasuredDocument, type Reading } from '../measured';
import { detectionPipelines, extractionPipelines } from '../plan';
import type { Routing } from '../table';
import { decide, type Submitted, type Verdict } from '../verdict';

/** Every made-up label says this. */
export const TRUTH = 'right';

export const domainWith = (yaml: string): Domain =>
  parseDomain(`name: test\nlocale: en-US\n${yaml}`, 'test.yaml', () => [{ id: 'R-1', name: TRUTH, aliases: [] }]);

/** From an id such as `total: text > amounts`. A goal in capitals is a feature. */
export function pipeline(id: string, declared: Partial<Pipeline> = {}): Pipeline {
  const [goal, chain] = id.split(': ') as [string, string];
  const produces = goal === goal.toUpperCase() ? 'Feature' : 'Information';
  const plain = { cost: 1, quality: 0.9, readsScans: false, learns: false, recalls: false };
  return { id, goal, produces, components: chain.split(' > '), ...plain, ...declared };
}

export const says = (value: Reading['value'], confidence = 0.9): Reading => ({ value, confidence, failed: false });

/** Sketches of different numbers share nothing, beyond the part that is `common` to all. */
export const layout = (number: number, common = 0): number[] =>
  Array.from({ length: 64 }, (_, position) => (position < common * 64 ? -1 : number));

const USUAL_LAYOUT = layout(0);

export const profileOf = (text: string, sketch = USUAL_LAYOUT): Profile => ({
  pages: [{ number: 1, width: 595, height: 842, turn: 0, source: 'text' }],
  wordCount: 100,
  textConfidence: 1,
  textHash: text,
  layout: sketch,
});

export const minute = (number: number): string => new Date(Date.UTC(2025, 0, 1) + number * 60_000).toISOString();

/** A fully labelled document. Unless `addedAt` says otherwise, all are of one import. */
export function goldDocument(
  domain: Domain,
  number: number,
  readings: Reading[],
  { sketch, needsOcr = false, ...gold }: Partial<GoldDocument> & { sketch?: number[]; needsOcr?: boolean } = {},
): MeasuredDocument {
  const documentId = `document-${number}`;
  const fields = Object.fromEntries(domain.fields.map(({ name }) => [name, { value: TRUTH, alternatives: [] }]));
  const known = { domain: domain.name, documentId, file: `${documentId}.pdf`, fields, features: {} };
  return {
    gold: { ...known, origin: 'import', state: 'active', addedAt: minute(0), updatedAt: minute(0), ...gold },
    profile: profileOf(documentId, sketch),
    needsOcr,
    fold: number % FOLDS,
    trained: true,
    readings,
  };
}

export const NO_CONTEXT = {
  starter: null,
  versions: { components: {}, models: {} },
  previous: null,
  revokedAt: null,
  now: minute(100_000),
};

export function build(
  domain: Domain,
  pipelines: Pipeline[],
  documents: MeasuredDocument[],
  context: Partial<RoutingInput> = {},
): BuiltRouting {
  return atOnce(buildRouting({ ...NO_CONTEXT, domain, pipelines, documents, ...context }));
}

export function answerOf({ value, confidence, failed }: Reading): Answer {
  const nothing = {
    chainId: '',
    information: null,
    feature: null,
    profile: null,
    hash: null,
    failure: null,
    unreadPages: [],
  };
  if (failed) return { ...nothing, outcome: 'failed', failure: { code: 'component-failed', message: 'it threw' } };
  if (typeof value === 'boolean') return { ...nothing, outcome: 'found', feature: { value } };
  return { ...nothing, outcome: 'found', information: { value, confidence, evidence: [] } };
}

/** Both rounds of the router on a document whose readings are given for all of `pipelines`. */
export function verdictOn(
  routing: Routing,
  pipelines: Pipeline[],
  { gold, profile, needsOcr, readings }: MeasuredDocument,
  changes: Partial<Submitted> = {},
): Verdict {
  const read = ({ id }: Pipeline): Reading => readings[pipelines.findIndex((each) => each.id === id)]!;
  const detected = detectionPipelines(routing, needsOcr).filter((each) => !read(each).failed);
  const features = Object.fromEntries(detected.map((each) => [each.goal!, read(each).value === true]));
  const answers = new Map(
    extractionPipelines(routing, features, needsOcr).map((each) => [each.id, answerOf(read(each))]),
  );
  const document = { documentId: gold.documentId, profile, needsOcr, features, answers };
  return decide({ routing, ...document, auditRate: 0.05, holds: [], ...changes });
}
