import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbeddedPlatform } from '../runtime/embedded-platform';
import type { Platform } from '../runtime/platform';
import type { Surroundings } from '../runtime/assemble-platform';

/** An embedded platform in a folder of its own, which `close` removes. */
export async function openTemporaryPlatform(
  options: Partial<Surroundings> = {},
): Promise<Platform & { dataDir: string }> {
  const dataDir = mkdtempSync(join(tmpdir(), 'artifusion-'));
  const platform = await openEmbeddedPlatform({ dataDir, ...options });
  const close = () => platform.close().then(() => rmSync(dataDir, { recursive: true, force: true }));
  return { ...platform, dataDir, close };
}
