/** A value in running text: `text.slice(start, end)` is how it is printed, `value` is its canonical form. */
export interface Match {
  start: number;
  end: number;
  value: string;
}

/** The matches of a global pattern that `valueOf` can read. After one that it cannot, the search goes on inside it. */
export function matchesOf(text: string, pattern: RegExp, valueOf: (found: RegExpExecArray) => string | null): Match[] {
  const matches: Match[] = [];
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const value = valueOf(found);
    if (value === null) pattern.lastIndex = found.index + 1;
    else matches.push({ start: found.index, end: found.index + found[0].length, value });
  }
  return matches;
}

/** In text order. Of overlapping matches the one that starts first stays, and of those the longest. */
export function withoutOverlaps(matches: Match[]): Match[] {
  let end = 0;
  return matches
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((match) => {
      if (match.start < end) return false;
      end = match.end;
      return true;
    });
}
