import { evidenceOf, textOf } from '@artifusion/libs/geometry/words';
import type { Column, Field } from '@artifusion/schemas/domain/domain';
import type { Evidence, Line, Page } from '@artifusion/schemas/types.generated';
import { canonicalScalar } from '@artifusion/schemas/values/compare';
import { itemsOf, type Value } from '@artifusion/schemas/values/value';
import { columnsOf } from '../fields/cells';
import { FINDERS } from '../fields/picked-text';

/** Shorter values stand all over a page by chance. */
const SHORTEST_SOUGHT = 3;

function holds(line: Line, { type }: Column, sought: string, locale: string): boolean {
  const text = textOf(line.words);
  const find = FINDERS[type];
  if (!find) return canonicalScalar('text', text).includes(canonicalScalar('text', sought));
  return find(text, locale).some(({ value }) => canonicalScalar(type, value) === canonicalScalar(type, sought));
}

/** The lines in which a value is printed. Labels come without a place, so it has to be looked for. */
export function findValue(pages: Page[], field: Field, value: Value, locale: string): Evidence[] {
  const cells = itemsOf(value)
    .flatMap((item) =>
      columnsOf(field).map((column) => ({ column, text: (typeof item === 'string' ? item : item[column.name]) ?? '' })),
    )
    .filter(({ column, text }) => column.type !== 'enum' && text.length >= SHORTEST_SOUGHT);
  return pages.flatMap(({ number, lines }) =>
    lines
      .filter((line) => cells.some(({ column, text }) => holds(line, column, text, locale)))
      .map((line) => evidenceOf(number, line.words)),
  );
}
