import type { VNode } from 'preact';
import type { Backlog } from '../src/queue';
import { UploadButton } from './documents/uploads';
import { save } from './saved';
import type { Language } from './texts/wording';
import { useAction } from './ui/use-action';
import { useLoaded } from './ui/use-loaded';
import { useWorkbench } from './workbench';

export const VIEWS = ['overview', 'review', 'documents', 'pipelines', 'gold'] as const;
export type View = (typeof VIEWS)[number];

export function Header({ view, onLanguage }: { view: View; onLanguage(language: Language): void }): VNode {
  const { api, session, domain, t, language, count } = useWorkbench();
  const waiting = useLoaded(() => api.get<Backlog>('reviews'), [], 5).value?.waiting;
  const [signOut] = useAction(async () => {
    await api.send('DELETE', 'session');
    // Unsent edits and settled labels hold values from documents, which the next person at this browser must not find.
    for (const key of Object.keys(localStorage)) if (/^(edits|settled)\//.test(key)) save(key, undefined);
    location.reload();
  });
  const chooseDomain = (name: string): void => {
    save('domain', name);
    location.assign('/');
  };
  return (
    <header class="top">
      <a class="brand" href="#/overview">
        <img src="/assets/icon.svg" alt="" width={26} height={26} />
        Artifusion
      </a>
      <nav>
        {VIEWS.map((each) => (
          <a key={each} href={`#/${each}`} aria-current={each === view ? 'page' : undefined}>
            {t.views[each]}
            {each === 'review' && !!waiting && <span class="count">{count(waiting)}</span>}
          </a>
        ))}
      </nav>
      <UploadButton />
      {session.domains.length > 1 && (
        <select aria-label={t.domain} value={domain.name} onChange={(event) => chooseDomain(event.currentTarget.value)}>
          {session.domains.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <select
        aria-label={t.language}
        value={language}
        onChange={(event) => onLanguage(event.currentTarget.value as Language)}
      >
        <option value="de">Deutsch</option>
        <option value="en">English</option>
      </select>
      <span class="muted user">{session.name}</span>
      <button class="quiet" onClick={signOut}>
        {t.signOut}
      </button>
    </header>
  );
}
