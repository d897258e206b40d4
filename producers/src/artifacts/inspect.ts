import { readersOf } from '@artifusion/libs/pipelines/chains';
import { ARTIFACT_RECORDS, type Artifact, type InputType } from '@artifusion/schemas/artifacts';
import { decodeRecord } from '@artifusion/schemas/avro';
import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError, type ErrorCode } from '@artifusion/schemas/errors';
import { artifactKey } from '@artifusion/schemas/jobs';
import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Answer, Chain } from '@artifusion/schemas/types.generated';
import { activeComponents } from '@artifusion/topology/components';
import { knownDomain } from '@artifusion/topology/domains';
import { gatherAnswers, type Patience } from '@artifusion/topology/gatherings';
import type { Platform } from '@artifusion/topology/runtime/platform';

export type InspectableType = Exclude<InputType, 'PdfDocument'>;

/** The answer of one chain on a stored document. A failure is thrown. */
export async function runChain(
  platform: Platform,
  domain: Domain,
  documentId: string,
  chain: Chain,
  patience?: Patience,
): Promise<Answer> {
  const run = { purpose: 'inspection' as const, documentId, domain: domain.name, domainVersion: domain.version };
  const answer = (await gatherAnswers(platform, run, [chain], patience)).get(chainIdOf(chain));
  if (!answer) throw new ArtifusionError('timeout', 'no component answered in time');
  if (answer.failure) throw new ArtifusionError(answer.failure.code as ErrorCode, answer.failure.message);
  return answer;
}

/** An intermediate artifact of a stored document from the best chain, with OCR where pages need it. */
export async function inspectArtifact<Type extends InspectableType>(
  platform: Platform,
  domainName: string,
  documentId: string,
  type: Type,
  patience?: Patience,
): Promise<Artifact<Type> | null> {
  const domain = await knownDomain(platform.store, domainName);
  const { text, scan } = readersOf(type, domain, await activeComponents(platform.store));
  if (!text) throw new ArtifusionError('not-found', `no chain of components produces a ${type}`);

  let answer = await runChain(platform, domain, documentId, text, patience);
  if (answer.unreadPages.length && scan) answer = await runChain(platform, domain, documentId, scan, patience);
  const content = answer.hash && (await platform.store.blobs.get(artifactKey({ documentId, hash: answer.hash })));
  return content ? (decodeRecord(ARTIFACT_RECORDS[type], content) as Artifact<Type>) : null;
}
