import { isOpenAudit } from '@artifusion/schemas/status';
import type { FieldChange, Result } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import { changeOf } from '../fields/value-text';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';

type Revision = Pick<Result, 'revision' | 'status' | 'decidedAt' | 'review'>;

/** A review lists its changes against the machine's values. This gives those against the revision before. */
function changesSince(earlier: FieldChange[], later: FieldChange[]): FieldChange[] {
  const names = new Set([...earlier, ...later].map(({ field }) => field));
  return [...names].flatMap((field) => {
    const [from, to] = [earlier, later].map((changes) => changes.find((change) => change.field === field));
    const before = from ? from.after : to!.before;
    const after = to ? to.after : from!.before;
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ field, before, after }];
  });
}

export function History({ result }: { result: Result }): VNode {
  const workbench = useWorkbench();
  const { api, t, time, title, domain } = workbench;
  const known = useLoaded(() => api.get<Revision[]>(`documents/${result.documentId}/history`), [result.revision]).value;
  // The warehouse may be a moment behind.
  const revisions = [...(known ?? []).filter(({ revision }) => revision < result.revision), result];
  const changeLine = ({ field: name, before, after }: FieldChange): VNode | undefined => {
    const field = domain.fields.find((each) => each.name === name);
    return (
      field && (
        <p key={name}>
          {title(name)}: {changeOf(workbench, field, before, after)}
        </p>
      )
    );
  };
  return (
    <ol class="history">
      {revisions.map(({ revision, status, decidedAt, review }, index) => (
        <li key={revision}>
          <strong>
            {isOpenAudit(result)
              ? t.statuses.audit
              : review && status === 'review'
                ? t.document.reopened
                : t.statuses[status]}
          </strong>
          <span class="muted">
            {' · '}
            {review?.reviewer ?? t.document.by.machine} · {time(decidedAt)}
          </span>
          {changesSince(revisions[index - 1]?.review?.changes ?? [], review?.changes ?? []).map(changeLine)}
        </li>
      ))}
    </ol>
  );
}
