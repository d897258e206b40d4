import { chooseField, type FieldChoice } from './field-choice';
import { placementOf } from './groups';
import type { Case } from './opinions';
import { detectorFor } from './plan';
import { promisesOf, type Promised } from './promises';
import type { Routing, Thresholds } from './table';

/** All that is known of a document before a certificate is applied. Production and the certifier share it. */
export interface Assessment {
  choices: FieldChoice[];
  /** Reasons for review under any certificate. */
  obstacles: string[];
  /** For each promise, the chance that all of its fields are right. */
  confidences: number[];
  familiarity: number;
}

/** The chance that all fields of a promise are right, were their errors independent. */
export const jointConfidence = ({ fields }: Promised, choices: FieldChoice[]): number =>
  fields.reduce((product, index) => product * choices[index]!.confidence, 1);

function documentObstacles(routing: Routing, document: Case, known: boolean): string[] {
  const { profile, features, needsOcr } = document;
  const obstacles = routing.detections
    .filter((each) => each.admitted && detectorFor(each, needsOcr) !== null && features[each.feature] === undefined)
    .map(({ feature }) => `${feature} could not be detected`);
  if (!profile) obstacles.push('the text could not be read, or not before the deadline');
  else if (profile.pages.some(({ source }) => source === 'unread')) obstacles.push('a page could not be read');
  // Where the user has no gold at all, the missing certificate is the reason.
  if (!known && routing.branches.some(({ groups }) => groups.some(({ ownDocuments }) => ownDocuments))) {
    obstacles.push(`no gold document has this combination of features${needsOcr ? ' and needs OCR' : ''}`);
  }
  return obstacles;
}

export function assess(routing: Routing, document: Case): Assessment {
  const { routes, known } = placementOf(routing, document);
  const choices = routing.domain.fields.map((field) => chooseField(field, routes[field.name]!, document, routing));
  return {
    choices,
    obstacles: [
      ...documentObstacles(routing, document, known),
      ...choices.flatMap(({ field, reason }) => (reason ? [`${field.name}: ${reason}`] : [])),
    ],
    confidences: promisesOf(routing.domain).map(
      (promise, index) => jointConfidence(promise, choices) ** routing.riskScales[index]!,
    ),
    familiarity: document.familiarity,
  };
}

export const isApproved = (
  { obstacles, confidences, familiarity }: Omit<Assessment, 'choices'>,
  thresholds: Thresholds,
): boolean =>
  !obstacles.length &&
  familiarity >= thresholds.familiarity &&
  confidences.every((confidence, index) => confidence >= thresholds.confidences[index]!);

/** For each promise whose threshold is missed, its least certain field, unless that needs a look anyway. */
export function doubtfulChoices(routing: Routing, assessment: Assessment, thresholds: Thresholds): FieldChoice[] {
  return promisesOf(routing.domain)
    .filter((_, index) => assessment.confidences[index]! < thresholds.confidences[index]!)
    .map(({ fields }) =>
      fields.map((index) => assessment.choices[index]!).reduce((a, b) => (b.confidence < a.confidence ? b : a)),
    )
    .filter(({ reason }) => !reason);
}

export const TOO_UNCERTAIN = 'too uncertain for approval';

/** Why `isApproved` says no. */
export function reasonsAgainst(routing: Routing, assessment: Assessment, thresholds: Thresholds): string[] {
  return [
    ...assessment.obstacles,
    ...doubtfulChoices(routing, assessment, thresholds).map(({ field }) => `${field.name}: ${TOO_UNCERTAIN}`),
    ...(assessment.familiarity < thresholds.familiarity ? ['the layout is too unlike the gold documents'] : []),
  ];
}
