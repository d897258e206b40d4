/** In "gas- and oil-fired" the hyphen stands for a left-out part, and the next word is a word of its own. */
const CONJUNCTION = /^(?:und|oder|bzw|sowie|and|or|et|ou)\b/;

/** Joins wrapped lines into running text, and undoes hyphenation. */
export function joinLines(lines: readonly string[]): string {
  const parts: string[] = [];
  for (const line of lines) {
    if (!line) continue;
    const before = parts.pop();
    if (before !== undefined) parts.push(leadingInto(before, line));
    parts.push(line);
  }
  return parts.join('');
}

function leadingInto(line: string, next: string): string {
  const end = line.slice(-2);
  if (end.endsWith('\u00ad')) return line.slice(0, -1);
  if (!/^[\p{L}\p{N}][-‐]$/u.test(end) || CONJUNCTION.test(next)) return `${line} `;
  const splitsWord = /^\p{Ll}/u.test(end) && /^\p{Ll}/u.test(next);
  return splitsWord ? line.slice(0, -1) : line;
}
