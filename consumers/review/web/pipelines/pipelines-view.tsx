import type { PipelineReport, Report } from '@artifusion/libs/routing/report';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Card, Meter, Pending, Table } from '../ui/parts';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';
import { Graph } from './graph';

const LISTED_PIPELINES = 12;

function FieldPipelines({ field, report }: { field: string; report: Report }): VNode {
  const { t, title, count } = useWorkbench();
  const pipelines = report.pipelines
    .filter(({ goal, produces }) => goal === field && produces === 'Information')
    .sort((a, b) => Number(b.routed) - Number(a.routed) || b.quality - a.quality || a.cost - b.cost);
  if (!pipelines.length) return <p class="muted">{t.pipelines.none}</p>;

  const goal = { text: title(field), quality: report.fields.find((each) => each.field === field)?.quality };
  const qualities = new Map<string, number>();
  for (const { components, quality } of pipelines) {
    const extractor = components.at(-1)!;
    qualities.set(extractor, Math.max(quality, qualities.get(extractor) ?? 0));
  }
  const rowOf = ({ id, components, quality, right, labelled, routed }: PipelineReport): VNode => (
    <tr key={id}>
      <td>{components.join(' › ')}</td>
      <td>
        <Meter share={quality} />
      </td>
      <td class="muted">{labelled ? t.of(count(right), count(labelled)) : t.pipelines.shipped}</td>
      <td>{routed && <span class="badge reviewed">{t.pipelines.routed}</span>}</td>
    </tr>
  );
  return (
    <>
      <Graph
        chains={pipelines.map((each) => ({ ...each, goal }))}
        qualities={qualities}
        label={t.pipelines.graph(goal.text)}
      />
      <p class="muted">{t.pipelines.legend}</p>
      <Table head={[t.pipelines.pipeline, t.pipelines.quality, t.pipelines.right, t.documents.status]}>
        {pipelines.slice(0, LISTED_PIPELINES).map(rowOf)}
      </Table>
      {pipelines.length > LISTED_PIPELINES && (
        <p class="muted">{t.pipelines.more(pipelines.length - LISTED_PIPELINES)}</p>
      )}
    </>
  );
}

function Detectors({ report }: { report: Report }): VNode {
  const { t, title, percent, count } = useWorkbench();
  return (
    <Table head={[t.pipelines.feature, t.pipelines.quality, t.pipelines.labelled, t.documents.status]}>
      {report.detectors.map(({ feature, quality, labelled, limit, admitted }) => (
        <tr key={feature}>
          <td>{title(feature)}</td>
          <td>
            <Meter share={quality} />
          </td>
          <td class="muted">{labelled ? count(labelled) : t.pipelines.shipped}</td>
          <td>
            <span class={admitted ? 'badge reviewed' : 'badge'}>
              {admitted ? t.pipelines.routed : t.pipelines.below(percent(limit))}
            </span>
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function PipelinesView(): VNode {
  const { api, t, title, percent, domain } = useWorkbench();
  const loaded = useLoaded(() => api.get<Report>('report'), [], 15);
  const [field, setField] = useState(domain.fields[0]!.name);
  const report = loaded.value;
  return (
    <div class="view">
      <h1>{t.views.pipelines}</h1>
      {!report && <Pending of={loaded} />}
      {report && (
        <div class="with-menu">
          <div class="card menu" role="group" aria-label={t.pipelines.field}>
            {report.fields.map(({ field: name, quality }) => (
              <button key={name} aria-pressed={name === field} onClick={() => setField(name)}>
                {title(name)} <span class="muted">{percent(quality)}</span>
              </button>
            ))}
          </div>
          <Card title={title(field)}>
            <FieldPipelines field={field} report={report} />
          </Card>
        </div>
      )}
      {!!report?.detectors.length && (
        <Card title={t.pipelines.detectors}>
          <Detectors report={report} />
        </Card>
      )}
    </div>
  );
}
