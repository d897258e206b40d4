import type { Surroundings } from '@artifusion/topology/runtime/assemble-platform';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { deploymentOf } from './deployment';
import type { Settings } from './settings';

/** JSON lines on standard error, which leaves standard output to the results. */
export const createLog = (level: string): Logger =>
  pino({ level, timestamp: stdTimeFunctions.isoTime }, destination({ fd: 2, sync: true }));

/** Embedded or distributed, as the settings say. Only the mode in use is loaded. */
export async function openPlatform(settings: Settings, around: Partial<Surroundings> = {}): Promise<Platform> {
  const log = around.log ?? createLog(settings.logLevel ?? 'warn');
  const deployment = deploymentOf(settings);
  if (deployment) {
    const { openDistributedPlatform } = await import('@artifusion/topology/runtime/distributed-platform');
    return openDistributedPlatform(deployment, { ...around, log });
  }
  const { openEmbeddedPlatform } = await import('@artifusion/topology/runtime/embedded-platform');
  return openEmbeddedPlatform({ ...around, log, dataDir: settings.dataDir });
}
