import { percent } from '@artifusion/libs/routing/percent';
import type { Comparison, PipelineReport, Report } from '@artifusion/libs/routing/report';
import type { Kind } from '@artifusion/libs/routing/table';
import { columns, counted, printable } from './print';

export interface ReportOptions {
  version: number;
  holds: string[];
  /** Every pipeline and group, not only the leading ones. */
  all: boolean;
}

const GROUPS_SHOWN = 10;
const OBSTACLES_SHOWN = 8;

function section(title: string, header: string[], rows: string[][]): string[] {
  return rows.length ? ['', title, ...columns([header, ...rows]).map((line) => `  ${line}`)] : [];
}

const compared = (shares: Comparison | null): string[] =>
  shares ? [shares.artifact, shares.fusion, shares.policy].map(percent) : ['-', '-', '-'];

const withoutGoal = (id: string | null | undefined): string => id?.slice(id.indexOf(': ') + 2) ?? 'none';

function headline({ domain, gold }: Report, version: number): string {
  const details = Object.entries({ ...gold.origins, duplicate: gold.duplicates }).filter(([, count]) => count);
  const origins = details.length ? ` (${details.map(([name, count]) => `${name} ${count}`).join(', ')})` : '';
  return `${domain}, routing table ${version}: ${counted(gold.active, 'gold document')}${origins}`;
}

function fieldSection({ fields, documentsRight }: Report): string[] {
  const rows = fields.map(({ field, labelled, heldOut, quality, decision, pipelines }) => {
    return [field, String(labelled), ...compared(heldOut), percent(quality), decision, withoutGoal(pipelines[0])];
  });
  return section(
    'Fields. ARTIFACT (one best pipeline), FUSION (one per group) and this policy are measured on gold that did not choose them.',
    ['field', 'gold', 'ARTIFACT', 'FUSION', 'this policy', 'quality', 'decision', 'best pipeline'],
    documentsRight ? [...rows, ['all fields right', '', ...compared(documentsRight)]] : rows,
  );
}

function pipelineSection({ pipelines, fields }: Report, all: boolean): string[] {
  const extractorOf = ({ components }: PipelineReport): string => components.at(-1)!;
  const rows = fields.flatMap(({ field }) => {
    const ranked = pipelines
      .filter(({ produces, goal }) => produces === 'Information' && goal === field)
      .sort((a, b) => Number(b.routed) - Number(a.routed) || b.quality - a.quality || a.cost - b.cost);
    return ranked
      .filter((pipeline) => all || pipeline === ranked.find((other) => extractorOf(other) === extractorOf(pipeline)))
      .map(({ id, quality, right, labelled, cost, routed }) => {
        const measured = labelled ? `${right} of ${labelled}` : '-';
        return [field, percent(quality), measured, cost.toFixed(1), routed ? 'yes' : '', withoutGoal(id)];
      });
  });
  return section(
    all ? 'Pipelines' : `Pipelines: one for each extractor. --all lists every one.`,
    ['field', 'quality', 'right', 'cost', 'routed', 'pipeline'],
    rows,
  );
}

function componentSection({ pipelines }: Report): string[] {
  const extracting = pipelines.filter(({ produces }) => produces === 'Information');
  const names = [...new Set(extracting.flatMap(({ components }) => components.slice(0, -1)))].sort();
  const rows = names.map((name) => {
    const through = extracting.filter(({ components }) => components.includes(name));
    const best = new Map<string | null, number>();
    for (const { goal, quality } of through) best.set(goal, Math.max(quality, best.get(goal) ?? 0));
    const mean = [...best.values()].reduce((sum, quality) => sum + quality, 0) / best.size;
    return [name, String(best.size), percent(mean), through.some(({ routed }) => routed) ? 'yes' : ''];
  });
  return section(
    'Converters and decomposers, with the mean quality of their best pipeline for each field',
    ['component', 'fields', 'quality', 'routed'],
    rows,
  );
}

function detectorSection({ detectors }: Report): string[] {
  return section(
    'Detectors',
    ['feature', 'gold', 'quality', 'limit', 'admitted', 'pipeline'],
    detectors.map(({ feature, labelled, quality, limit, admitted, pipeline }) => {
      return [
        feature,
        String(labelled),
        percent(quality),
        percent(limit),
        admitted ? 'yes' : 'no',
        withoutGoal(pipeline),
      ];
    }),
  );
}

function nameOf({ features, needsOcr }: Kind): string {
  const present = Object.keys(features).filter((name) => features[name]);
  return [...(needsOcr ? ['needs OCR'] : []), ...present].join(', ') || 'none';
}

function groupSections({ groups, features, detectors }: Report, all: boolean): string[] {
  if (groups.length < 2) return [];
  const rows = groups.slice(0, all ? undefined : GROUPS_SHOWN).map((group) => {
    const routes = Object.entries(group.fields).sort(([, a], [, b]) => a.quality - b.quality);
    const automated = routes.filter(([, { decision }]) => decision !== 'manual').length;
    const [weakest, { quality }] = routes[0]!;
    return [
      String(group.documents),
      `${automated} of ${routes.length}`,
      `${weakest} ${percent(quality)}`,
      nameOf(group),
    ];
  });
  const effects = section(
    'Features that matter to the choice of pipeline',
    ['feature', 'gold values gained', 'fields'],
    features.map(({ feature, gain, fields }) => [feature, String(gain), fields.join(', ')]),
  );
  return [
    ...section(
      `Groups: the largest ${rows.length} of ${groups.length}`,
      ['gold', 'n1 or n2', 'weakest field', 'features'],
      rows,
    ),
    ...(effects.length || !detectors.length
      ? effects
      : ['', 'No feature changes the choice of pipeline on this gold.']),
  ];
}

function certificateLines({ certificate, fap, approvedShare, missing, moreGold }: Report): string[] {
  if (!certificate) return ['No certificate: every document goes to review.', ...missing.map((line) => `  ${line}`)];
  const wider =
    moreGold && `  About ${moreGold.documents} more gold documents would raise that to ${percent(moreGold.share)}.`;
  return [
    `Certificate ${certificate.id}: with 95 % confidence, at least ${percent(fap)} of approved documents are right in every field.`,
    `  It rests on ${certificate.approved} gold documents, ${certificate.wrong} of them wrong.`,
    `  It approves ${percent(approvedShare)} of documents like the gold.`,
    ...(wider && moreGold.share > approvedShare ? [wider] : []),
  ];
}

function approvalSections(report: Report): string[] {
  const { curve, obstacles } = report;
  return [
    ...section(
      'Approval against error, each document decided by what older gold had taught',
      ['least confidence', 'approved', 'share', 'wrong', 'error at most', 'certified'],
      curve.map(({ confidence, approved, share, wrong, errorBound, certified }) => {
        return [
          percent(confidence),
          String(approved),
          percent(share),
          String(wrong),
          percent(errorBound),
          certified ? 'yes' : 'no',
        ];
      }),
    ),
    ...section(
      'What keeps gold documents in review',
      ['documents', 'reason'],
      obstacles.slice(0, OBSTACLES_SHOWN).map(({ documents, reason }) => [String(documents), reason]),
    ),
  ];
}

/** The report for a terminal. The certificate comes last, where the eye lands. */
export function reportLines(report: Report, { version, holds, all }: ReportOptions): string[] {
  return [
    headline(report, version),
    ...fieldSection(report),
    ...pipelineSection(report, all),
    ...componentSection(report),
    ...detectorSection(report),
    ...groupSections(report, all),
    ...approvalSections(report),
    '',
    ...certificateLines(report),
    ...holds.map((hold) => `  On hold: ${hold}.`),
  ].map(printable);
}
