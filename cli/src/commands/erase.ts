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
import { RESULTS, resultKey } from '@artifusion/topology/results';
import { discardDeadLetter, listDeadLetters } from '@artifusion/topology/runtime/dead-letters';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { forgetArtifacts } from '@artifusion/topology/stage/artifact-cache';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { TOPICS } from '@artifusion/topology/topics';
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

/** The erasures under way, with the domains in which each document was gold, so that an interrupted one can be repeated. */
const ERASURES = defineCollection<string[]>('erasures');

const keysOf = (domains: string[], documentId: string): string[] =>
  domains.map((domain) => resultKey(domain, documentId));

/** The domains whose models have learned from the document. Throws where the store knows nothing of it. */
async function taughtBy(store: Store, domains: string[], documentId: string): Promise<string[]> {
  const begun = await store.get(ERASURES, documentId);
  const results = await store.getMany(RESULTS, keysOf(domains, documentId));
  if (!begun && !results.length && !(await originalOf(store, documentId))) {
    throw new ArtifusionError('not-found', `The store holds no document ${documentId}.`);
  }
  const gold = await store.getMany(
    GOLD,
    domains.map((domain) => goldKey({ domain, documentId })),
  );
  return [...new Set([...(begun?.value ?? []), ...gold.map(({ value }) => value.domain)])];
}

async function eraseMessages(platform: Platform, domains: string[], documentId: string): Promise<void> {
  for (const [topic, { keyedBy }] of Object.entries(TOPICS)) {
    if (keyedBy === 'document') await platform.bus.erase(topic, documentId);
  }
  for (const key of keysOf(domains, documentId)) await platform.bus.erase('results.latest', key);
  for (const { id, key } of await listDeadLetters(platform)) {
    if (key?.endsWith(documentId)) await discardDeadLetter(platform, id);
  }
}

async function eraseRecords(store: Store, domains: string[], documentId: string): Promise<void> {
  const keys = keysOf(domains, documentId);
  await store.remove(JOINS, keys);
  for (const domain of domains) {
    await Promise.all(
      [eraseMeasurements, eraseFromQueue, eraseFromWarehouse].map((erase) => erase(store, domain, documentId)),
    );
  }
  await store.remove(AUDIT_APPROVALS, keys);
  await store.remove(RESULTS, keys);
  await forgetArtifacts(store, documentId);
  await store.blobs.removeByPrefix(originalKey(documentId));
}

export async function erase(idsOrFiles: string[], flags: Flags): Promise<void> {
  const ids = [...new Set(idsOrFiles.map(idOf))];
  await withConnection(flags, async ({ platform }) => {
    const { store } = platform;
    const domains = (await store.scan(DOMAINS)).map(({ key }) => key);
    const taught = new Map<string, string[]>();
    for (const id of ids) taught.set(id, await taughtBy(store, domains, id));
    for (const [id, goldIn] of taught) {
      await store.put(ERASURES, id, goldIn);
      await eraseMessages(platform, domains, id);
      for (const domain of goldIn) await eraseGold(platform, domain, id);
      await eraseRecords(store, domains, id);
    }
    // Models remember their gold, so they are trained again without it.
    for (const domain of new Set([...taught.values()].flat())) {
      await withSession({ ...flags, domain }, (session) => session.tableReady('inputs'));
    }
    await store.wipe?.();
    await store.remove(ERASURES, ids);
  });
  for (const id of ids) await printLine(`Erased ${id}.`);
}
