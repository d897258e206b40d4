import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { fileError } from '@artifusion/schemas/files/text-file';
import { isObject, parseLabels, type Labels } from './labels';
import { spellingOf } from './spelling';

/** One document's labels as a file gives them. */
export interface LabelLine extends Labels {
  line: number;
  file: string;
}

/** Gives an error of `read` its file and line. */
export function atLine<Value>(file: string, line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw fileError(file, line, messageOf(error));
  }
}

export function parseJson(text: string, advice: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ArtifusionError('invalid-input', `${advice} (${messageOf(error)})`);
  }
}

/** Gold as JSON Lines: `{"file", "fields", "features"?, "alternatives"?}` on each line. */
export function parseLabelLines(domain: Domain, text: string, file: string): LabelLine[] {
  const lines = text.split(/\r\n?|\n/).flatMap((source, at) => {
    if (!source.trim()) return [];
    const given = atLine(file, at + 1, () => parseJson(source.trim(), 'each line must be one whole JSON object'));
    if (isObject(given) && typeof given.file === 'string' && isObject(given.fields)) {
      return [{ line: at + 1, document: given.file, fields: given.fields, given }];
    }
    throw fileError(file, at + 1, 'expected an object with "file" and "fields"');
  });
  const dates = domain.fields.filter(({ type }) => type === 'date');
  const date = lines.flatMap(({ fields }) => dates.flatMap(({ name }) => fields[name]).map(String));
  const spelling = { ...spellingOf({ decimal: [], date }, domain.locale), isJson: true };
  return lines.map(({ line, document, given }) => ({
    line,
    file: document,
    ...atLine(file, line, () => parseLabels(domain, given, spelling)),
  }));
}
