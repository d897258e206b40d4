import { textOf } from '@artifusion/libs/geometry/words';
import { inspectArtifact, type InspectableType } from '@artifusion/producers/artifacts/inspect';
import { readDocument } from '@artifusion/producers/documents/document-file';
import type { Artifact } from '@artifusion/schemas/artifacts';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import type { Table } from '@artifusion/schemas/types.generated';
import { saveOriginal } from '@artifusion/topology/documents';
import { inOrder } from '../in-order';
import { inputFiles } from '../input-files';
import { withSession, type Session } from '../session';
import type { Flags } from '../settings';
import { columns, note, printJson, printLine, printable } from '../terminal/print';

interface View<Type extends InspectableType> {
  json(artifact: Artifact<Type> | null): object;
  lines(artifact: Artifact<Type>): string[];
}

function tableLines({ page, caption, cells }: Table): string[] {
  const size = (axis: 'row' | 'col'): number => cells.reduce((last, cell) => Math.max(last, cell[axis] + 1), 0);
  const grid = Array.from({ length: size('row') }, () => Array<string>(size('col')).fill(''));
  for (const { row, col, text } of cells) grid[row]![col] = text;
  return [`-- page ${page}${caption ? `: ${caption}` : ''}`, ...columns(grid, ' | ')];
}

const VIEWS: { [Type in InspectableType]: View<Type> } = {
  TextDocument: {
    json: (artifact) => ({ pages: artifact?.pages ?? [] }),
    lines: ({ pages }) =>
      pages.flatMap(({ number, source, lines }) => [
        `-- page ${number} (${source})`,
        ...lines.map(({ words }) => textOf(words)),
      ]),
  },
  ImgDocument: {
    json: (artifact) => ({
      images: artifact?.images.map((image) => ({ ...image, content: image.content.toString('base64') })) ?? [],
    }),
    lines: ({ images }) =>
      images.map(({ number, mediaType, dpi }) => `page ${number}: ${mediaType} at ${Math.round(dpi)} dpi`),
  },
  Paragraph: {
    json: (artifact) => ({ paragraphs: artifact?.paragraphs.map(({ lines, ...paragraph }) => paragraph) ?? [] }),
    lines: ({ paragraphs }) => paragraphs.map(({ page, role, text }) => `page ${page}, ${role}: ${text}`),
  },
  Table: {
    json: (artifact) => ({
      tables:
        artifact?.tables.map((table) => ({ ...table, cells: table.cells.map(({ words, ...cell }) => cell) })) ?? [],
    }),
    lines: ({ tables }) => tables.flatMap(tableLines),
  },
};

type Inspection<Type extends InspectableType> = { file: string } & (
  { artifact: Artifact<Type> | null } | { cause: string }
);

async function inspectFile<Type extends InspectableType>(
  session: Session,
  file: string,
  type: Type,
): Promise<Inspection<Type>> {
  const { platform, domain, signal } = session;
  const read = readDocument(file);
  if ('refusal' in read) return { file, cause: read.refusal };
  const documentId = sha256(read.content);
  await saveOriginal(platform.store, documentId, read.content);
  try {
    return { file, artifact: await inspectArtifact(platform, domain.name, documentId, type, { signal }) };
  } catch (error) {
    if (signal.aborted || !(error instanceof ArtifusionError)) throw error;
    return { file, cause: error.message };
  }
}

export async function inspect<Type extends InspectableType>(
  paths: string[],
  flags: Flags & { artifact: Type; json?: boolean },
): Promise<void> {
  const files = inputFiles(paths);
  const view: View<Type> = VIEWS[flags.artifact];
  await withSession(flags, async (session) => {
    for await (const found of inOrder(files, (file) => inspectFile(session, file, flags.artifact))) {
      const { file } = found;
      if ('cause' in found) {
        process.exitCode = 1;
        if (flags.json) await printJson({ file, status: 'rejected', reasons: [found.cause] });
        else note(`${file}: ${found.cause}`);
      } else if (flags.json) {
        await printJson({ file, ...view.json(found.artifact) });
      } else {
        const lines = found.artifact ? view.lines(found.artifact) : [];
        await printLine([file, ...(lines.length ? lines : ['nothing found']), ''].map(printable).join('\n'));
      }
    }
  });
}
