import type { Step } from '@artifusion/schemas/types.generated';
import type { Headers } from '../bus/bus';

/** The consumers that host components. */
export const STAGES = ['converters', 'ocr', 'decomposers', 'detectors', 'extractors', 'bridges'] as const;
export type Stage = (typeof STAGES)[number];

const STAGE_BY_OUTPUT = {
  PdfDocument: 'converters',
  ImgDocument: 'converters',
  TextDocument: 'converters',
  Paragraph: 'decomposers',
  Table: 'decomposers',
  Feature: 'detectors',
  Profile: 'detectors',
  Information: 'extractors',
} as const;

export const isService = (source: string | null): source is string => source !== null && /^https?:/.test(source);

/** Services and slow components have consumers of their own, so that they hold up nothing else. */
export function stageOf({ produces, slow, source }: Pick<Step, 'produces' | 'slow' | 'source'>): Stage {
  if (isService(source)) return 'bridges';
  return slow ? 'ocr' : STAGE_BY_OUTPUT[produces];
}

/** Names the consumers that have work in a message, so that the others need not decode it. */
export const addressedTo = (consumers: Iterable<string>): Headers => ({ for: [...consumers].join() });

export const isAddressedTo =
  (consumer: string) =>
  (headers: Headers): boolean =>
    headers.for?.split(',').includes(consumer) ?? true;
