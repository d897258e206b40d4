import { textOf } from '@artifusion/libs/geometry/words';
import type { Column } from '@artifusion/schemas/domain/domain';
import type { Line, Word } from '@artifusion/schemas/types.generated';
import { findDates } from '@artifusion/schemas/values/dates';
import { findDecimals } from '@artifusion/schemas/values/decimals';
import { findDurations } from '@artifusion/schemas/values/durations';
import type { Match } from '@artifusion/schemas/values/match';
import { formatScalar } from '@artifusion/schemas/values/parse-scalar';

/** Words that a reviewer clicked or dragged over, and the lines that they stand in. */
export interface Picked {
  words: Word[];
  lines: Line[];
}

export const FINDERS: Partial<Record<Column['type'], (text: string, locale: string) => Match[]>> = {
  decimal: findDecimals,
  date: findDates,
  duration: findDurations,
};

/** What a cell takes from picked words. A click on any word of "1. Januar 2025" gives the whole date. */
export function pickedText(column: Column, { words, lines }: Picked, locale: string): string | undefined {
  const text = textOf(words);
  if (!text || column.type === 'enum') return undefined;
  const find = FINDERS[column.type];
  if (!find) return text.replace(/[,;:]$/, '');

  const around = lines.flatMap((line) => line.words);
  const from = textOf(around.slice(0, around.indexOf(words[0]!))).length;
  const to = textOf(around.slice(0, around.indexOf(words.at(-1)!) + 1)).length;
  const match = find(textOf(around), locale).find(({ start, end }) => start < to && end > from);
  return match && formatScalar(match.value, column, locale);
}
