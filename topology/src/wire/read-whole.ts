import type avro from 'avsc';
import utils from 'avsc/lib/utils.js';

/**
 * avsc notices the end of its input only after reading, so a few damaged bytes that announce a huge array would keep
 * it busy until memory runs out. No length or count can be larger than the message, and this refuses the first that is.
 */
class BoundedTap extends utils.Tap {
  override readLong(): number {
    if (this.pos >= this.buf.length) throw new Error('it is cut off');
    return super.readLong();
  }

  override readString(): string {
    return this.forwards(() => super.readString());
  }

  private forwards<Value>(read: () => Value): Value {
    const start = this.pos;
    const value = read();
    if (this.pos <= start || this.pos > this.buf.length) throw new Error('a length in it is wrong');
    return value;
  }
}

/** Reads one value that takes up exactly these bytes. */
export function readWhole(reader: avro.Type | avro.Resolver, body: Buffer): unknown {
  const tap = new BoundedTap(body);
  const value = (reader as { _read(tap: BoundedTap): unknown })._read(tap);
  if (tap.pos !== body.length) throw new Error('its length is wrong');
  return value;
}
