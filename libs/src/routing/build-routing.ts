import { digestOf } from '@artifusion/schemas/hash';
import type { Stepwise } from '../lists/stepwise';
import { isApproved } from './assessment';
import { certifiedPolicies, holdsOn } from './certify';
import { compacted } from './compact';
import type { Report } from './report';
import { approvalReport } from './report-approval';
import { qualityReport } from './report-quality';
import { studyOf, type Measurements, type Study } from './study';
import { suspectsOf } from './suspects';
import type { Certificate, Routing, Versions } from './table';

export interface RoutingInput extends Measurements {
  versions: Versions;
  previous: Routing | null;
  now: string;
}

export interface BuiltRouting {
  routing: Routing;
  report: Report;
}

function certificateFor(routing: Routing, { evidence, deployed }: Study, input: RoutingInput): Certificate | null {
  const { domain, versions, previous, revokedAt, now } = input;
  const thresholds = certifiedPolicies(domain, evidence).findLast((policy) => holdsOn(domain, deployed, policy));
  if (!thresholds) return null;
  // Whatever could change a verdict changes the id. Where nothing did, it is the same certificate.
  const id = digestOf([{ ...routing, domain: domain.version }, versions, thresholds, revokedAt]);
  const approved = evidence.filter((trial) => isApproved(trial, thresholds));
  return {
    id,
    issuedAt: previous?.certificate?.id === id ? previous.certificate.issuedAt : now,
    domainVersion: domain.version,
    ...versions,
    thresholds,
    evidenceSince: revokedAt,
    approved: approved.length,
    wrong: approved.filter(({ broken }) => broken.includes(true)).length,
  };
}

/** Ranks the pipelines, calibrates their confidence and certifies the widest policy that the gold supports. */
export function* buildRouting(input: RoutingInput): Stepwise<BuiltRouting> {
  const study = yield* studyOf(input);
  const uncertified = compacted(study.final.routing);
  const routing = { ...uncertified, certificate: certificateFor(uncertified, study, input) };
  const report: Report = {
    domain: input.domain.name,
    builtAt: input.now,
    fap: input.domain.fap,
    ...qualityReport(study, routing),
    ...approvalReport(study, routing, input),
    suspects: suspectsOf(study),
  };
  return { routing, report };
}
