import type { Evidence, Page } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Picked } from '../fields/picked-text';
import { useWorkbench } from '../workbench';
import type { Size } from './page-source';
import type { ShownDocument } from './shown-document';
import { Outline, WordPicker } from './word-picker';

const LAYERS = ['other', 'field', 'focus'] as const;

/** `focus` is what the reviewer is on, `field` the rest of that field, and `other` all else that was read. */
export interface Mark extends Evidence {
  kind: (typeof LAYERS)[number];
}

interface PageViewProps {
  shown: ShownDocument;
  number: number;
  size: Size;
  pixelWidth: number;
  /** Its words, once they are loaded. */
  page: Page | undefined;
  marks: Mark[];
  onPick?(picked: Picked): void;
}

/** One page, turned upright as its words are, and drawn only while it is near the screen. */
export function PageView({ shown, number, size, pixelWidth, page, marks, onPick }: PageViewProps): VNode {
  const { t } = useWorkbench();
  const sheet = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(number === 1);
  const [failed, setFailed] = useState(false);

  const { width, height, turn } = page ?? { width: size.width, height: size.height, turn: 0 };
  const sheetShare = Math.round(turn / 90) % 2 ? height / width : 1;
  const sheetPixels = Math.round(pixelWidth * sheetShare);

  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)!.isIntersecting), {
      root: sheet.current!.closest('.pages'),
      rootMargin: '100%',
    });
    observer.observe(sheet.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    let wanted = near;
    if (!near) sheet.current?.replaceChildren();
    else
      shown.draw(number, sheetPixels).then(
        (drawing) => wanted && sheet.current?.replaceChildren(drawing),
        () => wanted && setFailed(true),
      );
    return () => void (wanted = false);
  }, [near, sheetPixels]);

  const sheetStyle = {
    width: `${100 * sheetShare}%`,
    aspectRatio: `${size.width} / ${size.height}`,
    rotate: `${turn}deg`,
  };
  return (
    <div class="page" role="img" aria-label={t.viewer.page(number)} style={{ aspectRatio: `${width} / ${height}` }}>
      <div class="sheet" ref={sheet} style={sheetStyle} />
      {failed && <p class="banner failed">{t.viewer.pageFailed}</p>}
      <svg viewBox={`0 0 ${width} ${height}`}>
        {marks
          .toSorted((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind))
          .map(({ box: [x0 = 0, y0 = 0, x1 = 0, y1 = 0], kind }, index) => (
            <Outline key={index} box={{ x0, y0, x1, y1 }} kind={`mark ${kind}`} />
          ))}
        {near && page && onPick && <WordPicker page={page} onPick={onPick} />}
      </svg>
    </div>
  );
}
