import { pathToFileURL } from 'node:url';
import { loadModule } from '@artifusion/libs/component/module';
import { register } from '@artifusion/producers/components/register';
import { awaitResult, submitDocument } from '@artifusion/producers/documents/submit';
import { parseLabels } from '@artifusion/producers/gold/labels';
import { awaitGold, publishGold } from '@artifusion/producers/gold/publish-gold';
import { awaitTable } from '@artifusion/producers/routing/await-table';
import { parseDomain } from '@artifusion/schemas/domain/load-domain';
import { sha256 } from '@artifusion/schemas/hash';
import { saveOriginal } from '@artifusion/topology/documents';
import { saveDomain } from '@artifusion/topology/domains';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { runConsumers } from '@artifusion/topology/runtime/run-consumers';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { loadSettings, type Flags } from '../settings';
import { shipped } from '../shipped';
import { wireConsumers } from '../wiring';
import { Workers } from '../workers';
import { pdfOf, testFolder } from './files';

const ORDERS = 'name: orders\nfields:\n  code: { type: id }\nfeatures: [IS_URGENT]\n';

export interface Example {
  lines: string[];
  fields?: object;
  features?: object;
}

interface Options {
  domain?: string;
  flags?: Flags;
  /** Parts that are left out, as if they had died. */
  without?: string[];
  tamper?(platform: Platform): Platform;
}

/** The whole product in this process, with a text converter, the profile and whatever components a test adds. */
export function choreographies() {
  const folder = testFolder();
  const stops: (() => Promise<void>)[] = [];
  afterEach(async () => {
    for (const stop of stops.splice(0)) await stop();
  });

  return async function start({ domain: definition = ORDERS, flags, without = [], tamper = (p) => p }: Options = {}) {
    const steps: string[] = [];
    const observe = (name: string, _seconds: number, labels?: Record<string, string>) => {
      if (name === 'component_seconds') steps.push(labels!.component!);
    };
    const platform = tamper(await openTemporaryPlatform({ metrics: { observe, count() {}, set() {} } }));
    const { store } = platform;
    const domain = parseDomain(definition, 'domain.yaml', () => [{ id: '7', name: 'Acme', aliases: ['ACME Ltd'] }]);
    const settings = loadSettings({ workers: 1, ...flags }, {});
    const workers = new Workers(settings);
    const parts = wireConsumers(platform, { settings, workers, defaultDomain: domain.name });
    const running = await runConsumers(
      platform,
      Object.entries(parts).flatMap(([name, part]) => (without.includes(name) ? [] : part)),
    );
    stops.push(async () => {
      await Promise.all([running.stop(), workers.close()]);
      await platform.close();
    });
    const tableReady = () => awaitTable(store, domain.name, { until: 'inputs' });
    await register(
      platform,
      'register',
      shipped().components.filter(({ name }) => ['pdfium-text', 'profile'].includes(name)),
    );
    await saveDomain(store, domain);
    await tableReady();

    const submit = (content: Buffer) => submitDocument(platform, { content, domain: domain.name });
    async function addModule(source: string) {
      const [{ declaration }] = await loadModule(pathToFileURL(folder.write(`${sha256(source)}.mjs`, source)).href);
      await register(platform, 'register', [declaration]);
      await tableReady();
      return declaration;
    }
    return {
      ...{ platform, store, domain, tableReady, submit, addModule },
      /** The components that really ran, in order. */
      steps,
      /** `answer` is the source of a function from the document's text to the component's output. */
      async add(declared: object, answer: string) {
        const text = `pages.flatMap((p) => p.lines).map((l) => l.words.map((w) => w.text).join(' ')).join('\\n')`;
        const members = JSON.stringify({
          version: '1',
          consumes: 'TextDocument',
          produces: 'Information',
          fields: ['code'],
          cost: 1,
          ...declared,
        });
        return addModule(`export default { ...${members}, run: ({ pages }) => (${answer})(${text}) };`);
      },
      async addGold(examples: Example[]) {
        const changes = [];
        for (const { lines, ...labels } of examples) {
          const content = await pdfOf(lines);
          const documentId = sha256(content);
          await saveOriginal(store, documentId, content);
          changes.push({
            domain: domain.name,
            documentId,
            file: 'gold.pdf',
            origin: 'import' as const,
            ...parseLabels(domain, labels),
          });
        }
        await awaitGold(store, await publishGold(platform, changes));
        await tableReady();
      },
      extract: async (lines: string[]) => awaitResult(platform, (await submit(await pdfOf(lines))).submissionId),
    };
  };
}

/** The source of an extractor that reads the word after a label. */
export const wordAfter = (label: string) =>
  `(text) => { const [, value] = /${label} (\\S+)/.exec(text) ?? []; return value ? { value, confidence: 0.9 } : null; }`;

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
