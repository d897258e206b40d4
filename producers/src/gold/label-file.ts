import { readdirSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import { plainName } from '@artifusion/schemas/files/sheet';
import { fileError, readTextFile } from '@artifusion/schemas/files/text-file';
import { sha256 } from '@artifusion/schemas/hash';
import { matchesLabel } from '@artifusion/schemas/values/compare';
import { readDocument } from '../documents/document-file';
import { parseLabelLines, type LabelLine } from './label-lines';
import { parseLabelSheets, type SheetFile, type SheetLabels } from './label-sheets';

export interface LabelledFile extends LabelLine {
  path: string;
  documentId: string;
}

/** `labels.csv` may have `labels.commodityPrices.csv` beside it, and so on for each `rows` field. */
function rowTablesBeside(path: string, domain: Domain): Map<Field, SheetFile> {
  const { dir, name, ext } = parse(path);
  const neighbours = readdirSync(dir || '.');
  return new Map(
    domain.fields.flatMap((field) => {
      const found =
        field.type === 'rows' && neighbours.find((each) => plainName(each) === plainName(name + field.name + ext));
      return found ? [[field, { path: join(dir, found), text: readTextFile(join(dir, found)) }] as const] : [];
    }),
  );
}

function parseLabelFile(domain: Domain, path: string): SheetLabels {
  if (/\.(xlsx?|ods)$/i.test(path)) throw fileError(path, undefined, 'save the workbook as "CSV UTF-8" first');
  const text = readTextFile(path);
  if (/\.(jsonl?|ndjson)$/i.test(path) || text.trimStart().startsWith('{')) {
    return { lines: parseLabelLines(domain, text, path), warnings: [] };
  }
  return parseLabelSheets(domain, { path, text }, rowTablesBeside(path, domain));
}

/** The bytes of a labelled document. */
export function readLabelled(labelFile: string, { line, file, path }: Omit<LabelledFile, 'documentId'>): Buffer {
  const read = readDocument(path);
  if ('refusal' in read) throw fileError(labelFile, line, `${file}: ${read.refusal}`);
  return read.content;
}

/** Reads and checks a whole label file and its documents, before anything is imported. Copies of a file count once. */
export function readLabelFile(domain: Domain, labelFile: string): { documents: LabelledFile[]; warnings: string[] } {
  const { lines, warnings } = parseLabelFile(domain, labelFile);
  if (!lines.length) throw fileError(labelFile, undefined, 'there are no labels in it');
  const documents = new Map<string, LabelledFile>();
  const disputed: [LabelledFile, string][] = [];
  for (const labels of lines) {
    const located = { ...labels, path: resolve(dirname(labelFile), labels.file.replaceAll('\\', '/')) };
    const documentId = sha256(readLabelled(labelFile, located));
    const first = documents.get(documentId);
    if (!first) {
      documents.set(documentId, { ...located, documentId });
      continue;
    }
    for (const field of domain.fields) {
      const [earlier, later] = [first.fields[field.name], labels.fields[field.name]];
      if (!earlier || !later || matchesLabel(field, earlier, later.value)) continue;
      disputed.push([first, field.name]);
      warnings.push(
        `${labelFile}:${labels.line}: line ${first.line} gives the same document another ${field.name}, so neither is used`,
      );
    }
    Object.assign(first, {
      fields: { ...labels.fields, ...first.fields },
      features: { ...labels.features, ...first.features },
    });
  }
  for (const [document, field] of disputed) delete document.fields[field];
  return { documents: [...documents.values()], warnings };
}
