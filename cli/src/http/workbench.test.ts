import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sha256 } from '@artifusion/schemas/hash';
import { awaitTable } from '@artifusion/producers/routing/await-table';
import { eventually } from '@artifusion/topology/testing/eventually';
import { describeUnless } from '@artifusion/topology/testing/servers/describe-with-servers';
import { parse } from 'csv-parse/sync';
import type { Browser, Page } from 'playwright-core';
import { deploymentUnderTest, PROGRAM, type DeploymentUnderTest } from '../testing/deployment-under-test';
import { watchResults } from '../testing/outsider';
import { CHROMIUM, launchChromium, seriousViolations } from './testing/chromium';
import { priceSheet, SECOND_DATE, SHEET_SIZE, SUPPLIER_LINE } from './testing/price-sheet';

const MARKUP = '<img src=x onerror=alert(1)>';
const SUPPLIER = 'Stadtwerke Musterau GmbH';

describeUnless(CHROMIUM ? undefined : 'there is no Chromium on the PATH', 'the workbench in Chromium', () => {
  let deployment: DeploymentUnderTest;
  let results: Awaited<ReturnType<typeof watchResults>>;
  let browser: Browser;
  let url: string;
  let token: string;
  let page: Page;
  /** Script errors, dialogs, breaches of the content security policy and requests to other origins. */
  const incidents: string[] = [];

  const artifusion = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, [PROGRAM, ...args], { env: deployment.env })).stdout;

  async function api(path: string, method = 'GET', body?: object) {
    const isFile = Buffer.isBuffer(body);
    const headers = {
      authorization: `Bearer ${token}`,
      ...(body && !isFile && { 'content-type': 'application/json' }),
    };
    const response = await fetch(`${url}/api/${path}`, { method, headers, body: isFile ? body : JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function signedIn(locale: string, colorScheme: 'light' | 'dark') {
    const opened = await browser.newPage({ locale, colorScheme, viewport: { width: 1400, height: 900 } });
    opened.on('pageerror', (error) => incidents.push(error.message));
    opened.on('dialog', (dialog) => incidents.push(dialog.message()));
    opened.on('console', (message) => /Content Security Policy/.test(message.text()) && incidents.push(message.text()));
    opened.on('request', (request) => request.url().startsWith(url) || incidents.push(request.url()));
    await opened.goto(url);
    expect(await seriousViolations(opened)).toEqual([]);
    await opened.locator('input').fill(token);
    await opened.keyboard.press('Enter');
    await opened.locator('nav').waitFor();
    return opened;
  }

  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
  const cell = (name: string) => page.getByRole('textbox', { name, exact: true });
  const documentOn = (each: Page) => each.locator('[data-document]').getAttribute('data-document');

  /** By keyboard alone, as a reviewer without a mouse would. */
  async function type(name: string, text: string) {
    for (let steps = 0; (await focused()) !== name; steps++) {
      if (steps > 40) throw new Error(`The arrow keys do not reach ${name}.`);
      await press('ArrowDown');
    }
    await page.keyboard.type(text);
  }

  async function confirmTheRest() {
    for (let steps = 0; !(await focused())?.startsWith('Submit'); steps++) {
      if (steps > 10) throw new Error(`Enter does not reach Submit in:\n${await page.locator('.panel').innerText()}`);
      await press('Enter');
    }
  }

  async function review(documentId: string) {
    await page.evaluate((id) => (location.hash = `#/review/${id}`), documentId);
    await page.locator(`[data-document="${documentId}"] .field.active`).waitFor();
  }

  const sheet = (day: number, supplier = SUPPLIER) =>
    priceSheet({ supplier, validFrom: `0${day}.01.2026`, firstBilling: `1${day}.03.2026`, net: `3${day},50` });
  const submit = async (content: Buffer, file: string) =>
    api(`documents?wait=100&file=${encodeURIComponent(file)}`, 'POST', content);

  beforeAll(async () => {
    deployment = await deploymentUnderTest(undefined, { ARTIFUSION_AUDIT_RATE: '0', ARTIFUSION_WORKERS: '1' });
    results = await watchResults(deployment.platform);
    const [server] = await Promise.all([
      deployment.serve('--watch', join(deployment.folder, 'inbox')),
      launchChromium().then((launched) => (browser = launched)),
    ]);
    url = server.url;
    token = /\/sign-in\?token=(\S+)/.exec(readFileSync(server.logFile, 'utf8'))![1]!;
    page = await signedIn('en-GB', 'light');
  });
  afterEach(async () => {
    await page.unrouteAll();
    expect(incidents).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), results?.stop()]);
    await deployment?.close();
  });

  test('a correction by keyboard reaches the topic, the export and gold, and fixes the next sheet of that layout', async () => {
    const buffer = await sheet(1);
    const documentId = sha256(buffer);
    await page.locator('input[type=file]').setInputFiles({ name: 'first.pdf', mimeType: 'application/pdf', buffer });
    await page.getByRole('link', { name: 'first.pdf' }).press('Enter', { timeout: 100_000 });
    await page.locator('.sheet canvas').waitFor();
    expect(await cell('Valid from').inputValue()).toBe('01.01.2026');

    await type('Valid from', '31.2.26');
    await press('Enter');
    expect([await focused(), await page.locator('.problem').textContent()]).toEqual([
      'Valid from',
      'Write it like 31.01.2025.',
    ]);
    await page.keyboard.type('11.3.26');
    await type('Commodity prices (ct/kWh), Row 1, Net', '31,755');
    await page.reload();
    await page.locator('.sheet canvas').waitFor();
    expect(await cell('Valid from').inputValue()).toBe('11.3.26');
    expect(await seriousViolations(page)).toEqual([]);
    await confirmTheRest();
    await press('Enter');
    await page.getByText('Saved first.pdf').waitFor();

    await results.caughtUp();
    const { result } = results.seen.find(({ topic }) => topic === 'results.reviewed')!;
    const prices = [expect.objectContaining({ net: '31.755', gross: '37.48' })];
    expect(result.fields).toMatchObject({
      dateOfValidity: { value: '2026-03-11', by: 'human' },
      commodityPrices: { value: prices, by: 'human' },
    });
    const gold = await eventually(() => api(`gold/${documentId}`));
    expect(gold.fields).toMatchObject({ dateOfValidity: { value: '2026-03-11' }, commodityPrices: { value: prices } });
    const skipped = Object.keys(result.fields).filter((name) => result.fields[name]!.by === 'machine');
    expect([skipped.length > 0, skipped.filter((name) => name in gold.fields)]).toEqual([true, []]);

    await artifusion('export', '--status', 'reviewed', '--out', join(deployment.folder, 'out.csv'));
    const table = (name: string) => parse(readFileSync(join(deployment.folder, name)), { columns: true });
    expect(table('out.csv')).toMatchObject([{ file: 'first.pdf', dateOfValidity: '2026-03-11', reviewer: 'admin' }]);
    expect(table('out.commodityPrices.csv')).toMatchObject([{ documentId, net: '31.755' }]);

    await page.evaluate(() => (location.hash = '#/documents'));
    await awaitTable(deployment.platform.store, 'energy', { until: 'inputs' });
    expect((await submit(await sheet(2), 'second.pdf')).fields.dateOfValidity.value).toBe('2026-03-12');
  });

  test('markup and formulas in a document, a file name and a typed value stay text', async () => {
    const supplier = `${MARKUP} Energie GmbH`;
    const { documentId } = await submit(await sheet(3, supplier), `=1+1${MARKUP}.pdf`);
    await review(documentId);
    const area = (await page.locator('.picker').boundingBox())!;
    const at = (x: number, y: number) =>
      [area.x + (x * area.width) / SHEET_SIZE.width, area.y + (y * area.width) / SHEET_SIZE.width] as const;
    await cell('Valid from').fill('');
    await page.mouse.click(...at(SECOND_DATE.x, SECOND_DATE.y));
    await cell('Supplier').fill('');
    await page.mouse.move(...at(SUPPLIER_LINE.x0, SUPPLIER_LINE.y));
    await page.mouse.down();
    await page.mouse.move(...at(SUPPLIER_LINE.x1, SUPPLIER_LINE.y));
    await page.mouse.up();
    expect([await cell('Valid from').inputValue(), await cell('Supplier').inputValue()]).toEqual([
      '13.03.2026',
      supplier,
    ]);
    await cell('Commodity prices (ct/kWh), Row 1, Product').fill(`@SUM(1)${MARKUP}`);
    await confirmTheRest();
    await press('Enter');

    await page.getByRole('link', { name: 'Show' }).click();
    await page.getByRole('cell', { name: `@SUM(1)${MARKUP}` }).waitFor();
    expect(await page.locator('h1').textContent()).toBe(`=1+1${MARKUP}.pdf`);
    await page.getByRole('link', { name: 'Documents' }).click();
    await page.getByRole('cell', { name: supplier }).waitFor();
    expect(await page.locator('main img').count()).toBe(0);

    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByLabel('Format').selectOption('csv/commodityPrices');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(parse(readFileSync(await download.path()), { columns: true })).toContainEqual(
      expect.objectContaining({ file: `'=1+1${MARKUP}.pdf`, product: `'@SUM(1)${MARKUP}` }),
    );
  });

  test('two browsers never hold one document, and a failed or stale save keeps what was typed', async () => {
    // Long before the save, so that the page surely intercepts by then.
    await page.route('**/decision?*', (route) => route.abort(), { times: 1 });
    writeFileSync(join(deployment.folder, 'inbox', 'dropped.pdf'), await sheet(4));
    await Promise.all([5, 6].map(async (day) => submit(await sheet(day), `${day}.pdf`)));
    await eventually(async () => expect(await api('reviews')).toMatchObject({ waiting: 4 }));
    const other = await signedIn('de-DE', 'dark');
    await Promise.all([page, other].map((each) => each.evaluate(() => (location.hash = '#/review'))));
    const [mine, theirs] = await Promise.all([page, other].map(documentOn));
    expect(mine).not.toBe(theirs);
    await other.evaluate((id) => (location.hash = `#/review/${id}`), mine);
    await other.getByText('prüft dieses Dokument gerade').waitFor();
    expect(await documentOn(other)).not.toBe(mine);
    expect(await seriousViolations(other)).toEqual([]);
    await other.close();

    await type('Supplier', 'Typed by hand');
    await confirmTheRest();
    const failed = page.waitForRequest('**/decision?*').then((request) => request.response());
    await press('Enter');
    expect(await failed).toBeNull();
    await page.getByText('The server cannot be reached').waitFor();
    expect(await cell('Supplier').inputValue()).toBe('Typed by hand');

    const event = {
      domain: 'energy',
      documentId: mine!,
      revision: 1,
      reviewer: 'own tool',
      action: 'reject' as const,
      fields: {},
      features: {},
      reason: 'no',
    };
    await deployment.platform.publish([{ topic: 'review.decisions', key: mine, event }]);
    await eventually(async () => expect(await api(`documents/${mine}`)).toMatchObject({ status: 'rejected' }));
    await press('Control+Enter');
    await page.getByRole('button', { name: 'Reopen with my values' }).click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await press('Control+Enter');

    await eventually(async () =>
      expect(await api(`documents/${mine}`)).toMatchObject({
        revision: 4,
        fields: { supplierName: { value: 'Typed by hand' } },
      }),
    );
  });

  test('skipping and rejecting need no mouse', async () => {
    await page.getByRole('link', { name: 'Documents' }).click();
    const [skipped, rejected] = await Promise.all(
      [7, 8].map(async (day) => (await submit(await sheet(day), `${day}.pdf`)).documentId),
    );
    await review(skipped);
    await press('Alt+s');
    await page.locator(`[data-document="${skipped}"]`).waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Documents' }).click();
    await review(rejected);
    await press('Alt+r');
    await page.getByRole('dialog').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await page.keyboard.type('Not a price sheet');
    await press('Enter');
    await page.getByText('Rejected 8.pdf').waitFor();
    expect(await api(`documents/${rejected}`)).toMatchObject({ status: 'rejected', reasons: ['Not a price sheet'] });
    expect(await api(`documents/${skipped}`)).toMatchObject({ status: 'review' });
  });

  test('gold is added and removed through the API, and a suspect label is corrected in the page', async () => {
    const path = `gold/${(await submit(await sheet(9), '9.pdf')).documentId}`;
    await expect(api(path, 'PATCH', { fields: {} })).rejects.toThrow('is no gold document');
    await expect(api(path, 'POST', { file: '9.pdf', fields: { productType: 'water' } })).rejects.toThrow(
      'is not one of',
    );
    await api(path, 'POST', { file: '9.pdf', fields: { productType: 'gas', supplierName: SUPPLIER } });
    await awaitTable(deployment.platform.store, 'energy', { until: 'inputs' });
    await page.getByRole('link', { name: 'Gold' }).click();
    await page.getByRole('button', { name: /^Suspect labels/ }).click();
    await page.getByRole('button', { name: 'Product type 9.pdf' }).click();
    await page.getByRole('button', { name: 'Take their reading' }).click();
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Save the label' }).click();
    await page.getByText('The pipelines are being measured again').waitFor();
    await api(path, 'DELETE');
    const fields = { productType: { value: 'electricity' }, supplierName: { value: SUPPLIER } };
    expect(await api(path)).toMatchObject({ origin: 'review', state: 'removed', fields });
  });

  test.each([
    ['overview', '.plot'],
    ['documents', 'table'],
    ['pipelines', '.graph'],
    ['gold', 'table'],
  ])('the view %s has no serious accessibility fault', async (view, content) => {
    await page.evaluate((name) => (location.hash = `#/${name}`), view);
    await page.locator(`body:has([aria-current][href="#/${view}"]) ${content}`).first().waitFor();
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('a token that the command makes works until the command revokes it', async () => {
    const headers = {
      authorization: `Bearer ${(await artifusion('token', 'create', 'scanner', '--role', 'ingest')).trim()}`,
    };
    expect(await (await fetch(`${url}/api/session`, { headers })).json()).toMatchObject({
      name: 'scanner',
      role: 'ingest',
    });
    await artifusion('token', 'revoke', 'scanner');
    expect((await fetch(`${url}/api/session`, { headers })).status).toBe(401);
  });
});
