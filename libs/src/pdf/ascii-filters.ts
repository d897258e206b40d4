// Like the engines, both stop at the first character that does not belong, which the end mark is too.

const ASCII85 = { first: 0x21, last: 0x75, fourZeros: 0x7a };

export function fromAscii85(encoded: Buffer): Buffer {
  const bytes = Buffer.allocUnsafe(4 * encoded.length + 4);
  let [length, group, digits] = [0, 0, 0];
  for (const code of encoded) {
    if (code < ASCII85.first) continue;
    if (code === ASCII85.fourZeros && digits === 0) length = bytes.writeUInt32BE(0, length);
    else if (code > ASCII85.last) break;
    else {
      group = 85 * group + code - ASCII85.first;
      if (++digits < 5) continue;
      length = bytes.writeUInt32BE(group >>> 0, length);
      group = digits = 0;
    }
  }
  // A last group of n digits holds n - 1 bytes, and is filled up with the highest digit.
  bytes.writeUInt32BE(((group + 1) * 85 ** (5 - digits) - 1) >>> 0, length);
  return bytes.subarray(0, length + Math.max(0, digits - 1));
}

export const fromAsciiHex = (encoded: Buffer): Buffer =>
  Buffer.from(encoded.toString('latin1').replace(/\s+/g, ''), 'hex');
