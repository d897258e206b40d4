import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Backlog } from '../../src/queue';
import { UploadButton } from '../documents/uploads';
import { Empty, Pending } from '../ui/parts';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';
import type { Desk } from './desk';
import { ReviewForm } from './review-form';
import { useDesk } from './use-desk';

function NothingFree({ desk }: { desk: Desk }): VNode {
  const { api, t } = useWorkbench();
  const waiting = useLoaded(() => api.get<Backlog>('reviews'), [], 3).value?.waiting ?? 0;
  return (
    <div class="view">
      <h1 class="unseen">{t.views.review}</h1>
      {!!desk.failure && <Pending of={{ error: desk.failure }} />}
      <Empty title={t.review.nothingToDo}>
        <p>{waiting ? t.review.othersHold(waiting) : t.review.queueEmpty}</p>
        {desk.skipped.length ? (
          <button onClick={() => desk.takeSkippedAgain()}>{t.review.takeSkipped}</button>
        ) : (
          <UploadButton />
        )}
      </Empty>
    </div>
  );
}

/** Works through the queue, starting with this document where one is named. */
export function ReviewView({ documentId }: { documentId?: string }): VNode {
  const desk = useDesk(documentId);
  const [held] = desk.held;
  const movedOn = desk.asked && held?.task.documentId !== documentId;
  // A reload must come back to the document on screen, not to the one in the address.
  useEffect(() => {
    if (movedOn) history.replaceState(null, '', '#/review');
  }, [movedOn]);

  if (held) return <ReviewForm key={held.task.documentId} desk={desk} held={held} />;
  return desk.asked ? <NothingFree desk={desk} /> : <Pending of={{}} />;
}
