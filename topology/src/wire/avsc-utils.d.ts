declare module 'avsc/lib/utils.js' {
  class Tap {
    buf: Buffer;
    pos: number;
    constructor(buffer: Buffer);
    readLong(): number;
    readString(): string;
  }
  const utils: { Tap: typeof Tap };
  export default utils;
}
