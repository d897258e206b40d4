declare module 'avsc/lib/utils.js' {
  class Tap {
    buf: Buffer;
    get pos(): number;
    set pos(next: number);
    constructor(buffer: Buffer);
  }
  const utils: { Tap: typeof Tap };
  export default utils;
}
