import { ArtifusionError } from '@artifusion/schemas/errors';
import { LIMITS } from '@artifusion/schemas/limits';
import type { Page } from '@artifusion/schemas/types.generated';
import { unpackContent } from './streams';

/** Mail gateways and signing tools append up to a few kilobytes after a PDF's end. */
const TRAILING_BYTES = 64 * 1024;

export const unreadable = (cause: string): ArtifusionError => new ArtifusionError('unreadable-document', cause);
export const passwordProtected = (): ArtifusionError => unreadable('The PDF is protected by a password');
export const damaged = (): ArtifusionError => unreadable('The PDF is damaged');

export const contentMissing = (): ArtifusionError => unreadable('The PDF is damaged: part of its content is lost');

export function refuseAbove(limit: number, count: number, what: string): void {
  if (count <= limit) return;
  throw new ArtifusionError('limit-exceeded', `The document has more than ${limit.toLocaleString('en')} ${what}`);
}

export function checkPageCount(count: number): void {
  if (count < 1) throw unreadable('The document has no pages');
  refuseAbove(LIMITS.pages, count, 'pages');
}

/** Both engines repair a file that is cut off or corrupt without a word, and then show what is left of it or an older revision. */
export function checkWhole(content: Buffer): void {
  refuseAbove(LIMITS.documentBytes, content.length, 'bytes');
  if (content.length === 0) throw unreadable('The file is empty');
  if (!content.subarray(0, 1024).includes('%PDF-')) throw unreadable('The file is not a PDF');
  const end = content.lastIndexOf('%%EOF');
  const rest = content.toString('latin1', end, end + TRAILING_BYTES);
  if (end < 0 || /\d \d{1,5} obj\b/.test(rest)) throw unreadable('The PDF is cut off: its end is missing');
  const { bytes, corrupt } = unpackContent(content);
  refuseAbove(LIMITS.unpackedBytes, bytes, 'bytes of unpacked page content');
  if (corrupt) throw contentMissing();
}

/** Returns a check to call with each page, which refuses a document as soon as its text is over the limit. */
export function characterBudget(): (page: Page) => void {
  let characters = 0;
  return ({ lines }) => {
    for (const line of lines) for (const word of line.words) characters += word.text.length;
    refuseAbove(LIMITS.characters, characters, 'characters');
  };
}
