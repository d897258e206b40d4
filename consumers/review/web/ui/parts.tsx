import { isOpenAudit } from '@artifusion/schemas/status';
import type { Result } from '@artifusion/schemas/types.generated';
import type { ComponentChildren, VNode } from 'preact';
import { useWorkbench } from '../workbench';
import type { Loaded } from './use-loaded';

export const nameOf = ({ file, documentId }: Pick<Result, 'file' | 'documentId'>): string =>
  file?.split(/[\\/]/).pop() || documentId.slice(0, 12);

export function StatusBadge({ result }: { result: Result }): VNode {
  const { t } = useWorkbench();
  const status = isOpenAudit(result) ? 'audit' : result.status;
  return <span class={`badge ${status}`}>{t.statuses[status]}</span>;
}

export function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card">
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Stands in for what is still loading, or says why it did not load. */
export function Pending({ of: { error } }: { of: Loaded<unknown> }): VNode {
  const { t, problem } = useWorkbench();
  return error ? (
    <p class="banner failed" role="alert">
      {problem(error)}
    </p>
  ) : (
    <p class="loading">{t.loading}</p>
  );
}

export function Meter({ share }: { share: number }): VNode {
  const { percent } = useWorkbench();
  return (
    <span class="meter">
      <span aria-hidden="true">
        <span style={{ width: `${share * 100}%` }} />
      </span>
      {percent(share)}
    </span>
  );
}

export function Table({ head, children }: { head: string[]; children: ComponentChildren }): VNode {
  return (
    <table class="list">
      <thead>
        <tr>
          {head.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Choices<Choice extends string>(props: {
  label: string;
  choices: readonly Choice[];
  chosen: NoInfer<Choice>;
  textOf(choice: NoInfer<Choice>): string;
  onChoose(choice: NoInfer<Choice>): void;
}): VNode {
  return (
    <div class="choices" role="group" aria-label={props.label}>
      {props.choices.map((choice) => (
        <button key={choice} aria-pressed={choice === props.chosen} onClick={() => props.onChoose(choice)}>
          {props.textOf(choice)}
        </button>
      ))}
    </div>
  );
}
