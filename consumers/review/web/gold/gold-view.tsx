import type { Suspect } from '@artifusion/libs/routing/report';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { save, saved } from '../saved';
import { Choices, Empty, Pending } from '../ui/parts';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';
import { GoldList } from './gold-list';
import { suspectKey, Suspects } from './suspects';

const TABS = ['documents', 'suspects'] as const;

export function GoldView(): VNode {
  const { api, t, domain } = useWorkbench();
  const [tab, setTab] = useState<(typeof TABS)[number]>('documents');
  // The report names a corrected label until it is computed again, and one that was found right for good.
  const settledKey = `settled/${domain.name}`;
  const [settled, setSettled] = useState(() => saved<string[]>(settledKey) ?? []);
  const loaded = useLoaded(() => api.get<Suspect[]>('gold/suspects'), [], 15);
  const suspects = (loaded.value ?? []).filter(
    (suspect) => !settled.includes(suspectKey(suspect)) && domain.fields.some(({ name }) => name === suspect.field),
  );
  const settle = (suspect: Suspect): void => {
    const keys = [...settled, suspectKey(suspect)];
    save(settledKey, keys);
    setSettled(keys);
  };
  const textOf = (each: typeof tab): string =>
    each === 'documents' ? t.gold.documents : `${t.gold.suspects} (${suspects.length})`;
  const head = (
    <div class="toolbar">
      <h1>{t.views.gold}</h1>
      <Choices label={t.views.gold} choices={TABS} chosen={tab} textOf={textOf} onChoose={setTab} />
    </div>
  );
  if (tab === 'suspects' && suspects.length) {
    return <Suspects suspects={suspects} head={head} onSettled={settle} />;
  }
  return (
    <div class="view">
      {head}
      <p class="muted">{t.gold.purpose}</p>
      {tab === 'documents' ? (
        <GoldList />
      ) : loaded.value ? (
        <Empty title={t.gold.noSuspects} />
      ) : (
        <Pending of={loaded} />
      )}
    </div>
  );
}
