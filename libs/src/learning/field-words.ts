import type { Column } from '@artifusion/schemas/domain/domain';

/** "dueDate" and "due_date" read "due date". */
export const wordsOfName = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();

/** What is expected to be printed beside a value: its `labels`, or else its name. */
export const labelsOf = ({ name, labels }: Pick<Column, 'name' | 'labels'>): string[] =>
  labels.length > 0 ? labels : [wordsOfName(name)];
