import type { Field } from '@artifusion/schemas/domain/domain';
import { awaitsReview, isOpenAudit } from '@artifusion/schemas/status';
import type { Result } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ValueText } from '../fields/value-text';
import { Graph } from '../pipelines/graph';
import { reopen } from '../review/desk';
import { Card, Choices, nameOf, Pending, StatusBadge } from '../ui/parts';
import { useAction } from '../ui/use-action';
import { useLoaded } from '../ui/use-loaded';
import { useShownDocument, Viewer } from '../viewer/viewer';
import { useWorkbench } from '../workbench';
import { History } from './history';

const TABS = ['values', 'path', 'history'] as const;

function FieldValue({ field, result, onPoint }: { field: Field; result: Result; onPoint(): void }): VNode | null {
  const { t, title, reason, percent } = useWorkbench();
  const read = result.fields[field.name];
  if (!read) return null;
  const showsVerdict = read.by === 'machine' && !isOpenAudit(result);
  return (
    <section class="field shown" tabIndex={0} aria-label={title(field.name)} onFocus={onPoint}>
      <header>
        <h2>{title(field.name)}</h2>
        <span class="standing">{showsVerdict && read.reason && reason(read.reason)}</span>
        {showsVerdict && <span class="confidence">{percent(read.confidence)}</span>}
        <span class={`badge ${read.by}`}>{t.document.by[read.by]}</span>
      </header>
      <ValueText field={field} value={read.value} />
      {read.id && <p class="hint">{t.fields.matched(read.id)}</p>}
    </section>
  );
}

function Path({ result }: { result: Result }): VNode {
  const { t, title, domain } = useWorkbench();
  const chains = domain.fields.flatMap(({ name }) => {
    const { pipelines = [], quality = 0 } = result.fields[name] ?? {};
    const goal = { text: title(name), quality: isOpenAudit(result) ? undefined : quality };
    return pipelines.map((components) => ({ components, goal, routed: true }));
  });
  const features = Object.keys(result.features).filter((name) => result.features[name]);
  return (
    <>
      <Card
        title={t.document.pipelines}
        aside={result.routingTable !== null && <span class="muted">{t.pipelines.table(result.routingTable)}</span>}
      >
        {chains.length ? (
          <Graph chains={chains} label={t.document.pipelines} />
        ) : (
          <p class="muted">{t.document.noPath}</p>
        )}
      </Card>
      {features.length > 0 && (
        <Card title={t.review.features}>
          <p class="tags">
            {features.map((name) => (
              <span key={name} class="badge">
                {title(name)}
              </span>
            ))}
          </p>
        </Card>
      )}
    </>
  );
}

export function DocumentView({ documentId }: { documentId: string }): VNode {
  const { api, t, domain, documentReasons } = useWorkbench();
  const loaded = useLoaded(() => api.get<Result>(`documents/${documentId}`), [], 5);
  const shown = useShownDocument(documentId);
  const [tab, setTab] = useState<(typeof TABS)[number]>('values');
  const [pointed, setPointed] = useState<string>();
  const [review] = useAction(async (result: Result) => {
    if (!awaitsReview(result)) await reopen(api, result);
    location.hash = `#/review/${documentId}`;
  });
  const result = loaded.value;
  if (!result) return <Pending of={loaded} />;

  const marks = Object.entries(result.fields).flatMap(([name, { evidence }]) =>
    evidence.map((each) => ({ ...each, kind: name === pointed ? ('field' as const) : ('other' as const) })),
  );
  return (
    <div class="split">
      <Viewer shown={shown} marks={marks} />
      <div class="panel">
        <header>
          <div class="title">
            <h1 title={result.file ?? undefined}>{nameOf(result)}</h1>
            <StatusBadge result={result} />
            <a class="button quiet" href={api.url(`documents/${documentId}/original`)} download>
              {t.document.original}
            </a>
            <button class={awaitsReview(result) ? 'primary' : undefined} onClick={() => review(result)}>
              {awaitsReview(result) ? t.document.review : t.document.reopen}
            </button>
          </div>
          <p class={result.status === 'rejected' ? 'banner failed' : 'muted'}>
            {!isOpenAudit(result) && documentReasons(result.reasons).join(' · ')}
          </p>
          <Choices
            label={nameOf(result)}
            choices={TABS}
            chosen={tab}
            textOf={(each) => t.document.tabs[each]}
            onChoose={setTab}
          />
        </header>
        <div class="scroll">
          {tab === 'values' &&
            domain.fields.map((field) => (
              <FieldValue key={field.name} field={field} result={result} onPoint={() => setPointed(field.name)} />
            ))}
          {tab === 'path' && <Path result={result} />}
          {tab === 'history' && <History result={result} />}
        </div>
      </div>
    </div>
  );
}
