import { once } from 'node:events';

/** Text from a document or a file name, without the control characters that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

/** Writes to standard output at the pace of its reader. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const printLine = (text: string): Promise<void> => write(`${text}\n`);

export const printJson = (value: unknown): Promise<void> => printLine(JSON.stringify(value));

/** A message for the person at the terminal, apart from the results. */
export function note(text: string): void {
  process.stderr.write(`${text.split('\n').map(printable).join('\n')}\n`);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Rows as aligned lines. */
export function columns(rows: string[][], gap = '  '): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join(gap)
      .trimEnd(),
  );
}

export const printColumns = (rows: string[][]): Promise<void> => printLine(columns(rows).join('\n'));
