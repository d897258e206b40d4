import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { ARTIFUSION, type Finished } from '../cli';
import { memoryOf } from './memory';

export interface Caps {
  bytes: number;
  seconds: number;
}

export interface Capped extends Finished {
  /** Null where the watchdog killed it. */
  code: number | null;
  peakBytes: number;
}

export const WATCH_MILLISECONDS = 10;

/** Runs the command under a watchdog that kills it past either cap. Unlike a cgroup, that needs no rights. */
export async function capped(args: string[], caps: Caps, env: NodeJS.ProcessEnv = {}): Promise<Capped> {
  const started = performance.now();
  const child = spawn(process.execPath, [ARTIFUSION, ...args], {
    env: { ...process.env, ...env },
    timeout: caps.seconds * 1000,
    killSignal: 'SIGKILL',
  });
  let peakBytes = 0;
  const watchdog = setInterval(() => {
    // A process that is ending has no memory to report.
    peakBytes = memoryOf(child.pid!, 'VmHWM') || peakBytes;
    if (peakBytes > caps.bytes) child.kill('SIGKILL');
  }, WATCH_MILLISECONDS);
  child.once('exit', () => clearInterval(watchdog));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, code: child.exitCode, peakBytes, seconds: (performance.now() - started) / 1000 };
}
