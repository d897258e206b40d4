import { isList } from '@artifusion/schemas/domain/domain';
import { STATUSES } from '@artifusion/schemas/status';
import type { Result, Status } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { summaryOf } from '../fields/value-text';
import { Pager } from '../ui/pager';
import { Choices, Empty, nameOf, Pending, StatusBadge, Table } from '../ui/parts';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';
import { ExportDialog } from './export-dialog';
import { UploadButton } from './uploads';

const SHOWN_FIELDS = 3;
const TYPING_PAUSE_MILLISECONDS = 150;

interface Filter {
  search: string;
  status: Status | 'all';
  cursors: string[];
}

/** Kept while the page is open, so that the way back from a document leads to the same list. */
let lastFilter: Filter = { search: '', status: 'all', cursors: [] };

function ResultTable({ results }: { results: Result[] }): VNode {
  const workbench = useWorkbench();
  const { t, title, domain, time } = workbench;
  const fields = domain.fields.filter((field) => !isList(field)).slice(0, SHOWN_FIELDS);
  return (
    <Table head={[t.documents.file, t.documents.status, ...fields.map(({ name }) => title(name)), t.documents.decided]}>
      {results.map((result) => (
        <tr key={result.documentId}>
          <td class="name">
            <a href={`#/documents/${result.documentId}`}>{nameOf(result)}</a>
          </td>
          <td>
            <StatusBadge result={result} />
          </td>
          {fields.map((field) => (
            <td key={field.name}>{summaryOf(workbench, field, result.fields[field.name]?.value ?? null)}</td>
          ))}
          <td class="muted">
            {time(result.decidedAt)}
            {result.review && ` · ${result.review.reviewer}`}
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function DocumentsView(): VNode {
  const { api, t } = useWorkbench();
  const [filter, setFilter] = useState(lastFilter);
  const [typed, setTyped] = useState(filter.search);
  const [exporting, setExporting] = useState(false);
  const { search, status, cursors } = (lastFilter = filter);
  const query = { search, status: status === 'all' ? undefined : status, cursor: cursors.at(-1) };
  const page = useLoaded(() => api.get<{ results: Result[]; next: string | null }>('documents', query), [filter], 5);
  useEffect(() => {
    if (typed === search) return;
    const timer = setTimeout(
      () => setFilter((before) => ({ ...before, search: typed, cursors: [] })),
      TYPING_PAUSE_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [typed]);

  const nothing =
    search || status !== 'all' ? (
      <Empty title={t.documents.noMatch} />
    ) : (
      <Empty title={t.documents.none}>
        <p>{t.documents.howToAdd}</p>
        <UploadButton />
      </Empty>
    );
  return (
    <div class="view">
      <div class="toolbar">
        <h1>{t.views.documents}</h1>
        <input
          type="search"
          aria-label={t.documents.search}
          placeholder={t.documents.search}
          maxLength={200}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Choices
          label={t.documents.status}
          choices={['all', ...STATUSES]}
          chosen={status}
          textOf={(choice) => t.statuses[choice]}
          onChoose={(chosen) => setFilter({ search, status: chosen, cursors: [] })}
        />
        <button onClick={() => setExporting(true)}>{t.export.title}</button>
      </div>
      {(!page.value || !!page.error) && <Pending of={page} />}
      {page.value && (
        <div class="card flush">
          {page.value.results.length ? <ResultTable results={page.value.results} /> : nothing}
        </div>
      )}
      <Pager
        cursors={cursors}
        next={page.value?.next ?? null}
        onTurn={(turned) => setFilter({ ...filter, cursors: turned })}
      />
      {exporting && <ExportDialog onClose={() => setExporting(false)} />}
    </div>
  );
}
