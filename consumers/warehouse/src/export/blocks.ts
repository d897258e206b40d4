/** Each write to a socket, file or compressor has a fixed cost, which a row at a time would multiply. */
const BLOCK_LENGTH = 64 * 1024;

export async function* inBlocks(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let block = '';
  for await (const piece of pieces) {
    block += piece;
    if (block.length < BLOCK_LENGTH) continue;
    yield block;
    block = '';
  }
  if (block) yield block;
}
