import { randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { readDocumentFile } from '@artifusion/producers/documents/document-file';
import { submitDocument } from '@artifusion/producers/documents/submit';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { QUIET_MILLISECONDS, quietNeededFor } from './completeness';

export const SUBMITTED_FOLDER = 'submitted';

/** Hidden files, and the names under which browsers, editors and copy programs write before they rename. */
const TEMPORARY_NAME = /^[.~]|\.(tmp|temp|part|partial|filepart|crdownload|download)$|^(thumbs\.db|desktop\.ini)$/i;

interface Sighting {
  /** Changes with every write. */
  state: string;
  since: number;
  quietNeeded: number;
}

async function stateOf(path: string): Promise<string | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  return stats?.isFile() ? `${stats.ino}/${stats.size}/${stats.mtimeMs}/${stats.ctimeMs}` : undefined;
}

/** A folder whose finished files are submitted and then moved aside. */
export class Inbox {
  private readonly sightings = new Map<string, Sighting>();

  constructor(
    private readonly platform: Platform,
    private readonly folder: string,
    private readonly domain: string,
  ) {}

  /** One look at the folder. A file that fails holds up no other. */
  async sweep(signal?: AbortSignal): Promise<void> {
    const names = new Set((await readdir(this.folder)).filter((name) => !TEMPORARY_NAME.test(name)));
    for (const name of this.sightings.keys()) if (!names.has(name)) this.sightings.delete(name);
    for (const name of names) {
      if (signal?.aborted) return;
      await this.consider(name).catch((error: unknown) =>
        this.platform.log.error({ err: error, file: name }, 'Cannot take a file from the inbox'),
      );
    }
  }

  private async consider(name: string): Promise<void> {
    const path = join(this.folder, name);
    const state = await stateOf(path);
    if (!state) return;
    const now = this.platform.clock.now();
    const sighting = this.sightings.get(name);
    if (sighting?.state !== state) {
      this.sightings.set(name, { state, since: now, quietNeeded: QUIET_MILLISECONDS.ended });
      return;
    }
    if (now - sighting.since < sighting.quietNeeded) return;

    const document = readDocumentFile(path);
    // On Windows, a file cannot be opened while it is being written.
    sighting.quietNeeded = 'content' in document ? quietNeededFor(document.content) : QUIET_MILLISECONDS.unfinished;
    if (now - sighting.since < sighting.quietNeeded || (await stateOf(path)) !== state) return;

    const submission = { id: randomUUID(), awaited: false };
    const { documentId } = await submitDocument(
      this.platform,
      { ...document, file: name, domain: this.domain },
      submission,
    );
    // A file that cannot be moved must not be submitted every second.
    sighting.quietNeeded = Infinity;
    if ((await stateOf(path)) !== state) return;
    // A folder per document, so that a later file of the same name replaces nothing.
    const target = join(this.folder, SUBMITTED_FOLDER, documentId.slice(0, 16));
    await mkdir(target, { recursive: true });
    await rename(path, join(target, name));
  }
}
