import { inflateRawSync, inflateSync } from 'node:zlib';
import { LIMITS } from '@artifusion/schemas/limits';
import { fromAscii85, fromAsciiHex } from './ascii-filters';

/** A stream's dictionary is looked for in this many bytes before it. */
const DICTIONARY_BYTES = 1024;
const ZLIB_HEADER_BYTES = 2;
/** Flate, alone or inside one of the two encodings that keep a file printable. */
const FLATE = /\/Filter\s*\[?\s*(?:\/(ASCII85Decode|ASCIIHexDecode)\s*)?\/FlateDecode/;
/** Pictures, fonts, colour profiles and attachments. They are large, and no text is lost with them. */
const NOT_CONTENT = /\/Subtype\s*\/(?!Form)|\/Length1|\/N \d|\/Type\s*\/(?!XObject)/;

/** The compressed streams that hold what pages draw. */
function* contentStreams(file: Buffer): Generator<Buffer> {
  for (let start = file.indexOf('stream'); start >= 0;) {
    const end = file.indexOf('endstream', start);
    if (end < 0) return;
    const before = file.toString('latin1', Math.max(0, start - DICTIONARY_BYTES), start);
    const dictionary = before.slice(before.lastIndexOf(' obj') + 1);
    const lineEnd = file[start + 6] === 13 && file[start + 7] === 10 ? 2 : 1;
    const filters = />>\s*$/.test(dictionary.slice(-20)) && FLATE.exec(dictionary);
    if (filters && !NOT_CONTENT.test(dictionary)) {
      const data = file.subarray(start + 6 + lineEnd, end);
      yield filters[1] === 'ASCII85Decode' ? fromAscii85(data) : filters[1] ? fromAsciiHex(data) : data;
    }
    start = file.indexOf('stream', end + 9);
  }
}

function inflate(stream: Buffer, maxOutputLength: number): Buffer {
  try {
    return inflateSync(stream, { maxOutputLength });
  } catch (error) {
    // Some writers leave the checksum out, which is no damage if the data before it is whole.
    if ((error as NodeJS.ErrnoException).code !== 'Z_BUF_ERROR') throw error;
    return inflateRawSync(stream.subarray(ZLIB_HEADER_BYTES), { maxOutputLength });
  }
}

export interface Unpacked {
  /** Counted up to just past the limit. */
  bytes: number;
  /** Some stream fails its checksum or cannot be decoded. */
  corrupt: boolean;
}

/** Unpacks the page content of a PDF. The engines draw a corrupt stream as far as it goes, and say nothing. */
export function unpackContent(file: Buffer): Unpacked {
  let bytes = 0;
  if (file.includes('/Encrypt')) return { bytes, corrupt: false };
  for (const stream of contentStreams(file)) {
    // Some writers leave an empty stream without a header.
    if (stream.length < 8) continue;
    try {
      bytes += inflate(stream, LIMITS.unpackedBytes + 1 - bytes).length;
      if (bytes > LIMITS.unpackedBytes) break;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      return code === 'ERR_BUFFER_TOO_LARGE'
        ? { bytes: LIMITS.unpackedBytes + 1, corrupt: false }
        : { bytes, corrupt: true };
    }
  }
  return { bytes, corrupt: false };
}
