import { eraseMeasurements } from '@artifusion/coordinator/measure';
import { AUDIT_APPROVALS } from '@artifusion/producers/audits/audit-log';
import { readDocumentFile } from '@artifusion/producers/documents/document-file';
import { eraseGold } from '@artifusion/producers/gold/erase-gold';
import { eraseFromQueue } from '@artifusion/review/queue';
import { JOINS } from '@artifusion/router/joins';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import { originalKey, originalOf } from '@artifusion/topology/documents';
import { DOMAINS } from '@artifusion/topology/domains';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import { RESULT_TOPICS, RESULTS, resultKey } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { forgetArtifacts } from '@artifusion/topology/stage/artifact-cache';
import { eraseFromWarehouse } from '@artifusion/warehouse/warehouse';
import { withConnection, withSession } from '../session';
import type { Flags } from '../settings';
import { printLine } from '../terminal/print';

function idOf(idOrFile: string): string {
  if (/^[0-9a-f]{64}$/.test(idOrFile)) return idOrFile;
  const read = readDocumentFile(idOrFile);
  if ('refusal' in read) throw new ArtifusionError('not-found', `${idOrFile} is no document id, and ${read.refusal}`);
  return sha256(read.content);
}

/** Returns the domains in which it was gold. The original goes last, so that an interrupted erasure can be repeated. */
async function eraseDocument(platform: Platform, documentId: string): Promise<string[]> {
  const { store } = platform;
  const domains = (await store.scan(DOMAINS)).map(({ key }) => key);
  const keys = domains.map((domain) => resultKey(domain, documentId));
  if (!(await originalOf(store, documentId)) && !(await store.getMany(RESULTS, keys)).length) {
    throw new ArtifusionError('not-found', `The store holds no document ${documentId}.`);
  }
  const gold = await store.getMany(
    GOLD,
    domains.map((domain) => goldKey({ domain, documentId })),
  );
  for (const { value } of gold) await eraseGold(platform, value.domain, documentId);
  await store.remove(JOINS, keys);
  for (const topic of RESULT_TOPICS) {
    for (const key of topic === 'results.latest' ? keys : [documentId]) await platform.bus.erase(topic, key);
  }
  for (const domain of domains) {
    await Promise.all(
      [eraseMeasurements, eraseFromQueue, eraseFromWarehouse].map((erase) => erase(store, domain, documentId)),
    );
  }
  await store.remove(AUDIT_APPROVALS, keys);
  await store.remove(RESULTS, keys);
  await forgetArtifacts(store, documentId);
  await store.blobs.removeByPrefix(originalKey(documentId));
  return gold.map(({ value }) => value.domain);
}

export async function erase(idOrFile: string, flags: Flags): Promise<void> {
  const documentId = idOf(idOrFile);
  const domains = await withConnection(flags, ({ platform }) => eraseDocument(platform, documentId));
  // Models remember their gold, so they are trained again without it.
  for (const domain of domains) await withSession({ ...flags, domain }, (session) => session.tableReady('inputs'));
  await printLine(`Erased ${documentId}.`);
}
