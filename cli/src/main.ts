#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { CommanderError } from 'commander';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { createProgram } from './program';
import { note } from './terminal/print';

// The readers' large patterns cost more to interpret once than to compile at once.
setFlagsFromString('--no-regexp-tier-up');
// By default each thread's heap may grow to four times what is alive before it is collected.
setFlagsFromString('--heap-growing-percent=100');

function exitCodeFor(error: unknown): number {
  // Commander has printed its own message, and also ends --help this way.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isExpected = error instanceof ArtifusionError || (error instanceof Error && 'syscall' in error);
  note(`artifusion: ${isExpected ? error.message : error instanceof Error ? error.stack : String(error)}`);
  return error instanceof ArtifusionError && error.code === 'usage' ? 2 : 1;
}

// A reader such as `head` has seen enough. Unfinished work stays on the bus for the next run.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitCodeFor(error)),
);

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
  process.stderr.write('', () => process.stdout.write('', () => process.exit()));
}
