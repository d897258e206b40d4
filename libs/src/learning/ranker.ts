import type { Field } from '@artifusion/schemas/domain/domain';
import type { Information } from '@artifusion/schemas/types.generated';
import { fitLogistic } from '../statistics/logistic';
import type { Candidate } from './candidates/candidate';
import { candidatesOf, finderFor, keyOf, printing, type FinderName } from './candidates/finders';
import { GUESS_PRIOR } from './candidates/typed-candidates';
import { captionSlot } from './context';
import { crossTrials } from './cross-trials';
import { MANY, ONE, type Decision, type Lesson } from './decisions';
import type { Example } from './example';
import { labelsOf } from './field-words';
import { informationOf } from './information';
import {
  indexed,
  knownValuesOf,
  RECALL_PRIOR,
  snapped,
  withKnown,
  withoutOwn,
  type Known,
  type KnownValues,
} from './known-values';
import { fit, scorerOf, type LinearModel } from './linear-model';
import { learnSpelling, respell, type Spelling } from './spelling';
import { doubtOf, keysOf, type Tokens } from './tokens';

/** Which candidates a field takes, and for a text how they are written. */
interface Reading {
  finder: FinderName;
  known: KnownValues;
  spelling: Spelling | null;
}

export interface Ranker extends Reading {
  weights: LinearModel;
  calibration: number[];
}

/** A word of the field's labels counts this much in a caption before any example has been seen. */
const LABEL_WEIGHT = 1;

/** A value that is wrong this often misleads a reviewer more than a blank does. */
const WORTH_OFFERING = 0.3;

const decisionFor = (field: Field): Decision => (field.many ? MANY : ONE);

function offered(document: Tokens, finder: FinderName, locale: string, known: Known): Candidate[] {
  const candidates = candidatesOf(document, finder, locale);
  return known.entries.length > 0 ? withKnown(document, finder, candidates, known) : candidates;
}

/** A candidate's value as gold would write it. */
function answerOf(document: Tokens, candidate: Candidate, known: Known, spelling: Spelling | null): string {
  if (!spelling || candidate.recalled) return candidate.value;
  return snapped(respell(spelling, candidate.value, document, candidate), known, doubtOf(document, candidate));
}

function lessonOf({ document, labels }: Example, { finder, known: all, spelling }: Reading, locale: string): Lesson {
  const known = withoutOwn(indexed(all), labels);
  const candidates = offered(document, finder, locale, known);
  const keys = labels.map((label) => keyOf(finder, label));
  const right = keys.map((exact, at) => {
    const key = candidates.some((candidate) => candidate.key === exact)
      ? exact
      : printing(document, finder, locale, labels[at]!)[0]?.key;
    return candidates.filter((candidate) => candidate.key === key);
  });
  // The vocabulary holds this label's own words, so it would repair more than it can in a new document.
  const unaided = spelling && { ...spelling, vocabulary: [] };
  return {
    document,
    candidates,
    right,
    gives: (candidate) => keys.includes(keyOf(finder, answerOf(document, candidate, known, unaided))),
  };
}

function readingOf(examples: Example[], field: Field, finder: FinderName, locale: string): Reading {
  if (field.type !== 'text') return { finder, known: [], spelling: null };
  const spelled = examples.flatMap(({ document, labels }) =>
    labels.map((label) => ({ label, document, printed: printing(document, finder, locale, label)[0]?.value ?? label })),
  );
  return { finder, known: knownValuesOf(spelled.map(({ label }) => label)), spelling: learnSpelling(spelled) };
}

/** Null where no label was found in its document. */
export function trainRanker(examples: Example[], field: Field, locale: string): Ranker | null {
  const finder = finderFor(examples, field, locale);
  if (!finder) return null;
  const reading = readingOf(examples, field, finder, locale);
  const decision = decisionFor(field);
  const lessons = examples.map((example) => lessonOf(example, reading, locale));
  const captions = labelsOf(field)
    .flatMap(keysOf)
    .map((key) => [captionSlot(key), LABEL_WEIGHT] as const);
  const prior = new Map([...captions, ...GUESS_PRIOR, ...RECALL_PRIOR]);
  const train = (some: Lesson[]): LinearModel => fit(some.flatMap(decision.choices), prior);
  const trials = crossTrials(lessons, train, (model, lesson) =>
    decision.trials(scorerOf(model), lesson, field.optional),
  );
  return { ...reading, weights: train(lessons), calibration: fitLogistic(trials, decision.prior) };
}

export function rank(document: Tokens, ranker: Ranker, field: Field, locale: string): Information | null {
  const { finder, weights, calibration, spelling } = ranker;
  const known = indexed(ranker.known);
  const candidates = offered(document, finder, locale, known);
  if (document.tokens.length === 0 || (candidates.length === 0 && !field.optional)) return null;
  const { chosen, confidence } = decisionFor(field).decide(
    scorerOf(weights),
    calibration,
    { document, candidates },
    field.optional,
  );
  if (!field.many && chosen.length > 0 && confidence < WORTH_OFFERING) return null;
  const answers = chosen.map((candidate) => ({ ...candidate, value: answerOf(document, candidate, known, spelling) }));
  return informationOf(document, field, answers, confidence);
}
