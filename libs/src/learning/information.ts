import type { Field } from '@artifusion/schemas/domain/domain';
import type { Information } from '@artifusion/schemas/types.generated';
import type { Mention } from './candidates/candidate';
import { evidenceFor, type Tokens } from './tokens';

/** The answer that these mentions give. None of them says that the document does not have the field. */
export function informationOf(document: Tokens, field: Field, mentions: Mention[], confidence: number): Information {
  const values = [...new Set(mentions.map(({ value }) => value))];
  return {
    value: field.many ? values : (values[0] ?? null),
    confidence,
    evidence: mentions.map((mention) => evidenceFor(document, mention)),
  };
}
