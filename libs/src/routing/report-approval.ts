import type { Domain } from '@artifusion/schemas/domain/domain';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { errorRateBound } from '../statistics/binomial';
import { trialsToPass } from '../statistics/sequential-binomial';
import { isApproved, reasonsAgainst } from './assessment';
import { ALPHA, looksAt, policiesFor } from './certify';
import { withoutDuplicates } from './marks';
import { percent } from './percent';
import { promisesOf } from './promises';
import type { Outcome } from './replay';
import type { CurvePoint, GoldCounts, Report } from './report';
import type { Measurements, Study } from './study';
import type { Routing, Thresholds } from './table';

type ApprovalReport = Pick<
  Report,
  'gold' | 'certificate' | 'missing' | 'curve' | 'approvedShare' | 'obstacles' | 'moreGold' | 'failures'
>;

function goldCounts({ documents }: Measurements, evidence: Outcome[]): GoldCounts {
  const count = (test: (gold: GoldDocument) => boolean): number => documents.filter(({ gold }) => test(gold)).length;
  const from = (origin: string): number => count((gold) => gold.state === 'active' && gold.origin === origin);
  const active = documents.filter(({ gold }) => gold.state === 'active');
  return {
    active: active.length,
    removed: count(({ state }) => state === 'removed'),
    retired: count(({ state }) => state === 'retired'),
    origins: { import: from('import'), audit: from('audit'), review: from('review'), generated: from('generated') },
    duplicates: active.length - withoutDuplicates(active).length,
    evidence: evidence.length,
  };
}

function curvePoint(evidence: Outcome[], policy: Thresholds, certified: boolean): CurvePoint {
  const approved = evidence.filter((trial) => isApproved(trial, policy));
  const wrong = approved.filter(({ broken }) => broken.includes(true)).length;
  return {
    confidence: policy.confidences[0]!,
    approved: approved.length,
    share: approved.length / evidence.length,
    wrong,
    errorBound: errorRateBound(wrong, approved.length, ALPHA),
    certified,
  };
}

/** The first documents only teach the confidence and are no evidence, so less gold than this predicts nothing. */
const WARM_UP = 8;

function moreGoldFor(domain: Domain, { evidence, deployed }: Study, policy: Thresholds): Report['moreGold'] {
  const approved = evidence.filter((trial) => isApproved(trial, policy));
  const share =
    deployed.length <= WARM_UP ? 1 : deployed.filter((trial) => isApproved(trial, policy)).length / deployed.length;
  const needed = promisesOf(domain).map(({ limit }, promise) =>
    trialsToPass(looksAt(approved, promise), 1 - limit, ALPHA),
  );
  if (!share || needed.includes(null)) return null;
  const more = (Math.max(...(needed as number[])) - approved.length) / share;
  return { documents: Math.ceil(more) + Math.max(0, WARM_UP - evidence.length), share };
}

function whatIsMissing({ domain, revokedAt }: Measurements, { evidence }: Study, report: ApprovalReport): string[] {
  const unprovable = promisesOf(domain).filter(({ limit }) => limit >= 1);
  if (unprovable.length) {
    return unprovable.map(
      ({ name }) =>
        `No sample can prove the FAP limit of 100 %${name ? ` for ${name}` : ''}, so every document is reviewed.`,
    );
  }
  const { gold, curve, moreGold } = report;
  const missing = revokedAt
    ? [`Audits revoked the certificate on ${revokedAt}. Only gold added since then certifies.`]
    : [];
  const excluded = gold.active - evidence.filter(({ state }) => state === 'active').length;
  if (excluded) {
    missing.push(
      `${excluded} of ${gold.active} gold documents cannot certify. Only imported and audited ones do, with every field labelled, and each text once.`,
    );
  }
  const [strictest] = curve;
  missing.push(
    strictest
      ? `Of ${evidence.length} documents that can certify, the strictest policy approves ${strictest.approved}, ${strictest.wrong} of them wrongly. ` +
          `That does not yet prove ${percent(domain.fap)} right.`
      : 'There is no gold that can certify. Add labelled documents with `artifusion gold add`, or review the audit sample.',
  );
  const removed = evidence.filter(({ state }) => state === 'removed').length;
  if (removed)
    missing.push(`Removed documents that were misread still count (${removed}). Add them again with the right labels.`);
  missing.push(
    moreGold
      ? `About ${moreGold.documents} more gold documents of this quality would bring a certificate.`
      : 'The fields are not yet read well enough. More gold helps only where the extractors still learn from it; ' +
          'also check the labels with `artifusion gold suspects`.',
  );
  return missing;
}

function failuresOf(domain: Domain, { fair }: Study, widest: Thresholds): Report['failures'] {
  const failed = fair.filter((trial) => trial.broken.includes(true) && isApproved(trial, widest));
  return Object.fromEntries(
    failed.map(({ document, addedAt, right }) => {
      const wrongFields = domain.fields.filter((_, index) => !right[index]!.policy).map(({ name }) => name);
      return [document.gold.documentId, { addedAt, wrongFields }];
    }),
  );
}

/** The certificate, or how far the gold is from one. */
export function approvalReport(study: Study, routing: Routing, measurements: Measurements): ApprovalReport {
  const { domain, certificate } = routing;
  const { evidence, deployed } = study;
  const policies = policiesFor(domain);
  const widest = policies.findIndex(
    ({ confidences }) => String(confidences) === String(certificate?.thresholds.confidences),
  );
  const curve = evidence.length ? policies.map((policy, index) => curvePoint(evidence, policy, index <= widest)) : [];
  const next = certificate
    ? policies[curve.findIndex(({ approved }) => approved > curve[widest]!.approved)]
    : policies[0];

  const thresholds = certificate?.thresholds ?? policies[0]!;
  const reasons = deployed.map((trial) => reasonsAgainst(routing, trial, thresholds));
  const counts = new Map<string, number>();
  for (const reason of reasons.flat()) counts.set(reason, (counts.get(reason) ?? 0) + 1);

  const report: ApprovalReport = {
    gold: goldCounts(measurements, evidence),
    certificate,
    missing: [],
    failures: failuresOf(domain, study, policies.at(-1)!),
    curve,
    approvedShare: certificate ? reasons.filter((each) => !each.length).length / deployed.length : 0,
    obstacles: [...counts]
      .map(([reason, documents]) => ({ reason, documents }))
      .sort((a, b) => b.documents - a.documents),
    moreGold: next ? moreGoldFor(domain, study, next) : null,
  };
  return certificate ? report : { ...report, missing: whatIsMissing(measurements, study, report) };
}
