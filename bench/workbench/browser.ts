import { launchChromium } from '@artifusion/cli/http/testing/chromium';

/** No one checks a document faster, and the next one loads meanwhile. */
const LOOKING_MS = 1_000;

/** Runs in the page: resolves with the time from the next key press until another document's page has been painted. */
const TIME_TO_NEXT = `void (window.timeToNext = new Promise((resolve) => {
  const shown = () => document.querySelector('.sheet canvas') && document.querySelector('[data-document]').dataset.document;
  const before = shown();
  addEventListener('keydown', ({ timeStamp }) => {
    const painted = () => setTimeout(() => resolve(performance.now() - timeStamp));
    const look = () => (shown() && shown() !== before ? painted() : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}))`;

/** Reviews documents by keyboard, while each review becomes gold as usual. */
export async function timesToNextDocument(signInLink: string, reviews: number): Promise<number[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
    await page.goto(signInLink);
    await page.locator('nav a[href="#/review"]').click();
    await page.locator('.sheet canvas').first().waitFor();
    const times: number[] = [];
    while (times.length < reviews) {
      await page.waitForTimeout(LOOKING_MS);
      const open = await page.locator('.field.open').count();
      for (let field = 0; field < open; field++) await page.keyboard.press('Enter');
      await page.locator('.progress.done').waitFor();
      await page.evaluate(TIME_TO_NEXT);
      await page.keyboard.press('Enter');
      times.push(await page.evaluate<number>('window.timeToNext'));
    }
    return times;
  } finally {
    await browser.close();
  }
}
