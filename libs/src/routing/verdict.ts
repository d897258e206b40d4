import { uniformOf } from '@artifusion/schemas/hash';
import type { Answer, Evidence, FieldResult, Profile, Result } from '@artifusion/schemas/types.generated';
import { matchLookup } from '@artifusion/schemas/values/lookup';
import { emptyValueOf, isEmpty } from '@artifusion/schemas/values/value';
import { assess, doubtfulChoices, isApproved, reasonsAgainst, TOO_UNCERTAIN } from './assessment';
import type { FieldChoice } from './field-choice';
import { placementOf } from './groups';
import { familiarityOf } from './layouts';
import { readingOf, type Reading } from './measured';
import type { Opinion } from './opinions';
import type { Features, Routing } from './table';

export interface Submitted {
  routing: Routing;
  documentId: string;
  profile: Profile | null;
  needsOcr: boolean;
  /** Without those whose detector failed or missed its deadline. */
  features: Features;
  /** By pipeline id. A missing answer is a missed deadline. */
  answers: Map<string, Answer>;
  auditRate: number;
  /** Reasons from outside that forbid approval. */
  holds: string[];
}

export type Verdict = Pick<
  Result,
  'status' | 'reasons' | 'features' | 'fields' | 'confidence' | 'certificate' | 'audit'
>;

/** Without a certificate every document is reviewed anyway, so evidence comes almost free. */
const UNCERTIFIED_AUDIT_RATE = 0.5;

/** By the document's id alone, so that the sample is reproducible and blind to how hard a document is. */
function isAudited({ routing, documentId, auditRate }: Submitted): boolean {
  const rate = routing.certificate || !auditRate ? auditRate : Math.max(auditRate, UNCERTIFIED_AUDIT_RATE);
  return uniformOf(`audit/${routing.domain.name}/${documentId}`) < rate;
}

const rounded = (share: number): number => Math.round(share * 10_000) / 10_000;

function readingsOf({ routing, answers, features, needsOcr }: Submitted): (Reading | undefined)[] {
  const { routes } = placementOf(routing, { features, needsOcr });
  const readings: (Reading | undefined)[] = [];
  for (const field of routing.domain.fields) {
    for (const { pipeline } of routes[field.name]!) {
      const answer = answers.get(routing.pipelines[pipeline]!.id);
      readings[pipeline] = answer && readingOf(answer, field);
    }
  }
  return readings;
}

function fieldResultOf(choice: FieldChoice, reason: string | null, { routing, answers }: Submitted): FieldResult {
  const { field, route, opinions, agreeing, decision } = choice;
  const componentsOf = ({ pipeline }: Opinion): string[] => routing.pipelines[pipeline]!.components;
  const evidenceOf = ({ pipeline }: Opinion): Evidence[] =>
    answers.get(routing.pipelines[pipeline]!.id)?.information?.evidence ?? [];
  const credited = decision === 'n1' ? [agreeing.find(({ quality }) => quality >= field.limits.n1)!] : agreeing;
  const value = credited[0] ? credited[0].value : emptyValueOf(field);
  const others = opinions.filter(
    (opinion, index) =>
      !agreeing.includes(opinion) &&
      !isEmpty(opinion.value) &&
      opinions.findIndex(({ canonical }) => canonical === opinion.canonical) === index,
  );
  return {
    value,
    id: (field.lookup && typeof value === 'string' && matchLookup(field.lookup, value)?.id) || null,
    by: 'machine',
    decision,
    quality: rounded((credited[0] ?? route[0])?.quality ?? 0),
    confidence: rounded(choice.confidence),
    pipelines: credited.map(componentsOf),
    evidence: credited.map(evidenceOf).find((evidence) => evidence.length) ?? [],
    reason,
    candidates: others.map((each) => ({ value: each.value, pipeline: componentsOf(each), evidence: evidenceOf(each) })),
  };
}

/** The machine's decision on a document whose pipelines have answered or run out of time. */
export function decide(submitted: Submitted): Verdict {
  const { routing, profile, needsOcr, features, holds } = submitted;
  const { certificate } = routing;
  const familiarity = familiarityOf(routing.layouts, profile);
  const assessment = assess(routing, { profile, needsOcr, features, familiarity, readings: readingsOf(submitted) });
  const approved = certificate !== null && !holds.length && isApproved(assessment, certificate.thresholds);
  const doubtful = certificate ? doubtfulChoices(routing, assessment, certificate.thresholds) : [];
  const reasons = certificate
    ? reasonsAgainst(routing, assessment, certificate.thresholds)
    : [...assessment.obstacles, 'there is no certificate: `artifusion evaluate` says what is missing'];
  const fields = assessment.choices.map((choice) => {
    const reason = doubtful.includes(choice) ? TOO_UNCERTAIN : choice.reason;
    return [choice.field.name, fieldResultOf(choice, reason, submitted)] as const;
  });
  return {
    status: approved ? 'approved' : 'review',
    reasons: [...reasons, ...holds],
    features,
    fields: Object.fromEntries(fields),
    confidence: rounded(assessment.confidences.reduce((product, each) => product * each, 1)),
    certificate: approved ? certificate.id : null,
    audit: isAudited(submitted),
  };
}
