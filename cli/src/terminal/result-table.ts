import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import type { FieldResult, Result, Status } from '@artifusion/schemas/types.generated';
import { isEmpty, itemsOf, type Row } from '@artifusion/schemas/values/value';
import { colors } from './colors';
import { columns, printable } from './print';

const STATUS: Record<Status, string> = {
  approved: colors.green('approved'),
  reviewed: colors.green('reviewed'),
  review: colors.yellow('needs review'),
  rejected: colors.red('rejected'),
};

function valueLines(field: Field, { value, id }: FieldResult): string[] {
  if (isEmpty(value)) return [colors.dim('none')];
  if (field.type !== 'rows') return [printable(itemsOf(value).join(', ') + (id ? ` (id ${id})` : ''))];
  const rows = value as Row[];
  const names = field.columns.map(({ name }) => name).filter((name) => rows.some((row) => row[name] != null));
  const [header, ...lines] = columns([names, ...rows.map((row) => names.map((name) => row[name] ?? '-'))]);
  return [colors.dim(header), ...lines];
}

function markOf({ by, decision, confidence }: FieldResult): string {
  if (by === 'human') return colors.green('human');
  const percent = `${Math.floor(confidence * 100)} %`.padStart(5);
  return decision === 'manual' ? colors.yellow(percent) : colors.green(percent);
}

/** A result for a person: each field with its confidence and value, then why it needs review. */
export function resultTable(domain: Domain, result: Result): string {
  const width = Math.max(...domain.fields.map(({ name }) => name.length));
  const fields = domain.fields.flatMap((field) => {
    const read = result.fields[field.name];
    if (!read) return [];
    const [first, ...rest] = valueLines(field, read);
    return [
      `  ${field.name.padEnd(width)} ${markOf(read)}  ${first}`,
      ...rest.map((line) => `${' '.repeat(width + 10)}${line}`),
    ];
  });
  const reasons = result.reasons.map((reason) => colors.dim(`  · ${printable(reason)}`));
  return [
    `${colors.bold(printable(result.file ?? result.documentId))}  ${STATUS[result.status]}`,
    ...fields,
    ...reasons,
    '',
  ].join('\n');
}
