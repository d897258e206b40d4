import { ARTIFACT_RECORDS, isInputType } from '@artifusion/schemas/artifacts';
import { decodeRecord, encodeRecord } from '@artifusion/schemas/avro';
import type { Field } from '@artifusion/schemas/domain/domain';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import type { TaskResult } from '@artifusion/schemas/jobs';
import type { ArtifactType, TextDocument } from '@artifusion/schemas/types.generated';
import { valueFault } from '@artifusion/schemas/values/check-value';
import { emptyValueOf } from '@artifusion/schemas/values/value';

const MAX_FAULT_LENGTH = 200;

const notOfType = (type: string, fault: string): ArtifusionError =>
  new ArtifusionError('component-failed', `its output is no ${type}: ${fault.slice(0, MAX_FAULT_LENGTH)}`);

function encoded(type: ArtifactType, output: unknown): Buffer {
  try {
    return encodeRecord(ARTIFACT_RECORDS[type], output);
  } catch (error) {
    throw notOfType(type, messageOf(error));
  }
}

/** Checks what a component returned against its declared type, and fills in the schema's defaults. */
export function resultOf(type: ArtifactType, output: unknown, field: Field | undefined): TaskResult {
  if (output === null || output === undefined) return { outcome: 'nothing' };
  const content = encoded(type, output);
  if (type === 'TextDocument') {
    const unread = (output as TextDocument).pages.filter(({ source }) => source === 'unread');
    return { outcome: 'found', content, hash: sha256(content), unreadPages: unread.map(({ number }) => number) };
  }
  if (isInputType(type)) return { outcome: 'found', content, hash: sha256(content) };
  if (type === 'Feature') return { outcome: 'found', feature: decodeRecord('Feature', content) };
  if (type === 'Profile') return { outcome: 'found', profile: decodeRecord('Profile', content) };

  const { value, confidence, evidence } = decodeRecord('Information', content);
  const fault =
    valueFault(field!, value) ?? (confidence >= 0 && confidence <= 1 ? undefined : 'confidence is not from 0 to 1');
  if (fault) throw notOfType(`value for ${field!.name}`, fault);
  return { outcome: 'found', information: { value: value ?? emptyValueOf(field!), confidence, evidence } };
}
