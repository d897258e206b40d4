import type { CurvePoint, Report } from '@artifusion/libs/routing/report';
import type { VNode } from 'preact';
import { Card, Meter } from '../ui/parts';
import { useWorkbench } from '../workbench';
import { AREA, Plot, xAt, yAt } from './plot';

/** The error axis ends at this multiple of the limit. The strictest policies prove so little that they would flatten the rest. */
const AXIS_IN_LIMITS = 2;
const LISTED_OBSTACLES = 5;

function Curve({ report: { curve, fap } }: { report: Report }): VNode {
  const { t, percent } = useWorkbench();
  const limit = 1 - fap;
  const observed = ({ wrong, approved }: CurvePoint): number => (approved ? wrong / approved : 0);
  const end = Math.min(1, Math.max(AXIS_IN_LIMITS * limit, Math.ceil(10 * (curve.at(-1)?.errorBound ?? 0)) / 10, 0.02));
  // The policies often lie close together, so the axis covers only the tenths that they reach.
  const from = Math.min(0.9, Math.floor(10 * curve[0]!.share) / 10);
  const span = Math.max(0.1, Math.ceil(10 * curve.at(-1)!.share) / 10 - from);
  const xOf = ({ share }: CurvePoint): number => xAt((share - from) / span);
  const lineOf = (errorOf: (point: CurvePoint) => number): string =>
    curve.map((point) => `${xOf(point)},${yAt(errorOf(point) / end)}`).join(' ');
  const chosen = curve.findLast(({ certified }) => certified);
  const legend = [
    { tone: 'accent', text: t.certificate.bound },
    { tone: 'neutral', text: t.certificate.observed },
    { tone: 'bad', text: t.certificate.limit(percent(limit)) },
    ...(chosen ? [{ tone: 'good', text: t.certificate.chosen }] : []),
  ];
  return (
    <div>
      <h3>{t.certificate.curve}</h3>
      <Plot
        label={t.certificate.curve}
        xTicks={[0, 0.25, 0.5, 0.75, 1].map((share) => [share, percent(from + share * span)])}
        yText={(share) => percent(share * end)}
        legend={legend}
      >
        <clipPath id="curve-area">
          <rect x={0} y={AREA.top} width="100%" height="100%" />
        </clipPath>
        <g clip-path="url(#curve-area)">
          <line class="bad dashed" x1={AREA.left} x2={AREA.right} y1={yAt(limit / end)} y2={yAt(limit / end)} />
          <polyline class="neutral" points={lineOf(observed)} />
          <polyline class="accent" points={lineOf(({ errorBound }) => errorBound)} />
        </g>
        {chosen && <circle class="good" cx={xOf(chosen)} cy={yAt(chosen.errorBound / end)} r={5} />}
      </Plot>
    </div>
  );
}

export function CertificateCard({ report }: { report: Report }): VNode {
  const { t, percent, count, time, reason } = useWorkbench();
  const { certificate, fap, gold, moreGold, obstacles } = report;
  const evidence = report.curve.findLast(({ certified }) => certified) ?? certificate;
  const badge = (
    <span class={certificate ? 'badge approved' : 'badge review'}>
      {certificate ? t.certificate.valid : t.certificate.none}
    </span>
  );
  return (
    <Card title={t.certificate.title} aside={badge}>
      <div class="columns">
        <div class="prose">
          <p class="lead">{certificate ? t.certificate.promise(percent(fap)) : t.certificate.allToReview}</p>
          {certificate && evidence ? (
            <p>
              {t.certificate.evidence(count(evidence.approved), count(gold.evidence), count(evidence.wrong))}
              <br />
              <span class="muted">
                {time(certificate.issuedAt)} · {certificate.id}
              </span>
            </p>
          ) : (
            <p>{report.missing.map(reason).join(' ')}</p>
          )}
          {certificate && moreGold && (
            <p>{t.certificate.moreGold(count(moreGold.documents), percent(moreGold.share))}</p>
          )}
          {obstacles.length > 0 && <h3>{t.certificate.obstacles}</h3>}
          {obstacles.slice(0, LISTED_OBSTACLES).map((obstacle) => (
            <p key={obstacle.reason} class="obstacle">
              <span>{reason(obstacle.reason)}</span>
              <Meter share={obstacle.documents / Math.max(gold.evidence, obstacle.documents)} />
            </p>
          ))}
        </div>
        {report.curve.length > 1 && <Curve report={report} />}
      </div>
    </Card>
  );
}
