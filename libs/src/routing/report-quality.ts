import type { Field } from '@artifusion/schemas/domain/domain';
import { decisionBy } from './field-choice';
import type { Trial } from './replay';
import type { Comparison, GroupReport, Report, RouteReport } from './report';
import type { Study } from './study';
import type { Route, Routing } from './table';
import { sumOf } from './tally';

type QualityReport = Pick<
  Report,
  'fields' | 'documentsRight' | 'pipelines' | 'groups' | 'branches' | 'detectors' | 'features'
>;

function compared(trials: Trial[], isRight: (trial: Trial, way: keyof Comparison) => boolean): Comparison | null {
  const share = (way: keyof Comparison): number => trials.filter((trial) => isRight(trial, way)).length / trials.length;
  return trials.length ? { artifact: share('artifact'), fusion: share('fusion'), policy: share('policy') } : null;
}

/** How well each field is read, by which pipelines, on which documents. */
export function qualityReport({ catalogue, final: { ranked }, heldOut }: Study, routing: Routing): QualityReport {
  const { domain, pipelines } = catalogue;
  const active = heldOut.filter(({ document }) => document.gold.state === 'active');
  const routed = new Set(routing.pipelines);
  const whole = sumOf(ranked.tallies, pipelines.length);
  const onlyScans = active.length > 0 && active.every(({ document }) => document.needsOcr);
  const described = (field: Field, route: Route): RouteReport => ({
    pipelines: route.map(({ pipeline }) => pipelines[pipeline]!.id),
    quality: route[0]?.quality ?? 0,
    decision: decisionBy(
      field,
      route.filter(({ pipeline }) => !pipelines[pipeline]!.recalls),
    ),
  });
  const groups = ranked.branches.flatMap((branch, index) =>
    branch.groups.map(({ features, needsOcr, documents, routes }, at): GroupReport => {
      const fields = domain.fields.map((field) => [
        field.name,
        described(field, (routes ?? branch.routes)[field.name]!),
      ]);
      const documentIds = ranked.members[index]![at]!.map(({ gold }) => gold.documentId);
      return { features, needsOcr, documents, documentIds, fields: Object.fromEntries(fields) };
    }),
  );
  return {
    fields: domain.fields.map((field, index) => {
      const labelled = active.filter(({ document }) => document.gold.fields[field.name]);
      return {
        field: field.name,
        labelled: labelled.length,
        ...described(field, ranked.overall[Number(onlyScans)]![field.name]!),
        heldOut: compared(labelled, ({ right }, way) => right[index]![way]),
      };
    }),
    documentsRight: compared(
      active.filter(({ document }) => document.complete),
      ({ right }, way) => right.every((field) => field[way]),
    ),
    pipelines: pipelines.map((pipeline, index) => {
      const { id, produces, goal, components, cost, learns } = pipeline;
      const measured = {
        labelled: whole.labelled[index]!,
        right: whole.right[index]!,
        quality: ranked.qualities[index]!,
      };
      return { id, produces, goal, components, cost, learns, ...measured, routed: routed.has(pipeline) };
    }),
    groups: groups.sort((a, b) => b.documents - a.documents),
    branches: ranked.branches.map(({ features, needsOcr, groups }, index) => {
      const { labelled, right } = ranked.tallies[index]!;
      const shares = Array.from(labelled, (count, pipeline) => (count ? right[pipeline]! / count : null));
      return { features, needsOcr, documents: groups.reduce((sum, { documents }) => sum + documents, 0), shares };
    }),
    detectors: ranked.reports,
    features: ranked.effects,
  };
}
