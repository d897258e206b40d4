import { boundsOf, containsCentre, heightOf, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { wordsOf } from '@artifusion/libs/geometry/words';
import type { Box, Page } from '@artifusion/schemas/types.generated';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picked } from '../fields/picked-text';

/** Points around the pointer that still hit a word. */
const REACH = 1.5;
const PADDING = 1.5;

export function Outline({ box, kind }: { box: Box; kind: string }): VNode {
  const size = { width: widthOf(box) + 2 * PADDING, height: heightOf(box) + 2 * PADDING };
  return <rect class={kind} x={box.x0 - PADDING} y={box.y0 - PADDING} {...size} rx={2} />;
}

function pick(page: Page, area: Box): Picked {
  const touched = wordsOf(page).filter((word) => overlapX(word, area) > 0 && overlapY(word, area) > 0);
  // The edge of a dragged box grazes the lines above and below.
  const crossed = touched.filter((word) => containsCentre({ ...area, x0: -Infinity, x1: Infinity }, word));
  const words = crossed.length ? crossed : touched.filter((word) => overlapY(word, touched[0]!) > heightOf(word) / 2);
  return { words, lines: page.lines.filter((line) => line.words.some((word) => words.includes(word))) };
}

function areaAt(event: PointerEvent & { currentTarget: SVGGraphicsElement }): Box {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  return { x0: x - REACH, y0: y - REACH, x1: x + REACH, y1: y + REACH };
}

/** Lies over a page, and lets the reviewer click a word or drag over several. */
export function WordPicker({ page, onPick }: { page: Page; onPick(picked: Picked): void }): VNode {
  const [{ start, pointer }, setGesture] = useState<{ start?: Box; pointer?: Box }>({});
  const area = pointer && boundsOf([start ?? pointer, pointer]);
  const words = area ? pick(page, area).words : [];
  return (
    <g
      class={words.length ? 'picker over-word' : 'picker'}
      // The focus stays in the cell that is to be filled.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setGesture({ start: areaAt(event), pointer: areaAt(event) });
      }}
      onPointerMove={(event) => {
        const moved = areaAt(event);
        setGesture((gesture) => ({ ...gesture, pointer: moved }));
      }}
      onPointerUp={(event) => {
        const picked = start && pick(page, boundsOf([start, areaAt(event)]));
        if (picked?.words.length) onPick(picked);
        setGesture({});
      }}
      onPointerLeave={() => setGesture({})}
    >
      <rect class="surface" width={page.width} height={page.height} />
      {words.map((word, index) => (
        <Outline key={index} box={word} kind="word" />
      ))}
      {start && area && <Outline box={area} kind="drag" />}
    </g>
  );
}
