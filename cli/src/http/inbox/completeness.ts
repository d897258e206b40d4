import { mediaTypeOf } from '@artifusion/schemas/media-type';

/** How long a file must have stayed the same before it counts as written. */
export const QUIET_MILLISECONDS = {
  /** It ends as its format says it should. */
  ended: 2_000,
  /** Its format has no end mark to look for. */
  unmarked: 30_000,
  /** Its end is missing. Most likely the writer has stalled, but a file that is cut off must get its answer too. */
  unfinished: 10 * 60_000,
};

const END_MARKS: Record<string, RegExp> = {
  'application/pdf': /%%EOF[\s\0]*$/,
  'image/png': /IEND[^]{4}$/,
  'image/jpeg': /\xff\xd9\0*$/,
};
/** Room for the padding that some writers put after the mark. */
const TAIL_BYTES = 32;

export function quietNeededFor(content: Buffer): number {
  const mediaType = mediaTypeOf(content);
  const mark = mediaType && END_MARKS[mediaType];
  if (mediaType && !mark) return QUIET_MILLISECONDS.unmarked;
  const ended = mark && mark.test(content.subarray(-TAIL_BYTES).toString('latin1'));
  if (ended) return QUIET_MILLISECONDS.ended;
  // Copy programs create a file empty or full of zeros first. Anything else is plainly no document.
  return mark || !content[0] ? QUIET_MILLISECONDS.unfinished : QUIET_MILLISECONDS.unmarked;
}
