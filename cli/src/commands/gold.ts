import { basename } from 'node:path';
import { readDocumentFile } from '@artifusion/producers/documents/document-file';
import { readLabelFile, readLabelled } from '@artifusion/producers/gold/label-file';
import { awaitGold, originOfImport, publishGold, type GoldChange } from '@artifusion/producers/gold/publish-gold';
import { TABLE_HEADS } from '@artifusion/producers/routing/tables';
import { isReconsidered } from '@artifusion/router/reconsider';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { saveOriginal } from '@artifusion/topology/documents';
import { goldOf } from '@artifusion/topology/gold';
import { poll } from '@artifusion/topology/store/poll';
import { withConnection, withSession, type Session } from '../session';
import type { Flags } from '../settings';
import { counted, note, printColumns, printJson, printLine } from '../terminal/print';

/** Publishes the changes and waits for the table that follows from them. Returns how many changed anything. */
async function applyChanges(session: Session, changes: GoldChange[]): Promise<number> {
  const { platform, domain, signal } = session;
  const updates = await publishGold(platform, changes);
  await awaitGold(platform.store, updates, signal);
  await session.tableReady('inputs');
  await poll(() => isReconsidered(platform.store, domain.name), signal);
  return updates.length;
}

async function tableSummary({ platform, domain }: Session): Promise<string> {
  const { version, certificate } = (await platform.store.get(TABLE_HEADS, domain.name))!.value;
  return certificate
    ? `Routing table ${version} is certified for automatic approval.`
    : `Routing table ${version} has no certificate, so documents go to review. "artifusion evaluate" says what is missing.`;
}

export async function addGold(labelFile: string, flags: Flags): Promise<void> {
  // Checked before the domain is stored, so that a refused file changes nothing at all.
  const { documents, warnings } = await withConnection(flags, async ({ domain }) => readLabelFile(domain, labelFile));
  warnings.forEach(note);
  await withSession(flags, async (session) => {
    const { platform, domain } = session;
    const changes: GoldChange[] = [];
    for (const document of documents) {
      const { documentId, file, fields, features } = document;
      const content = readLabelled(labelFile, document);
      if (sha256(content) !== documentId)
        throw new ArtifusionError('conflict', `${file} changed while it was being imported`);
      await saveOriginal(platform.store, documentId, content);
      changes.push({ domain: domain.name, documentId, file, fields, features, origin: originOfImport(content) });
    }
    const changed = await applyChanges(session, changes);
    const generated = changes.filter(({ origin }) => origin === 'generated').length;
    if (generated) note(`${generated} of them are generated, which ranks pipelines but certifies nothing.`);
    const unchanged = changed < changes.length ? `; ${changes.length - changed} were there already` : '';
    await printLine(
      `Added ${counted(changed, 'gold document')} to ${domain.name}${unchanged}. ${await tableSummary(session)}`,
    );
  });
}

export async function listGold(flags: Flags & { json?: boolean; all?: boolean }): Promise<void> {
  await withConnection(flags, async ({ platform, domain }) => {
    const gold = (await goldOf(platform.store, domain.name)).filter(({ state }) => flags.all || state === 'active');
    if (!flags.json) {
      const rows = gold.map(({ documentId, file, origin, state, fields, addedAt }) => {
        const labelled = `${Object.keys(fields).length} of ${domain.fields.length}`;
        return [documentId.slice(0, 12), file, origin, state, labelled, addedAt.slice(0, 10)];
      });
      return rows.length
        ? printColumns([['id', 'file', 'origin', 'state', 'fields', 'added'], ...rows])
        : note(`${domain.name} has no gold yet.`);
    }
    for (const { fields, ...document } of gold) {
      const labels = Object.entries(fields);
      await printJson({
        ...document,
        fields: Object.fromEntries(labels.map(([name, { value }]) => [name, value])),
        alternatives: Object.fromEntries(
          labels.flatMap(([name, { alternatives }]) => (alternatives.length ? [[name, alternatives]] : [])),
        ),
      });
    }
  });
}

/** The one document that a file, a listed file name or the start of an id stands for. */
function documentNamed(gold: GoldDocument[], name: string): GoldDocument {
  const read = readDocumentFile(name);
  const id = 'content' in read ? sha256(read.content) : name;
  const found = gold.filter(
    ({ documentId, file }) => (id.length >= 6 && documentId.startsWith(id)) || file === name || basename(file) === name,
  );
  if (found.length === 1) return found[0]!;
  throw new ArtifusionError(
    'not-found',
    found.length
      ? `"${name}" fits ${found.length} gold documents; name one by its id`
      : `"${name}" is no gold document`,
  );
}

export async function removeGold(names: string[], flags: Flags): Promise<void> {
  await withSession(flags, async (session) => {
    const domain = session.domain.name;
    const gold = (await goldOf(session.platform.store, domain)).filter(({ state }) => state !== 'removed');
    const ids = new Set(names.map((name) => documentNamed(gold, name).documentId));
    const removed = await applyChanges(
      session,
      [...ids].map((documentId) => ({ domain, documentId, state: 'removed' })),
    );
    await printLine(`Removed ${counted(removed, 'gold document')} from ${domain}. ${await tableSummary(session)}`);
  });
}
