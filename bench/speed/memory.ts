import { readFileSync } from 'node:fs';

export const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

/** Linux only. VmHWM is the peak of VmRSS. */
export function memoryOf(pid: number, kind: 'VmRSS' | 'VmHWM'): number {
  return 1024 * Number(new RegExp(`${kind}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}
