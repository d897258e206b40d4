/** What a single input may take. Each is well above what users bring; past it the input is refused. */
export const LIMITS = {
  documentBytes: 200 * 1024 * 1024,
  pages: 2_000,
  /** An A3 page at 600 dpi has 70 million. */
  pixelsPerPage: 100_000_000,
  /** The images of all pages of a document that need OCR. An office scan takes about half a megabyte a page. */
  pageImageBytes: 512 * 1024 * 1024,
  /** Text that a document unpacks to. 2,000 dense pages have 10 million characters. */
  characters: 20_000_000,
  /** What the pages of a PDF draw, unpacked, without pictures and fonts. A dense page has about 100 kB. */
  unpackedBytes: 256 * 1024 * 1024,
  pipelinesPerDomain: 5_000,
} as const;
