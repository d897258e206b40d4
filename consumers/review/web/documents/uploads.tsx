import { awaitsReview } from '@artifusion/schemas/status';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { StatusBadge } from '../ui/parts';
import { useListener } from '../ui/use-listener';
import { useWorkbench } from '../workbench';
import { isFinished, useUploads, type Upload } from './use-uploads';

const INPUT_ID = 'upload';

export function UploadButton(): VNode {
  const { t } = useWorkbench();
  return (
    <button class="upload" onClick={() => document.getElementById(INPUT_ID)?.click()}>
      {t.uploads.upload}
    </button>
  );
}

function UploadLine({ upload: { file, documentId, result, error } }: { upload: Upload }): VNode {
  const { t, problem, reason } = useWorkbench();
  const cause = error ? problem(error) : result?.status === 'rejected' && result.reasons.map(reason).join(' ');
  return (
    <li>
      {result ? (
        <a href={`#/${awaitsReview(result) ? 'review' : 'documents'}/${documentId}`}>{file.name}</a>
      ) : (
        <span>{file.name}</span>
      )}
      {result && <StatusBadge result={result} />}
      {!result && !error && <span class="badge working">{documentId ? t.uploads.reading : t.uploads.sending}</span>}
      {cause && <p class="problem">{cause}</p>}
    </li>
  );
}

/** Takes files that are chosen or dropped anywhere on the page. `discreet` leaves the screen to the reviewer when they are done. */
export function Uploads({ discreet }: { discreet: boolean }): VNode {
  const { t } = useWorkbench();
  const { uploads, add, clearFinished } = useUploads();
  const [dragging, setDragging] = useState(false);
  const finished = uploads.filter(isFinished).length;
  const hasFailed = ({ result, error }: Upload): boolean => Boolean(error) || result?.status === 'rejected';
  const allTaken = finished === uploads.length && !uploads.some(hasFailed);
  useListener('hashchange', clearFinished);

  useListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(true);
  });
  useListener('dragleave', ({ relatedTarget }) => setDragging(dragging && relatedTarget !== null));
  useListener('drop', (event) => {
    setDragging(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    add([...event.dataTransfer.files]);
  });
  useListener('beforeunload', (event) => {
    if (uploads.some(({ documentId, error }) => !documentId && !error)) event.preventDefault();
  });

  return (
    <>
      <input
        id={INPUT_ID}
        type="file"
        multiple
        hidden
        accept=".pdf,.png,.jpg,.jpeg,.tif,.tiff"
        onChange={({ currentTarget: input }) => {
          add([...(input.files ?? [])]);
          input.value = '';
        }}
      />
      {dragging && <div class="drop">{t.uploads.drop}</div>}
      {uploads.length > 0 && !(discreet && allTaken) && (
        <aside class={discreet ? 'uploads aside' : 'uploads'} aria-label={t.uploads.title}>
          <header>
            <strong role="status">{t.uploads.progress(finished, uploads.length)}</strong>
            <button class="quiet" disabled={!finished} onClick={clearFinished}>
              {t.close}
            </button>
          </header>
          <ul tabIndex={0}>
            {uploads
              .toSorted((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)))
              .map((upload, index) => (
                <UploadLine key={index} upload={upload} />
              ))}
          </ul>
        </aside>
      )}
    </>
  );
}
