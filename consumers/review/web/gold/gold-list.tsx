import type { GoldDocument } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog';
import { Pager } from '../ui/pager';
import { Empty, nameOf, Pending, Table } from '../ui/parts';
import { useAction } from '../ui/use-action';
import { refreshLiveData, useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';

export function GoldList(): VNode {
  const { api, t, time, domain, session, notify } = useWorkbench();
  const [cursors, setCursors] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<GoldDocument>();
  const load = (): Promise<{ documents: GoldDocument[]; next: string | null }> =>
    api.get('gold', { cursor: cursors.at(-1) });
  const page = useLoaded(load, [cursors], 5);
  const [remove] = useAction(async (gold: GoldDocument) => {
    await api.send('DELETE', `gold/${gold.documentId}`);
    notify({ text: t.gold.removed(nameOf(gold)) });
    refreshLiveData();
  });
  if (!page.value) return <Pending of={page} />;

  const rowOf = (gold: GoldDocument): VNode => (
    <tr key={gold.documentId}>
      <td class="name">
        <a href={api.url(`documents/${gold.documentId}/original`)} download>
          {nameOf(gold)}
        </a>
      </td>
      <td>{t.gold.origins[gold.origin]}</td>
      <td>{t.of(String(Object.keys(gold.fields).length), String(domain.fields.length))}</td>
      <td class="muted">{time(gold.addedAt)}</td>
      <td class="state">
        <span class={gold.state === 'active' ? 'badge approved' : 'badge'}>{t.gold.states[gold.state]}</span>
        {gold.state === 'active' && session.role === 'admin' && (
          <button class="link" onClick={() => setDoomed(gold)}>
            {t.gold.remove}
          </button>
        )}
      </td>
    </tr>
  );
  return (
    <>
      <div class="card flush">
        {page.value.documents.length ? (
          <Table head={[t.documents.file, t.gold.origin, t.gold.labelledFields, t.gold.added, t.documents.status]}>
            {page.value.documents.map(rowOf)}
          </Table>
        ) : (
          <Empty title={t.gold.none}>
            <p>{t.certificate.howToGet}</p>
          </Empty>
        )}
      </div>
      <Pager cursors={cursors} next={page.value.next} onTurn={setCursors} />
      {doomed && (
        <Dialog
          title={nameOf(doomed)}
          action={{ text: t.gold.remove, danger: true, run: () => remove(doomed) }}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t.gold.removeAdvice}</p>
        </Dialog>
      )}
    </>
  );
}
