import type { Field } from '@artifusion/schemas/domain/domain';
import type { Information } from '@artifusion/schemas/types.generated';
import { fitLogistic } from '../statistics/logistic';
import type { Candidate } from './candidates/candidate';
import { candidatesOf, finderFor, isTextual, keyOf, printing, type FinderName } from './candidates/finders';
import { captionSlot } from './context';
import { crossTrials } from './cross-trials';
import { MANY, ONE, type Decision, type Lesson } from './decisions';
import type { Example } from './example';
import { labelsOf } from './field-words';
import { informationOf } from './information';
import { knownValuesOf, withKnown, withoutOwn, type KnownValues } from './known-values';
import { fit, scorerOf, type LinearModel } from './linear-model';
import { learnSpelling, respell, type Spelling } from './spelling';
import { isScanned, keysOf, type Tokens } from './tokens';

export interface Ranker {
  finder: FinderName;
  weights: LinearModel;
  calibration: number[];
  /** For texts only. */
  known: KnownValues;
  spelling: Spelling | null;
}

/** A word of the field's labels counts this much in a caption before any example has been seen. */
const LABEL_WEIGHT = 1;

const decisionFor = (field: Field): Decision => (field.many ? MANY : ONE);

function offered(document: Tokens, finder: FinderName, locale: string, known: KnownValues): Candidate[] {
  const candidates = candidatesOf(document, finder, locale);
  return known.length > 0 ? withKnown(document, finder, candidates, known) : candidates;
}

function lessonOf({ document, labels }: Example, finder: FinderName, locale: string, known: KnownValues): Lesson {
  const candidates = offered(document, finder, locale, withoutOwn(known, labels));
  const right = labels.map((label) => {
    const exact = keyOf(finder, label);
    const key = candidates.some((candidate) => candidate.key === exact)
      ? exact
      : printing(document, finder, locale, label)[0]?.key;
    return candidates.filter((candidate) => candidate.key === key);
  });
  return { document, candidates, right };
}

function spellingOf(examples: Example[], finder: FinderName, locale: string): Spelling {
  return learnSpelling(
    examples.flatMap(({ document, labels }) =>
      labels.map((label) => ({
        label,
        printed: printing(document, finder, locale, label)[0]?.value ?? label,
        scanned: isScanned(document),
      })),
    ),
  );
}

/** Null where no label was found in its document. */
export function trainRanker(examples: Example[], field: Field, locale: string): Ranker | null {
  const finder = finderFor(examples, field, locale);
  if (!finder) return null;
  const textual = field.type === 'text' && isTextual(finder);
  const known = textual ? knownValuesOf(examples.flatMap(({ labels }) => labels)) : [];
  const decision = decisionFor(field);
  const lessons = examples.map((example) => lessonOf(example, finder, locale, known));
  const prior = new Map(
    labelsOf(field)
      .flatMap(keysOf)
      .map((key) => [captionSlot(key), LABEL_WEIGHT]),
  );
  const train = (some: Lesson[], epochs?: number): LinearModel =>
    fit(
      some.flatMap((lesson) => decision.choices(lesson, field.optional)),
      { prior, epochs, ...JSON.parse(process.env.FIT ?? '{}') },
    );
  const trials = crossTrials(lessons, train, (model, lesson) =>
    decision.trials(scorerOf(model), lesson, field.optional),
  );
  return {
    finder,
    weights: train(lessons),
    calibration: fitLogistic(trials, decision.prior),
    known,
    spelling: textual ? spellingOf(examples, finder, locale) : null,
  };
}

export function rank(
  document: Tokens,
  { finder, weights, calibration, known, spelling }: Ranker,
  field: Field,
  locale: string,
): Information | null {
  const candidates = offered(document, finder, locale, known);
  if (document.tokens.length === 0 || (candidates.length === 0 && !field.optional)) return null;
  const { chosen, confidence } = decisionFor(field).decide(
    scorerOf(weights),
    calibration,
    { document, candidates },
    field.optional,
  );
  const spelled = chosen.map((candidate) =>
    spelling && !candidate.recalled
      ? { ...candidate, value: respell(spelling, candidate.value, document, candidate) }
      : candidate,
  );
  return informationOf(document, field, spelled, confidence);
}
