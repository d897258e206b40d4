import type avro from 'avsc';
import utils from 'avsc/lib/utils.js';

/**
 * avsc notices the end of its input only after reading, so a few damaged bytes that announce billions of items would
 * keep it busy until memory runs out. This cursor stops at the first step backwards or past the end.
 */
class BoundedTap extends utils.Tap {
  declare private position: number;

  override get pos(): number {
    return this.position;
  }

  override set pos(next: number) {
    if (next < this.position || !(next <= this.buf.length)) throw new Error('it is cut off or a length in it is wrong');
    this.position = next;
  }
}

/** Reads one value that takes up exactly these bytes. */
export function readWhole(reader: avro.Type | avro.Resolver, body: Buffer): unknown {
  const tap = new BoundedTap(body);
  const value = (reader as { _read(tap: BoundedTap): unknown })._read(tap);
  if (tap.pos !== body.length) throw new Error('bytes are left over');
  return value;
}
