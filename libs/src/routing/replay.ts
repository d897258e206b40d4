import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { mapStepwise, type Stepwise } from '../lists/stepwise';
import { assess, type Assessment } from './assessment';
import type { Catalogue } from './catalogue';
import { breaks, caseOf, fit, isRight, type Fit, type Lapses } from './fit';
import { RIGHT, type MarkedDocument } from './marks';
import { promisesOf } from './promises';
import type { Comparison } from './report';
import type { RouteStop } from './table';

/** All that the certifier sees of a gold document. */
export interface Outcome extends Omit<Assessment, 'choices'>, Pick<GoldDocument, 'addedAt' | 'state'> {
  /** For each promise, whether a field of it is wrong. Only meaningful where all fields are labelled. */
  broken: boolean[];
}

/** What a table made of one gold document. */
export interface Trial extends Outcome {
  document: MarkedDocument;
  /** For each field, which ways of choosing got it right. */
  right: Record<keyof Comparison, boolean>[];
}

export function trialOf({ routing, ranked }: Fit, document: MarkedDocument): Trial & Assessment {
  const assessment = assess(routing, caseOf(routing, document));
  const suits = (stop: RouteStop | undefined): boolean => document.marks[stop?.pipeline ?? -1] === RIGHT;
  return {
    ...assessment,
    document,
    addedAt: document.gold.addedAt,
    state: document.gold.state,
    broken: promisesOf(routing.domain).map((promise) => breaks(promise, assessment, document)),
    right: assessment.choices.map((choice) => ({
      artifact: suits(ranked.overall[Number(document.needsOcr)]![choice.field.name]![0]),
      fusion: suits(choice.route[0]),
      policy: isRight(choice, document),
    })),
  };
}

/** The table is made anew whenever gold has grown by half, and from this size on, where choices are settled, doubled. */
const SETTLED = 200;
const SMALLEST_STEP = 4;

const nextFitAt = (count: number): number => count + Math.max(SMALLEST_STEP, count < SETTLED ? count / 2 : count);

/**
 * Decides each gold document with a table that was made from older documents alone. So none is evidence for a choice
 * that it helped to make, a lucky pipeline is trusted only from then on, and new gold leaves earlier trials as they were.
 * Cross-validation gives none of this: a pipeline that is flawless by luck is chosen in every fold.
 */
export function* replay(
  catalogue: Catalogue,
  documents: MarkedDocument[],
  isEvidence: (document: MarkedDocument) => boolean,
): Stepwise<{ trials: Trial[]; lapses: Lapses }> {
  const lapses: Lapses = new Map();
  const older: MarkedDocument[] = [];
  let evidence = 0;
  let due = { documents: 0, evidence: 0 };
  let current: Fit;
  const trials = yield* mapStepwise(documents, (document) => {
    if (older.length >= due.documents || evidence >= due.evidence) {
      current = fit(catalogue, older, lapses);
      due = { documents: nextFitAt(older.length), evidence: nextFitAt(evidence) };
    }
    const { choices, ...trial } = trialOf(current, document);
    if (!trial.obstacles.length) lapses.set(document, trial.broken);
    if (document.gold.state !== 'removed') {
      older.push(document);
      if (isEvidence(document)) evidence++;
    }
    return trial;
  });
  return { trials, lapses };
}
