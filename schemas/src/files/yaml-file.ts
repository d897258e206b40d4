import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { messageOf } from '../errors';
import { fileError } from './text-file';

/** Where the deepest part of the path that exists starts. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (!path.length) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

/** Parses and checks YAML. A mistake is reported with its file, line and cause. */
export function parseYaml<Output>(text: string, file: string, schema: z.ZodType<Output>): Output {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const [syntaxError] = document.errors;
  if (syntaxError) throw fileError(file, lineAt(syntaxError.pos[0]), syntaxError.message);

  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw fileError(file, 1, messageOf(error));
  }
  const checked = schema.safeParse(data);
  if (checked.success) return checked.data;
  const issue = checked.error.issues[0]!;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
  const cause = issue.code === 'invalid_key' ? issue.issues[0]!.message : issue.message;
  throw fileError(file, lineAt(offsetOf(document, path)), path.length ? `${path.join('.')}: ${cause}` : cause);
}
