// Lets `npm start` and `npm test` work in a fresh clone, and `npm install --global` from a git URL, for which npm
// prepares the clone without installing its tools.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** npm writes the lock file and its own copy of it within moments of each other, in either order. */
const SAME_INSTALL_MILLISECONDS = 30_000;

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') + SAME_INSTALL_MILLISECONDS < changedAt('package-lock.json')) {
  const flags = '--global=false --prefix=. --include=dev --ignore-scripts --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}
