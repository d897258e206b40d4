import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { Inbox, SUBMITTED_FOLDER } from './inbox';

/** The folder is polled, because network shares and container mounts send no change events. */
const POLL_MILLISECONDS = 1_000;

/** Submits the files that appear in the folder, until the returned function is called. */
export async function watchInbox(platform: Platform, folder: string, domain: string): Promise<() => Promise<void>> {
  try {
    await mkdir(join(folder, SUBMITTED_FOLDER), { recursive: true });
    await access(folder, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new ArtifusionError('usage', `The inbox ${folder} must be a folder that can be written: ${messageOf(error)}`);
  }
  const inbox = new Inbox(platform, folder, domain);
  const stopping = new AbortController();
  const watching = (async () => {
    while (!stopping.signal.aborted) {
      await inbox.sweep(stopping.signal).catch((error) => platform.log.error({ err: error }, 'Cannot read the inbox'));
      await platform.clock.sleep(POLL_MILLISECONDS, stopping.signal);
    }
  })();
  return () => {
    stopping.abort();
    return watching;
  };
}
