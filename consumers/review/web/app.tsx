import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DocumentView } from './documents/document-view';
import { DocumentsView } from './documents/documents-view';
import { Uploads } from './documents/uploads';
import { GoldView } from './gold/gold-view';
import { Header, VIEWS, type View } from './header';
import { OverviewView } from './overview/overview-view';
import { PipelinesView } from './pipelines/pipelines-view';
import { ReviewView } from './review/review-view';
import { save, saved } from './saved';
import { wordingOf, type Language } from './texts/wording';
import { useListener } from './ui/use-listener';
import { WorkbenchContext, type Notice, type Workbench } from './workbench';

const NOTICE_MILLISECONDS = 6_000;

function viewOf(view: View, documentId: string | undefined): VNode {
  if (view === 'review') return <ReviewView key={documentId} documentId={documentId} />;
  if (view === 'documents')
    return documentId ? <DocumentView key={documentId} documentId={documentId} /> : <DocumentsView />;
  if (view === 'pipelines') return <PipelinesView />;
  return view === 'gold' ? <GoldView /> : <OverviewView />;
}

export function App({ api, session, domain }: Pick<Workbench, 'api' | 'session' | 'domain'>): VNode {
  const [hash, setHash] = useState(location.hash);
  const [language, setLanguage] = useState<Language>(
    saved('language') ?? (/^de\b/.test(navigator.language) ? 'de' : 'en'),
  );
  const [notice, notify] = useState<Notice>();
  const workbench = useMemo(() => ({ api, session, domain, notify, ...wordingOf(language, domain) }), [language]);
  const [, name, documentId] = /^#\/(\w+)(?:\/([\da-f]{64}))?$/.exec(hash) ?? [];
  const view = VIEWS.find((each) => each === name) ?? 'overview';

  useListener('hashchange', () => setHash(location.hash));
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${workbench.t.views[view]} · Artifusion`;
  }, [language, view]);
  useEffect(() => {
    const timer = setTimeout(() => notify(undefined), NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notice]);

  const chooseLanguage = (chosen: Language): void => {
    save('language', chosen);
    setLanguage(chosen);
  };
  return (
    <WorkbenchContext.Provider value={workbench}>
      <Header view={view} onLanguage={chooseLanguage} />
      <main>{viewOf(view, documentId)}</main>
      <Uploads discreet={view === 'review'} />
      <div class="notices" role="status">
        {notice && (
          <p class={notice.failed ? 'notice failed' : 'notice'}>
            {notice.text} {notice.link && <a href={notice.link.href}>{notice.link.text}</a>}
          </p>
        )}
      </div>
    </WorkbenchContext.Provider>
  );
}
