import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { DIST } from '../shipped';

/** Starts the built command, in embedded mode whatever the environment says. */
export function startCommand(args: string[], env: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('ARTIFUSION_'));
  const child = spawn(process.execPath, [fileURLToPath(new URL('artifusion.js', DIST)), ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [code]]) => ({
      ...{ stdout, stderr, code },
      lines: () => stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])),
    }),
  );
  return { child, finished };
}

export const command = (...args: string[]) => startCommand(args).finished;
