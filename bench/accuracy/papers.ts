import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withSession, type Session } from '@artifusion/cli/session';
import { evaluate } from '@artifusion/coordinator/evaluate';
import { generateSheet } from '@artifusion/energy/generator/generate-sheet';
import { chainOf, hasUnreadPages } from '@artifusion/libs/pipelines/chains';
import { readingOf } from '@artifusion/libs/routing/measured';
import { contenders } from '@artifusion/libs/routing/routes';
import { atOnce } from '@artifusion/libs/lists/stepwise';
import { studyOf, type Study } from '@artifusion/libs/routing/study';
import type { Kind } from '@artifusion/libs/routing/table';
import { sumOf, tallyOf, type Tally } from '@artifusion/libs/routing/tally';
import { runChain } from '@artifusion/producers/artifacts/inspect';
import { inputsOf } from '@artifusion/producers/routing/inputs';
import { currentTable } from '@artifusion/producers/routing/tables';
import { GENERATOR_MARK } from '@artifusion/schemas/media-type';
import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Result } from '@artifusion/schemas/types.generated';
import { gatherAnswers } from '@artifusion/topology/gatherings';
import { artifusion, percent, printTable, score, scratchFolder, type Score } from '../cli';
import { jsonLines } from '../data';
import { bestFirst, bestMeasured, fusionApproves } from './fusion-rule';

const GOLD_SHEETS = 1_300;
const NEW_SHEETS = 524;
/** Each scan takes as long as a hundred other sheets. */
const SCAN_SHARE = 0.005;

/**
 * The product never lets generated sheets certify. Here the new sheets come from the same generator, so the gold is a
 * fair sample of them, and the benchmark says so by blanking the generator's mark.
 */
async function unmarkedSheets(count: number, seed: number): Promise<string> {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'docs'));
  const lines: string[] = [];
  for (let index = 0; index < count; index++) {
    const { bytes, label } = await generateSheet({ seed, index, scanShare: SCAN_SHARE });
    const content = Buffer.from(bytes);
    const mark = content.indexOf(GENERATOR_MARK);
    writeFileSync(join(folder, label.file), content.fill(' ', mark, mark + GENERATOR_MARK.length));
    lines.push(JSON.stringify({ ...label, origin: undefined }));
  }
  writeFileSync(join(folder, 'labels.jsonl'), lines.join('\n'));
  return folder;
}

/** From the measurements and models that `gold add` has stored. */
async function storedStudy({ platform, domain, settings, signal }: Session): Promise<Study> {
  const measuring = { platform, domain, signal, deadlineSeconds: settings.documentDeadlineSeconds, onProgress() {} };
  const open = (): never => {
    throw new Error('The models are not up to date');
  };
  const { pipelines, documents } = await evaluate(
    measuring,
    { threads: 1, open },
    await inputsOf(platform.store, domain.name),
  );
  return atOnce(studyOf({ domain, pipelines, documents, starter: null, revokedAt: null }));
}

type Paper = (kind: Kind) => { tally: Tally; mayApprove: boolean };

/** ARTIFACT ranks on all gold and approves nothing. FUSION ranks in the document's group, or else in the nearest. */
function papersOn({ catalogue, final: { ranked } }: Study): Record<'artifact' | 'fusion', Paper> {
  const size = catalogue.pipelines.length;
  const groups = ranked.branches.flatMap((branch, index) =>
    branch.groups.map((group, at) => ({ ...group, tally: tallyOf(ranked.members[index]![at]!, size) })),
  );
  const whole = sumOf(ranked.tallies, size);
  const distance = (group: Kind, { features, needsOcr }: Kind): number =>
    Object.keys(group.features).filter((name) => group.features[name] !== features[name]).length +
    (group.needsOcr === needsOcr ? 0 : catalogue.domain.features.length + 1);
  return {
    artifact: () => ({ tally: whole, mayApprove: false }),
    fusion(kind) {
      const nearest = groups.reduce((best, group) => (distance(group, kind) < distance(best, kind) ? group : best));
      return { tally: nearest.tally, mayApprove: distance(nearest, kind) === 0 };
    },
  };
}

/** The result line that a paper's rule gives, from the same components and models as the product's. */
async function lineBy(paper: Paper, { catalogue, final }: Study, session: Session, result: Result): Promise<string> {
  const { platform, domain } = session;
  const { documentId, features, file } = result;
  const table = (await currentTable(platform.store, domain.name))!;
  const needsOcr = hasUnreadPages((await runChain(platform, domain, documentId, table.profiles.text!)).profile);
  const { tally, mayApprove } = paper({ features, needsOcr });
  const whole = sumOf(final.ranked.tallies, catalogue.pipelines.length);
  const byField = domain.fields.map((field) => bestFirst(whole, contenders(catalogue, field, needsOcr)));
  const chains = byField.map((pipelines) => chainOf(catalogue.pipelines[bestMeasured(tally, pipelines)]!, table));
  const run = { purpose: 'inspection' as const, documentId, domain: domain.name, domainVersion: domain.version };
  const answers = await gatherAnswers(platform, run, chains, session);
  const fields = domain.fields.map((field, at) => [field.name, readingOf(answers.get(chainIdOf(chains[at]!))!, field)]);
  const status = mayApprove && fusionApproves(tally, byField, domain.fap) ? 'approved' : 'review';
  return JSON.stringify({ file: basename(file!), status, fields: Object.fromEntries(fields) });
}

/** FUSION's experiment, on generated sheets. */
export async function papers(): Promise<void> {
  const [gold, fresh] = [await unmarkedSheets(GOLD_SHEETS, 5001), await unmarkedSheets(NEW_SHEETS, 5002)];
  const data = scratchFolder();
  artifusion(['gold', 'add', join(gold, 'labels.jsonl'), '--data', data]);
  const { stdout } = artifusion(['extract', join(fresh, 'docs'), '--json', '--data', data]);
  const outputs = await withSession({ data }, async (session) => {
    const study = await storedStudy(session);
    const linesOf = async (paper: Paper): Promise<string> => {
      const lines: string[] = [];
      for (const result of jsonLines<Result>(stdout)) lines.push(await lineBy(paper, study, session, result));
      return lines.join('\n');
    };
    const { artifact, fusion } = papersOn(study);
    return [await linesOf(artifact), await linesOf(fusion), stdout];
  });

  const scores = outputs.map((lines) => score(join(fresh, 'labels.jsonl'), lines));
  const row = (name: string, cell: (each: Score) => string): string[] => [name, ...scores.map(cell)];
  printTable(
    `The papers' experiment on generated sheets: ${GOLD_SHEETS} gold, ${NEW_SHEETS} new`,
    ['', 'ARTIFACT', 'FUSION', 'this policy'],
    [
      ...Object.keys(scores[0]!.fields).map((field) => row(field, ({ fields }) => percent(fields[field]!))),
      row('all fields right', ({ documentsRight }) => percent(documentsRight)),
      row('approved', ({ approvedShare }) => percent(approvedShare)),
      row('wrong among those', ({ approved, approvedWrong }) => `${approvedWrong} of ${approved}`),
    ],
  );
}
