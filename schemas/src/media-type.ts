const SIGNATURES: [string, string][] = [
  ['\x89PNG', 'image/png'],
  ['\xff\xd8\xff', 'image/jpeg'],
  ['II*\0', 'image/tiff'],
  ['MM\0*', 'image/tiff'],
];

/** PDF readers accept a header anywhere in the first kilobyte. */
const HEAD_BYTES = 1024;

/** The kind of document that these bytes are, whatever the file is called. */
export function mediaTypeOf(content: Uint8Array): string | undefined {
  const head = Buffer.from(content.subarray(0, HEAD_BYTES)).toString('latin1');
  const image = SIGNATURES.find(([signature]) => head.startsWith(signature));
  return image?.[1] ?? (head.includes('%PDF-') ? 'application/pdf' : undefined);
}

/** The producer that generated documents name inside the file, so that no label file can pass them off as real. */
export const GENERATOR_MARK = 'Artifusion sheet generator';
