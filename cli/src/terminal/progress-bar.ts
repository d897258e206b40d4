import type { Progress } from '@artifusion/producers/routing/await-table';

/** Work that is over sooner needs no bar. */
const DELAY_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
/** Where standard error is a log, a line now and then takes the bar's place. */
const LOG_MILLISECONDS = 10_000;
const WIDTH = 24;

/** One line on standard error that is redrawn in place. */
export class ProgressBar {
  #nextAt = performance.now() + (process.stderr.isTTY ? DELAY_MILLISECONDS : LOG_MILLISECONDS);
  #drawn = false;

  show({ phase, done, total }: Progress): void {
    if (performance.now() < this.#nextAt) return;
    const { isTTY } = process.stderr;
    this.#nextAt = performance.now() + (isTTY ? REDRAW_MILLISECONDS : LOG_MILLISECONDS);
    this.#drawn = isTTY;
    const bar = '█'.repeat(Math.round((WIDTH * done) / Math.max(total, 1))).padEnd(WIDTH, '░');
    process.stderr.write(isTTY ? `\r\x1b[K${phase} ${bar} ${done}/${total}` : `${phase}: ${done} of ${total}\n`);
  }

  clear(): void {
    if (this.#drawn) process.stderr.write('\r\x1b[K');
    this.#drawn = false;
  }
}
