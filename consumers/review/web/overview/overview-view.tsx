import type { Report } from '@artifusion/libs/routing/report';
import type { Status } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import type { Backlog } from '../../src/queue';
import { UploadButton } from '../documents/uploads';
import { Empty, Pending } from '../ui/parts';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';
import { CertificateCard } from './certificate';
import { DayChart, type Series } from './day-chart';

type Count = 'approved' | 'toReview' | 'auditsConfirmed' | 'auditsCorrected' | 'backlog';

interface Trend {
  totals: Record<Status, number>;
  days: ({ date: string } & Record<Count, number>)[];
}

function Figure({ title, figure, note, href }: { title: string; figure: string; note: string; href: string }): VNode {
  return (
    <a class="card figure" href={href}>
      <span>{title}</span>
      <strong>{figure}</strong>
      <span class="muted">{note}</span>
    </a>
  );
}

function Figures({ trend: { totals, days }, report }: { trend: Trend; report?: Report }): VNode {
  const { api, t, count, percent } = useWorkbench();
  const backlog = useLoaded(() => api.get<Backlog>('reviews'), [], 5).value;
  const sum = (name: Count): number => days.reduce((total, day) => total + day[name], 0);
  const decided = sum('approved') + sum('toReview');
  const all = Object.values(totals).reduce((a, b) => a + b);
  return (
    <div class="figures">
      <Figure
        href="#/review"
        title={t.overview.waiting}
        figure={backlog ? count(backlog.waiting) : '–'}
        note={t.overview.audits(backlog?.audits ?? 0)}
      />
      <Figure
        href="#/documents"
        title={t.overview.approvalRate}
        figure={decided ? percent(sum('approved') / decided) : '–'}
        note={t.overview.lastDays(days.length)}
      />
      <Figure
        href="#/documents"
        title={t.views.documents}
        figure={count(all)}
        note={t.overview.finished(count(totals.reviewed), count(totals.rejected))}
      />
      <Figure
        href="#/gold"
        title={t.gold.documents}
        figure={report ? count(report.gold.active) : '–'}
        note={t.overview.evidence(count(report?.gold.evidence ?? 0))}
      />
    </div>
  );
}

function Charts({ trend: { days } }: { trend: Trend }): VNode {
  const { t } = useWorkbench();
  const dates = days.map(({ date }) => date);
  const series = (name: Count, tone: string): Series => ({
    text: t.overview.series[name],
    tone,
    values: days.map((day) => day[name]),
  });
  return (
    <div class="charts">
      <DayChart
        title={t.overview.approvalRate}
        dates={dates}
        relative
        series={[series('approved', 'good'), series('toReview', 'neutral')]}
      />
      <DayChart
        title={t.overview.auditsDone}
        dates={dates}
        series={[series('auditsConfirmed', 'accent'), series('auditsCorrected', 'warning')]}
      />
      <DayChart title={t.overview.backlog} dates={dates} series={[series('backlog', 'warning')]} />
    </div>
  );
}

export function OverviewView(): VNode {
  const { api, t } = useWorkbench();
  const loaded = useLoaded(() => api.get<Trend>('trend'), [], 10);
  const report = useLoaded(() => api.get<Report>('report'), [], 15).value;
  const trend = loaded.value;
  return (
    <div class="view">
      <h1>{t.views.overview}</h1>
      {(!trend || !!loaded.error) && <Pending of={loaded} />}
      {trend && <Figures trend={trend} report={report} />}
      {trend &&
        (Object.values(trend.totals).some(Boolean) ? (
          <Charts trend={trend} />
        ) : (
          <div class="card invitation">
            <Empty title={t.documents.none}>
              <p>{t.documents.howToAdd}</p>
              <UploadButton />
            </Empty>
          </div>
        ))}
      {trend && report && <CertificateCard report={report} />}
    </div>
  );
}
