import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { WrappedPdfiumModule } from '@embedpdf/pdfium';

type FunctionName = Exclude<keyof WrappedPdfiumModule, 'pdfium'> | 'malloc' | 'free';

/** PDFium's C functions as WebAssembly exports them. The package's wrappers cost more than most of the calls do. */
export type PdfiumApi = Record<FunctionName, (...args: number[]) => number>;

const SCRATCH_BYTES = 512;

/** PDFium, and a little of its memory for the results that functions write through pointers. */
export class Pdfium {
  /** The address of the scratch memory. */
  readonly out: number;
  readonly api: PdfiumApi;
  private readonly module: { HEAPU8: Uint8Array; HEAP32: Int32Array; HEAPF32: Float32Array; HEAPF64: Float64Array };

  constructor({ pdfium }: WrappedPdfiumModule) {
    const module = pdfium as unknown as Pdfium['module'] & { wasmExports: PdfiumApi };
    this.module = module;
    this.api = { ...module.wasmExports };
    this.api.PDFiumExt_Init();
    this.out = this.api.malloc(SCRATCH_BYTES);
  }

  /** Valid until the next call into PDFium, which may move its memory. */
  get bytes(): Uint8Array {
    return this.module.HEAPU8;
  }

  int(index: number): number {
    return this.module.HEAP32[(this.out >>> 2) + index]!;
  }

  float(index: number): number {
    return this.module.HEAPF32[(this.out >>> 2) + index]!;
  }

  double(index: number): number {
    return this.module.HEAPF64[(this.out >>> 3) + index]!;
  }

  /** Puts a short name into the scratch memory, and returns its address. */
  put(name: string): number {
    this.bytes.set(Buffer.from(`${name}\0`), this.out);
    return this.out;
  }

  /** The text that `write` puts into the scratch memory. It returns the length with the closing zero. */
  text(write: (address: number, capacity: number) => number): string {
    const length = write(this.out, SCRATCH_BYTES);
    return length > SCRATCH_BYTES ? '' : new TextDecoder().decode(this.bytes.subarray(this.out, this.out + length - 1));
  }
}

async function start(): Promise<Pdfium> {
  const { init } = await import('@embedpdf/pdfium');
  const wasmBinary = readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  return new Pdfium(await init({ wasmBinary, print: () => {}, printErr: () => {} }));
}

let running: Promise<Pdfium> | undefined;

export const loadPdfium = (): Promise<Pdfium> => (running ??= start());

/** After a trap, the engine's memory cannot be trusted. The next document gets a new one. */
export function discardPdfium(): void {
  running = undefined;
}
