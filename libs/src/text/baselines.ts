import type { Fragment } from './fragment';

// All measures are shares of the font size.
/** A wider gap is a gutter: the narrowest common one, LaTeX's, is one em. */
const GUTTER = 0.95;
/** Baselines of one line differ by this much where fonts are mixed or a scan is not quite straight. */
const BASELINE_SLACK = 0.3;
/** Footnote marks and indices are smaller than this, and at most `SCRIPT_SHIFT` off the baseline. */
export const SCRIPT_SIZE = 0.88;
const SCRIPT_SHIFT = 0.62;
/** Kerning and italics overlap this much. More is one text printed over another. */
const OVERLAP = 0.45;
/** Text that is printed twice to look bold is shifted by less than this. */
const OVERPRINT_SHIFT = 0.12;

interface Run {
  fragments: Fragment[];
  last: Fragment;
  /** The last fragment that is no footnote mark or index. */
  body: Fragment;
  lastGap: number;
}

/** Groups that no line can cross, which keeps the search for a fragment's line short. */
function bandsOf(fragments: readonly Fragment[]): Fragment[][] {
  const bands: Fragment[][] = [];
  let band: Fragment[] = [];
  let reach = -Infinity;
  for (const fragment of fragments.toSorted((a, b) => topReach(a) - topReach(b))) {
    if (topReach(fragment) > reach) bands.push((band = []));
    band.push(fragment);
    reach = Math.max(reach, fragment.baseline + 0.25 * fragment.size);
  }
  return bands;
}

const topReach = ({ baseline, size }: Fragment): number => baseline - 0.5 * size;

function isOverprint(first: Fragment, second: Fragment): boolean {
  const shift = OVERPRINT_SHIFT * first.size;
  return (
    first.text === second.text &&
    Math.abs(first.x0 - second.x0) < Math.min(shift, (first.x1 - first.x0) / 2) &&
    Math.abs(first.baseline - second.baseline) < shift
  );
}

/** Between words whose letters are spaced out, the space is wider by that spacing. */
function isSpacedOutGap({ last, lastGap }: Run, next: Fragment, gap: number): boolean {
  return (
    next.afterSpace &&
    !last.afterSpace &&
    /^\p{L}\p{L}$/u.test(last.text + next.text) &&
    gap < GUTTER * next.size + lastGap
  );
}

/** How far a fragment is off a run's baseline, or Infinity if it cannot go on with that run. */
function misfit(run: Run, next: Fragment): number {
  const larger = Math.max(run.body.size, next.size);
  const smaller = Math.min(run.body.size, next.size);
  const shift = Math.abs(next.baseline - run.body.baseline);
  if (shift > (smaller < SCRIPT_SIZE * larger ? SCRIPT_SHIFT : BASELINE_SLACK) * larger) return Infinity;
  if (isOverprint(run.last, next)) return 0;
  const gap = next.x0 - run.last.x1;
  if (gap < -OVERLAP * larger) return Infinity;
  // Small print beside a headline is a line of its own, unless it stands as close as a mark does.
  const gutter = GUTTER * (shift > BASELINE_SLACK * smaller ? smaller : Math.min(larger, 1.5 * smaller));
  return gap <= gutter || isSpacedOutGap(run, next, gap) ? shift : Infinity;
}

function extend(run: Run, next: Fragment): void {
  if (isOverprint(run.last, next)) {
    run.fragments[run.fragments.length - 1] = { ...run.last, bold: true };
    return;
  }
  run.lastGap = next.x0 - run.last.x1;
  run.fragments.push(next);
  run.last = next;
  if (next.size >= SCRIPT_SIZE * run.body.size || next.baseline === run.body.baseline) run.body = next;
}

/** Strings fragments together along their baselines, from left to right, whatever order they were drawn in. */
export function baselinesOf(fragments: readonly Fragment[]): Fragment[][] {
  const lines: Fragment[][] = [];
  for (const band of bandsOf(fragments)) {
    const open: Run[] = [];
    for (const next of band.sort((a, b) => a.x0 - b.x0)) {
      let best: Run | undefined;
      let least = Infinity;
      let kept = 0;
      for (const run of open) {
        if (next.x0 - run.last.x1 > 2 * GUTTER * run.body.size) continue;
        open[kept++] = run;
        const off = misfit(run, next);
        if (off >= least) continue;
        best = run;
        least = off;
      }
      if (kept < open.length) open.length = kept;
      if (best) extend(best, next);
      else {
        const run = { fragments: [next], last: next, body: next, lastGap: 0 };
        open.push(run);
        lines.push(run.fragments);
      }
    }
  }
  return lines;
}
