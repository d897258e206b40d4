import type { Field } from '@artifusion/schemas/domain/domain';
import { fitLogistic, type Observation } from '../statistics/logistic';
import { assess, jointConfidence, type Assessment } from './assessment';
import type { Catalogue } from './catalogue';
import { detectedFeatures } from './detectors';
import { chooseField, type FieldChoice } from './field-choice';
import { placementOf } from './groups';
import { hasLayout } from './layouts';
import { RIGHT, UNMARKED, WRONG, type MarkedDocument } from './marks';
import { CALIBRATION_PRIOR, calibrationKey, opinionsOn, type Case } from './opinions';
import { promisesOf, type Promised } from './promises';
import { rank, type Ranked } from './ranking';
import type { Routes, Routing } from './table';

/** A table without a certificate, whose positions are still those of all the catalogue's pipelines. */
export interface Fit {
  routing: Routing;
  ranked: Ranked;
}

interface Placed {
  document: MarkedDocument;
  seen: Case;
  routes: Routes;
}

export function caseOf({ detections }: Routing, document: MarkedDocument): Case {
  const { profile, needsOcr, familiarity, readings } = document;
  return { profile, needsOcr, familiarity, readings, features: detectedFeatures(detections, document) };
}

/** Whether the chosen value is right. Only asked of labelled fields. */
export const isRight = ({ agreeing }: FieldChoice, { marks }: MarkedDocument): boolean =>
  agreeing.some(({ pipeline }) => marks[pipeline] === RIGHT);

export const breaks = ({ fields }: Promised, { choices }: Assessment, document: MarkedDocument): boolean =>
  fields.some((index) => !isRight(choices[index]!, document));

/** Older corrections are left to the models, which have been trained on them many times since. */
const MAX_CORRECTIONS = 50;

function correctionsOf(routing: Routing, placed: Placed[], field: Field): number[][] {
  const corrections: number[][] = [];
  const newer: number[][] = [];
  let misread = 0;
  for (const { document, seen, routes } of placed.toReversed()) {
    const { gold, profile, marks } = document;
    const route = routes[field.name]!;
    const hasMemory = route.some(({ pipeline }) => routing.pipelines[pipeline]!.recalls);
    if (!profile || !gold.fields[field.name] || !hasMemory) continue;
    const wasOverruled = (): boolean =>
      gold.origin === 'review' && !isRight(chooseField(field, route, seen, routing), document);
    if (marks[route[0]!.pipeline] === WRONG || wasOverruled()) {
      if (!hasLayout(newer, profile)) corrections.push(profile.layout);
      if (++misread === MAX_CORRECTIONS) break;
    }
    newer.push(profile.layout);
  }
  return corrections;
}

function calibrationOf(routing: Routing, placed: Placed[]): Routing['calibration'] {
  const keys = routing.pipelines.map(calibrationKey);
  const observations = new Map<string, Observation[]>();
  for (const { document, seen, routes } of placed) {
    for (const field of routing.domain.fields) {
      for (const { pipeline, signals } of opinionsOn(field, routes[field.name]!, seen, routing)) {
        const [key, mark] = [keys[pipeline]!, document.marks[pipeline]];
        if (mark === UNMARKED) continue;
        observations.getOrInsert(key, []).push({ inputs: signals, outcome: mark === RIGHT });
      }
    }
  }
  return Object.fromEntries([...observations].map(([key, each]) => [key, fitLogistic(each, CALIBRATION_PRIOR)]));
}

/** Errors granted to both counts. So few that about eight flawless documents lift an ordinary one to 95 %. */
const ASSUMED_ERRORS = 0.3;

/** By gold document, the promises that it broke when a table that had not seen it could have approved it. */
export type Lapses = Map<MarkedDocument, boolean[]>;

/**
 * Fields tend to fail together, and their priors are cautious. This sets the risk of a whole document right. The best
 * of many pipelines hides errors on the gold that chose it, so the errors of earlier tables count where they are more.
 */
function riskScalesOf(routing: Routing, placed: Placed[], lapses: Lapses): number[] {
  const assessed = placed
    .filter(({ document }) => document.complete && document.gold.origin !== 'generated')
    .map(({ document, seen }) => ({ document, assessment: assess(routing, seen) }))
    .filter(({ assessment }) => !assessment.obstacles.length);
  return promisesOf(routing.domain).map((promise, index) => {
    let [observed, lapsed, predicted] = [0, 0, 0];
    for (const { document, assessment } of assessed) {
      observed += Number(breaks(promise, assessment, document));
      lapsed += Number(lapses.get(document)?.[index] ?? false);
      predicted += 1 - jointConfidence(promise, assessment.choices);
    }
    return (Math.max(observed, lapsed) + ASSUMED_ERRORS) / (predicted + ASSUMED_ERRORS);
  });
}

/** A handful of weights gains nothing from more documents, and the newest are most like the next. */
const DOCUMENTS_TO_CALIBRATE = 600;

/** Makes every choice that depends on labels, from these documents alone. */
export function fit(catalogue: Catalogue, documents: MarkedDocument[], lapses: Lapses): Fit {
  const { domain, pipelines } = catalogue;
  const ranked = rank(catalogue, documents);
  const { detections, decisive, branches } = ranked;
  const routing: Routing = {
    ...{ domain, pipelines, detections, decisive, branches },
    ...{
      calibration: {},
      riskScales: promisesOf(domain).map(() => 1),
      corrections: {},
      layouts: [],
      certificate: null,
    },
  };
  const placed = documents.slice(-DOCUMENTS_TO_CALIBRATE).map((document): Placed => {
    const seen = caseOf(routing, document);
    return { document, seen, routes: placementOf(routing, seen).routes };
  });
  routing.calibration = calibrationOf(routing, placed);
  routing.riskScales = riskScalesOf(routing, placed, lapses);
  // Last, since each would otherwise be applied to the very document that it came from.
  routing.corrections = Object.fromEntries(
    domain.fields.map((field) => [field.name, correctionsOf(routing, placed, field)]),
  );
  return { routing, ranked };
}
