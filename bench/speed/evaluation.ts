import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { BUILT_IN } from '@artifusion/cli/components';
import type { ExtractorContext, Extractor } from '@artifusion/libs/component/component';
import { declarationOf } from '@artifusion/libs/component/declaration';
import { modelSlot } from '@artifusion/libs/pipelines/chains';
import { generatePipelines } from '@artifusion/libs/pipelines/generate';
import { currentTable } from '@artifusion/producers/routing/tables';
import type { InputType } from '@artifusion/schemas/artifacts';
import { loadDomain } from '@artifusion/schemas/domain/load-domain';
import { modelKey } from '@artifusion/schemas/jobs';
import { openEmbeddedPlatform } from '@artifusion/topology/runtime/embedded-platform';
import { artifusion, percent, printTable, scratchFolder } from '../cli';
import { freshData, generated, inSeconds } from './inputs';
import { goldIntoService } from './served-gold';

const GOLD = 1_300;
const SAMPLED_DOCUMENTS = 16;

const EXTRACTOR = `export default { name: 'first-date', version: '1', consumes: 'Paragraph', produces: 'Information', fields: ['dateOfValidity'],
  run({ paragraphs }) {
    const [, day, month, year] = /([012]\\d)\\.(0[1-9]|1[012])\\.(20\\d\\d)/.exec(paragraphs.map(({ text }) => text).join(' ')) ?? [];
    return year ? { value: [year, month, day].join('-') } : null;
  } };`;

/** The production models of the data folder's table, by `modelSlot`. */
async function modelsIn(dataDir: string): Promise<Map<string, unknown>> {
  const { store, close } = await openEmbeddedPlatform({ dataDir });
  const models = new Map<string, unknown>();
  for (const [slot, id] of Object.entries((await currentTable(store, 'energy'))!.models)) {
    models.set(slot, JSON.parse(String(await store.blobs.get(modelKey(id)))));
  }
  await close();
  return models;
}

/**
 * The papers' loop: each pipeline that was evaluated runs whole on each document. In its favour, it is given the trained
 * models, stores nothing and is taken to scale perfectly over the cores.
 */
async function secondsOfPapersLoop(documents: string[], models: Map<string, unknown>): Promise<number> {
  const domain = loadDomain('domains/energy/domain.yaml');
  const pipelines = generatePipelines(
    domain,
    BUILT_IN.map((component) => declarationOf(component)),
  ).filter(({ learns, components, goal }) => !learns || models.has(modelSlot(components.at(-1)!, goal)));
  const readAll = async (file: string): Promise<void> => {
    for (const { components, goal } of pipelines) {
      const field = domain.fields.find(({ name }) => name === goal);
      let artifact: unknown = { mediaType: 'application/pdf', content: readFileSync(file) };
      for (const name of components) {
        const component = BUILT_IN.find((each) => each.name === name) as Extractor<InputType>;
        const context = { progress() {}, model: models.get(modelSlot(name, goal)), domain, field, feature: goal };
        artifact &&= await component.run(artifact as never, context as ExtractorContext);
      }
    }
  };
  await readAll(documents.at(-1)!);
  const started = performance.now();
  for (const file of documents.slice(0, SAMPLED_DOCUMENTS)) await readAll(file);
  return (((performance.now() - started) / 1000 / SAMPLED_DOCUMENTS) * documents.length) / availableParallelism();
}

export async function evaluation(): Promise<void> {
  const sheets = generated(GOLD, 7003);
  const data = freshData();
  const full = artifusion(['gold', 'add', join(sheets, 'labels.jsonl'), ...data]).seconds;
  const report = artifusion(['evaluate', ...data]).seconds;
  const document = artifusion(['gold', 'add', join(generated(1, 7004), 'labels.jsonl'), ...data]).seconds;
  const { seconds: served } = await goldIntoService(data[1]!);
  const module = join(scratchFolder(), 'first-date.mjs');
  writeFileSync(module, EXTRACTOR);
  const extractor = artifusion(['component', 'add', module, ...data]).seconds;
  const files = readdirSync(join(sheets, 'docs')).map((name) => join(sheets, 'docs', name));
  const loop = await secondsOfPapersLoop(files, await modelsIn(data[1]!));
  printTable(
    `Evaluation on ${GOLD} generated gold sheets`,
    ['work', 'time', 'ratio', 'target'],
    [
      ["the papers' loop, scaled from a sample to all documents and cores", inSeconds(loop), '', ''],
      ['`gold add`: all pipelines, with training', inSeconds(full), `${(loop / full).toFixed(1)} × as fast`, '20 ×'],
      ['`component add`: one more extractor', inSeconds(extractor), percent(extractor / full), '10 %'],
      ['`gold add`: one more document', inSeconds(document), percent(document / full), '2 %'],
      ['the same in a running `serve`', inSeconds(served), percent(served / full), ''],
      ['`evaluate`', inSeconds(report), '', ''],
    ],
  );
}
