declare module 'avsc/lib/utils.js' {
  export class Tap {
    buf: Buffer;
    get pos(): number;
    set pos(next: number);
    constructor(buffer: Buffer);
  }
}
