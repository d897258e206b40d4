import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Picked } from '../fields/picked-text';
import { save, saved } from '../saved';
import { Pending } from '../ui/parts';
import { useListener } from '../ui/use-listener';
import { useLoaded } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';
import { PageView, type Mark } from './page-view';
import { ShownDocument } from './shown-document';

const ZOOMS = [0.6, 0.8, 1, 1.25, 1.6, 2, 3];
const RESIZE_PAUSE_MILLISECONDS = 200;
/** The share of the height that PageUp and PageDown move, and at whose edges evidence counts as out of sight. */
const [SCROLL_SHARE, EDGE_SHARE] = [0.8, 0.08];

const savedZoom = (): number => saved('zoom') ?? 1;

/** The width that pages have at 100 %. The next document's viewer starts from it, and so finds its first page drawn. */
let lastWidth = 0;

/** Exactly the screen's pixels. A browser that scales a canvas down skips thin strokes, and a 7 becomes a slash. */
const pixelWidthOf = (width: number): number => Math.round(width * devicePixelRatio);

export function drawAhead(shown: ShownDocument): void {
  if (lastWidth) shown.draw(1, pixelWidthOf(lastWidth * savedZoom())).catch(() => {});
}

/** The document, loaded for as long as the component shows it. */
export function useShownDocument(documentId: string): ShownDocument {
  const { api } = useWorkbench();
  const shown = useMemo(() => new ShownDocument(api, documentId), [documentId]);
  useLayoutEffect(() => () => shown.close(), [shown]);
  return shown;
}

/** Scrolls to the evidence of the cell in focus, or else of its field, unless some of that is in sight. */
function reveal(pages: HTMLElement): void {
  const focus = pages.querySelector('.mark.focus');
  const marks = focus ? [focus] : [...pages.querySelectorAll('.mark.field')];
  const outer = pages.getBoundingClientRect();
  const edge = outer.height * EDGE_SHARE;
  const isInSight = (mark: Element): boolean => {
    const { top, bottom, left, right } = mark.getBoundingClientRect();
    return top > outer.top + edge && bottom < outer.bottom - edge && left > outer.left && right < outer.right;
  };
  if (!marks.some(isInSight)) marks[0]?.scrollIntoView({ block: 'center', inline: 'center' });
}

interface ViewerProps {
  /** Another document needs another viewer: give it a `key`. */
  shown: ShownDocument;
  marks: Mark[];
  onPick?(picked: Picked): void;
}

export function Viewer({ shown, marks, onPick }: ViewerProps): VNode {
  const { t, percent } = useWorkbench();
  const source = useLoaded(() => shown.source, []);
  const words = useLoaded(() => shown.words, []).value;
  const [zoom, setZoom] = useState(savedZoom);
  const pages = useRef<HTMLDivElement>(null);

  const [width, setWidth] = useState(lastWidth);
  const measure = (): void => setWidth((lastWidth = pages.current!.lastElementChild!.clientWidth / zoom));
  const resizing = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(() => {
    measure();
    return () => clearTimeout(resizing.current);
  }, []);
  useListener('resize', () => {
    clearTimeout(resizing.current);
    resizing.current = setTimeout(measure, RESIZE_PAUSE_MILLISECONDS);
  });

  const aim = marks.find(({ kind }) => kind === 'focus') ?? marks.find(({ kind }) => kind === 'field');
  useLayoutEffect(() => reveal(pages.current!), [`${aim?.page}/${aim?.box}`, source.value, zoom]);

  const zoomBy = (step: number): void => {
    const next = ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom;
    save('zoom', next);
    setZoom(next);
  };
  useListener('keydown', (event) => {
    const scroll = { PageUp: -SCROLL_SHARE, PageDown: SCROLL_SHARE }[event.key];
    const step = event.altKey ? { '-': -1, '+': 1, '=': 1 }[event.key] : undefined;
    if (event.ctrlKey || !(scroll ?? step)) return;
    event.preventDefault();
    if (scroll) pages.current?.scrollBy({ top: scroll * pages.current.clientHeight });
    if (step) zoomBy(step);
  });

  const keepFocus = (event: Event): void => event.preventDefault();
  return (
    <div class="viewer">
      <div class="pages" ref={pages} tabIndex={0} role="region" aria-label={t.viewer.document}>
        {!source.value && (source.error ? <p class="banner failed">{t.viewer.failed}</p> : <Pending of={source} />)}
        <div style={{ width: `${zoom * 100}%` }}>
          {source.value?.sizes.map((size, index) => (
            <PageView
              key={index}
              {...{ shown, size, onPick }}
              number={index + 1}
              pixelWidth={pixelWidthOf(width * zoom)}
              page={words?.[index]}
              marks={marks.filter(({ page }) => page === index + 1)}
            />
          ))}
        </div>
      </div>
      <div class="zoom" onMouseDown={keepFocus}>
        {source.value && <span>{t.viewer.pages(source.value.sizes.length)}</span>}
        <button class="quiet" aria-label={t.viewer.zoomOut} onClick={() => zoomBy(-1)}>
          −
        </button>
        <span>{percent(zoom)}</span>
        <button class="quiet" aria-label={t.viewer.zoomIn} onClick={() => zoomBy(1)}>
          +
        </button>
      </div>
    </div>
  );
}
