/** The last row of the edit distance table. With `anywhere`, a match may start at any place of the text at no cost. */
function lastRow(pattern: string, text: string, anywhere: boolean, limit: number): Int32Array | null {
  const row = new Int32Array(text.length + 1);
  if (!anywhere) for (let at = 0; at <= text.length; at++) row[at] = at;
  for (let index = 0; index < pattern.length; index++) {
    const code = pattern.charCodeAt(index);
    let diagonal = row[0]!;
    let least = (row[0] = index + 1);
    for (let at = 1; at <= text.length; at++) {
      const cost = Math.min(diagonal + +(text.charCodeAt(at - 1) !== code), row[at]! + 1, row[at - 1]! + 1);
      diagonal = row[at]!;
      row[at] = cost;
      if (cost < least) least = cost;
    }
    if (least > limit) return null;
  }
  return row;
}

/** Levenshtein's distance, or infinity where it is over the limit. */
export function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return Infinity;
  const distance = lastRow(a, b, false, limit)?.[b.length] ?? Infinity;
  return distance > limit ? Infinity : distance;
}

const reversed = (text: string): string => text.split('').reverse().join('');

/** The first stretch of a text that is closest to a pattern, if it is within `limit` edits. */
export function nearestIn(
  text: string,
  pattern: string,
  limit: number,
): { start: number; end: number; edits: number } | null {
  const exact = text.indexOf(pattern);
  if (exact >= 0) return { start: exact, end: exact + pattern.length, edits: 0 };
  const ends = limit >= 1 ? lastRow(pattern, text, true, limit) : null;
  if (!ends) return null;
  const edits = ends.reduce((least, cost) => Math.min(least, cost));
  let end = ends.indexOf(edits);
  while (ends[end + 1] === edits) end++;
  const before = text.slice(Math.max(0, end - pattern.length - edits), end);
  const length = lastRow(reversed(pattern), reversed(before), false, Infinity)!.lastIndexOf(edits);
  return { start: end - length, end, edits };
}
