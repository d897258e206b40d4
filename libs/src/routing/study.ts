import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import { mapStepwise, type Stepwise } from '../lists/stepwise';
import type { Assessment } from './assessment';
import { catalogueOf, type Catalogue } from './catalogue';
import { isEvidence, stillCounts, withErased } from './certify';
import { fit, type Fit } from './fit';
import { heldOutFamiliarity, layoutsByFold } from './layouts';
import { isComplete, markerFor, withoutDuplicates, type MarkedDocument } from './marks';
import type { MeasuredDocument } from './measured';
import { replay, trialOf, type Outcome, type Trial } from './replay';
import type { GoldFailure } from './report';
import type { Starter } from './starter';

export interface Measurements {
  domain: Domain;
  /** The Information and Feature pipelines. */
  pipelines: Pipeline[];
  /** Oldest first, in every state. Those of one import share their `addedAt`. */
  documents: MeasuredDocument[];
  starter: Starter | null;
  revokedAt: string | null;
  /** What is left of failed gold documents that were erased. */
  erased?: GoldFailure[];
}

/** All that gold shows, before any policy is tested on it. */
export interface Study {
  catalogue: Catalogue;
  /** Made from all active gold. */
  final: Fit;
  /** Each distinct document, decided by a table that had not seen it. */
  heldOut: Trial[];
  /** The part of `heldOut` that may certify. */
  fair: Trial[];
  /** That part with the erased failures. */
  evidence: Outcome[];
  /** Each distinct document that is not retired, decided by the final table. */
  inSample: (Trial & Assessment)[];
  /** The part of `inSample` that may certify. */
  deployed: (Trial & Assessment)[];
}

export function* studyOf({
  domain,
  pipelines,
  documents,
  starter,
  revokedAt,
  erased = [],
}: Measurements): Stepwise<Study> {
  const catalogue = catalogueOf(domain, pipelines, starter);
  const layouts = layoutsByFold(
    documents,
    pipelines.some(({ learns }) => learns),
  );
  const marksOf = markerFor(domain, pipelines);
  const marked = yield* mapStepwise(withoutDuplicates(documents), (document): MarkedDocument => ({
    ...document,
    marks: marksOf(document),
    familiarity: heldOutFamiliarity(layouts, document),
    complete: isComplete(domain, document.gold),
  }));
  const { trials: heldOut, lapses } = yield* replay(catalogue, marked, (document) => isEvidence(document, revokedAt));
  const active = marked.filter(({ gold }) => gold.state === 'active');
  const final = fit(catalogue, active, lapses);
  final.routing.layouts = [...layouts.values()].flat();

  const unretired = marked.filter(({ gold }) => gold.state !== 'retired');
  const inSample = yield* mapStepwise(unretired, (document) => trialOf(final, document));
  const counts = (trial: Trial): boolean => isEvidence(trial.document, revokedAt) && stillCounts(trial);
  const fair = heldOut.filter(counts);
  const evidence = withErased(domain, fair, erased, revokedAt);
  return { catalogue, final, heldOut, fair, evidence, inSample, deployed: inSample.filter(counts) };
}
