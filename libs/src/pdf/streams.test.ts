import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { fromAscii85 } from './ascii-filters';
import { unpackContent } from './streams';

function toAscii85(bytes: Buffer) {
  let text = '';
  for (let at = 0; at < bytes.length; at += 4) {
    const part = bytes.subarray(at, at + 4);
    const group = Buffer.concat([part], 4).readUInt32BE();
    const digits = [4, 3, 2, 1, 0].map((place) => 33 + (Math.floor(group / 85 ** place) % 85));
    text += part.length === 4 && group === 0 ? 'z' : String.fromCharCode(...digits.slice(0, part.length + 1));
  }
  return `${text.replace(/.{7}/g, '$&\r\n')}~>`;
}

test('decodes ASCII85', async () => {
  expect(fromAscii85(Buffer.from('9jqo^z\nF*2M7/c~>')).toString()).toBe('Man \0\0\0\0sure.');
  const bytes = fc.array(fc.oneof(fc.constantFrom(0, 255), fc.nat(255))).map((all) => Buffer.from(all));
  await fc.assert(
    fc.property(bytes, (each) => fromAscii85(Buffer.from(toAscii85(each))).equals(each)),
    { seed: 1 },
  );
});

describe.each([
  ['/FlateDecode', (packed: Buffer) => packed.toString('latin1')],
  ['[ /ASCII85Decode /FlateDecode ]', toAscii85],
  ['[/ASCIIHexDecode/FlateDecode]', (packed: Buffer) => `${packed.toString('hex').replace(/.{9}/g, '$& ')}>`],
])('page content with the filter %s', (filter, encode) => {
  const content = Array.from({ length: 50 }, (_, row) => `BT 50 ${14 * row} Td (Row ${row}) Tj ET`).join('\n');
  const fileOf = (packed: Buffer) =>
    Buffer.from(`4 0 obj\n<< /Filter ${filter} >>\nstream\n${encode(packed)}\nendstream\nendobj`, 'latin1');

  test('is measured', () => {
    expect(unpackContent(fileOf(deflateSync(content)))).toEqual({ bytes: content.length, corrupt: false });
  });

  test('is found corrupt', () => {
    expect(unpackContent(fileOf(deflateSync(content).fill(0, 60, 70))).corrupt).toBe(true);
  });
});
