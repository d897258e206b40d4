import type { Field } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { Profile } from '@artifusion/schemas/types.generated';
import { canonicalValue } from '@artifusion/schemas/values/compare';
import { isEmpty, type Value } from '@artifusion/schemas/values/value';
import { logit, type Prior } from '../statistics/logistic';
import { hasLayout } from './layouts';
import type { Reading } from './measured';
import type { Kind, Route, RouteStop, Routing } from './table';

/** A document as the decisions see it, whether it is gold or in production. */
export interface Case extends Kind {
  profile: Profile | null;
  /** The similarity to the nearest layout that the models were trained on. */
  familiarity: number;
  /** By position in `Routing.pipelines`. Undefined after a missed deadline. */
  readings: (Reading | undefined)[];
}

/** What one pipeline of a route says about a field. */
export interface Opinion extends RouteStop {
  value: Value;
  /** Equal for equal values. */
  canonical: string;
  /** It recalls a layout on which the best pipeline had to be corrected. */
  corrects: boolean;
  /** The inputs of the calibration, in the order of `SIGNALS`. */
  signals: number[];
}

/** Each signal's weight before there is gold, and how firmly it is held. */
const SIGNALS = [
  // With the next weight, an extractor's confidence of 0.8 leaves the pipeline's quality as it is.
  { name: 'constant', mean: -1, precision: 0.5 },
  { name: "log odds of the extractor's confidence", mean: 0.7, precision: 5 },
  // Held firmly: it was measured on the documents that the weights are fitted on, and would be overrated.
  { name: "log odds of the pipeline's quality", mean: 1, precision: 30 },
  { name: 'support from other extractors', mean: 1, precision: 1 },
  { name: 'the strongest other value', mean: -1.5, precision: 1 },
  { name: 'no value', mean: 0, precision: 0.5 },
  { name: 'doubt of the OCR engine', mean: -3, precision: 0.2 },
  { name: 'unfamiliarity', mean: 0, precision: 1 },
];

export const CALIBRATION_PRIOR: Prior = {
  means: SIGNALS.map(({ mean }) => mean),
  precisions: SIGNALS.map(({ precision }) => precision),
};

export const extractorOf = ({ components }: Pipeline): string => components.at(-1)!;

/** An extractor's confidence means the same behind every converter, so its pipelines share their weights. */
export const calibrationKey = (pipeline: Pipeline): string => `${pipeline.goal}/${extractorOf(pipeline)}`;

/** Beyond these an estimate says no more, and its log odds would swamp the other signals. */
const SUREST_CONFIDENCE = 0.999;
const SUREST_QUALITY = 0.98;

const boundedLogit = (chance: number, surest: number): number => logit(Math.min(surest, Math.max(1 - surest, chance)));

const canonicals = new WeakMap<Reading, { field: Field; canonical: string }>();

/** A gold document's readings are compared many times over. */
function canonicalOf(field: Field, reading: Reading): string {
  const known = canonicals.get(reading);
  if (known?.field === field) return known.canonical;
  const canonical = canonicalValue(field, reading.value as Value);
  canonicals.set(reading, { field, canonical });
  return canonical;
}

/** The opinions of a route's pipelines, in its order. A memory that recalls nothing has none. */
export function opinionsOn(field: Field, route: Route, document: Case, routing: Routing): Opinion[] {
  const answered: (RouteStop & { value: Value; canonical: string; confidence: number })[] = [];
  for (const { pipeline, quality } of route) {
    const reading = document.readings[pipeline];
    const value = reading?.value as Value;
    if (!reading || (isEmpty(value) && (reading.failed || routing.pipelines[pipeline]!.recalls))) continue;
    answered.push({ pipeline, quality, value, canonical: canonicalOf(field, reading), confidence: reading.confidence });
  }
  return answered.map(({ pipeline, quality, value, canonical, confidence }) => {
    let support = 0;
    let opposition = 0;
    for (const other of answered) {
      if (other.pipeline === pipeline) continue;
      if (other.canonical === canonical) support += other.confidence * other.quality;
      else if (!isEmpty(other.value)) opposition = Math.max(opposition, other.confidence * other.quality);
    }
    const corrects =
      routing.pipelines[pipeline]!.recalls && hasLayout(routing.corrections[field.name] ?? [], document.profile);
    const signals = [
      1,
      boundedLogit(confidence, SUREST_CONFIDENCE),
      boundedLogit(quality, SUREST_QUALITY),
      support,
      opposition,
      Number(isEmpty(value)),
      1 - (document.profile?.textConfidence ?? 0),
      1 - document.familiarity,
    ];
    return { pipeline, quality, value, canonical, corrects, signals };
  });
}
