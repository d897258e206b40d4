import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type { Page } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser on the PATH, if there is one. */
export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export async function launchChromium() {
  if (!CHROMIUM) throw new Error(`This needs one of ${NAMES.join(', ')} on the PATH.`);
  // Loaded by Node itself: through Jest's module system it takes several times as long.
  const { chromium } = process.getBuiltinModule('node:module').createRequire(import.meta.url)('playwright-core');
  return (chromium as typeof import('playwright-core').chromium).launch({ executablePath: CHROMIUM });
}

/** What axe calls serious or critical on the page as it stands. */
export async function seriousViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  }
  const { violations } = await page.evaluate<import('axe-core').AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
}
