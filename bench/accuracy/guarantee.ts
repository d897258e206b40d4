import { atOnce } from '@artifusion/libs/lists/stepwise';
import { basename } from 'node:path';
import { diceFor } from '@artifusion/energy/generator/dice';
import { AUDITS_KEPT, contradictionIn, type Audit } from '@artifusion/libs/routing/audit-test';
import { certifiedPolicies } from '@artifusion/libs/routing/certify';
import type { Suspect } from '@artifusion/libs/routing/report';
import { contenders } from '@artifusion/libs/routing/routes';
import { studyOf } from '@artifusion/libs/routing/study';
import { sumOf, tallyOf } from '@artifusion/libs/routing/tally';
import { build, domainWith, minute, NO_CONTEXT, verdictOn } from '@artifusion/libs/routing/testing/gold-set';
import { artifusion, percent, printTable, scratchFolder } from '../cli';
import { dataPath, jsonLines, readJsonLines } from '../data';
import { fusionApproves } from './fusion-rule';
import { numbers, worldOf, type World } from './worlds';

const GOLD_SETS = 2_000;
const FINAL_SIZE = 400;
const JUST_ABOVE_THE_LIMIT = 0.052;

const shareOf = (outcomes: boolean[]): string => percent(outcomes.filter(Boolean).length / outcomes.length);

/** Whether a gold set is certified at any size as it grows, by this product and by FUSION's rule. */
function everCertified({ domain, pipelines, draw }: World, seed: number): { product: boolean; fusion: boolean } {
  const dice = diceFor('gold set', seed);
  const documents = numbers(FINAL_SIZE).map((number) => draw(dice, number));
  // New gold leaves earlier evidence as it was, so one study shows at which sizes a whole build could certify.
  const { evidence, heldOut, catalogue } = atOnce(studyOf({ ...NO_CONTEXT, domain, pipelines, documents }));
  const product = documents.some(
    (_, last) =>
      certifiedPolicies(domain, evidence.slice(0, last + 1)).length > 0 &&
      build(domain, pipelines, documents.slice(0, last + 1)).routing.certificate !== null,
  );
  const byField = domain.fields.map((field) => contenders(catalogue, field, false));
  let tally = tallyOf([], pipelines.length);
  const fusion = heldOut.some(({ document }) => {
    tally = sumOf([tally, tallyOf([document], pipelines.length)], pipelines.length);
    return fusionApproves(tally, byField, domain.fap);
  });
  return { product, fusion };
}

function falseCertificates(): void {
  const rows = [
    [1, 20],
    [3, 8],
  ].map(([fields, pipelinesPerField]) => {
    const shape = { fields: fields!, pipelinesPerField: pipelinesPerField!, informative: false };
    const world = worldOf({ ...shape, riskOf: () => JUST_ABOVE_THE_LIMIT });
    const runs = numbers(GOLD_SETS).map((seed) => everCertified(world, seed));
    const shares = [shareOf(runs.map(({ product }) => product)), shareOf(runs.map(({ fusion }) => fusion))];
    return [shape.fields, shape.pipelinesPerField, ...shares, 'at most 5 %'];
  });
  printTable(
    `Ever certified, of ${GOLD_SETS} simulated gold sets that grow one by one to ${FINAL_SIZE} documents, ${percent(JUST_ABOVE_THE_LIMIT)} truly wrong`,
    ['fields', 'pipelines per field', 'this policy', "FUSION's rule", 'target'],
    rows,
  );
}

const MIXED_SETS = 200;
const NEW_DOCUMENTS = 500;

/** Where some policies are sound and others are not: how much is approved, and how often the promise is broken. */
function mixedRisks(): void {
  const rows = [0.03, 0.08].map((overall) => {
    // One document in seven is hard, and holds five sixths of the errors.
    const riskOf: Parameters<typeof worldOf>[0]['riskOf'] = (dice) =>
      (dice.chance(1 / 7) ? (35 / 6) * overall : (7 / 36) * overall) * (dice.between(20, 180) / 100);
    const { domain, pipelines, draw } = worldOf({ fields: 4, pipelinesPerField: 4, informative: true, riskOf });
    const runs = numbers(MIXED_SETS).map((seed) => {
      const dice = diceFor('mixed', seed);
      const imported = numbers(300).map((number) => draw(dice, number));
      const gold = imported.map((each) => ({ ...each, gold: { ...each.gold, addedAt: minute(0) } }));
      const { routing } = build(domain, pipelines, gold);
      const fresh = routing.certificate ? numbers(NEW_DOCUMENTS).map((number) => draw(dice, number)) : [];
      const approved = fresh.filter((document) => verdictOn(routing, pipelines, document).status === 'approved');
      const risk = approved.reduce((sum, document) => sum + document.risk, 0) / approved.length;
      return { share: approved.length / NEW_DOCUMENTS, broken: risk > 1 - domain.fap };
    });
    const approved = runs.reduce((sum, { share }) => sum + share, 0) / runs.length;
    const shares = [runs.map(({ share }) => share > 0), runs.map(({ broken }) => broken)].map(shareOf);
    return [percent(overall), shares[0]!, percent(approved), shares[1]!];
  });
  printTable(
    `${MIXED_SETS} simulated imports of 300 documents, with an informative confidence`,
    ['truly wrong', 'certified', 'new documents approved', 'promise broken (at most 5 %)'],
    rows,
  );
}

const STREAMS = 2_000;
const AUDITED = domainWith('fields:\n  total: { type: text }');

/** Feeds audits to the product's test, as the audits consumer does, and says whether the certificate survived them. */
function survives(log: Audit[], seed: string, count: number, wrongShare: number): boolean {
  const dice = diceFor('audits', seed);
  return numbers(count).every(() => {
    const wrongFields = dice.chance(wrongShare) ? ['total'] : [];
    if (log.push({ documentId: '', approvedAt: '', wrongFields }) > AUDITS_KEPT) log.shift();
    // A sound audit only lowers the score.
    return !wrongFields.length || !contradictionIn(AUDITED, log);
  });
}

function revocations(): void {
  const turned = [0, 100, 5_000].map((sound) => {
    const revoked = numbers(STREAMS).map((seed) => {
      const log: Audit[] = [];
      survives(log, `before ${seed}`, sound, 0);
      return !survives(log, `after ${sound}/${seed}`, 60, 0.3);
    });
    return [`30 % wrong after ${sound} flawless audits: revoked within 60`, shareOf(revoked), 'at least 95 %'];
  });
  const lasting = numbers(STREAMS).map((seed) => survives([], `sound ${seed}`, 1_000, 0.02));
  printTable(
    `Audits, in ${STREAMS} simulated streams`,
    ['stream', 'runs', 'target'],
    [...turned, ['2 % wrong: survives 1,000 audits', shareOf(lasting), 'at least 95 %']],
  );
}

function suspects(): void {
  const labelsIn = (name: string): { file: string; fields: unknown }[] => readJsonLines(dataPath('ad-orders', name));
  const original = new Map(labelsIn('labels-original.jsonl').map(({ file, fields }) => [file, JSON.stringify(fields)]));
  const corrected = labelsIn('labels.jsonl').filter(
    ({ file, fields }) => original.get(file) !== JSON.stringify(fields),
  );
  const flags = ['--domain', dataPath('ad-orders', 'domain.yaml'), '--data', scratchFolder()];
  artifusion(['gold', 'add', dataPath('ad-orders', 'labels-original.jsonl'), ...flags]);
  const listed = jsonLines<Suspect>(artifusion(['gold', 'suspects', '--json', ...flags]).stdout).slice(0, 40);
  const found = corrected.filter(({ file }) => listed.some((suspect) => basename(suspect.file) === basename(file)));
  printTable(
    "Suspects among the ad orders' original labels",
    ['corrected documents among the first 40', 'target'],
    [[`${found.length} of ${corrected.length}`, 'at least 18']],
  );
}

/** Whether the promise holds: under luck, under repeated testing and when production turns bad. */
export async function guarantee(): Promise<void> {
  falseCertificates();
  mixedRisks();
  revocations();
  suspects();
}
