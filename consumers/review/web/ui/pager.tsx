import type { VNode } from 'preact';
import { useWorkbench } from '../workbench';

interface PagerProps {
  /** Those that led to the page that is shown. */
  cursors: string[];
  next: string | null;
  onTurn(cursors: string[]): void;
}

export function Pager({ cursors, next, onTurn }: PagerProps): VNode | null {
  const { t } = useWorkbench();
  if (!cursors.length && !next) return null;
  return (
    <div class="buttons">
      <button disabled={!cursors.length} onClick={() => onTurn(cursors.slice(0, -1))}>
        {t.previousPage}
      </button>
      <button disabled={!next} onClick={() => next && onTurn([...cursors, next])}>
        {t.nextPage}
      </button>
    </div>
  );
}
