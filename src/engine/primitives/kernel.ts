interface Memory {
  buffer: ArrayBuffer;
}

// Not every one of the engine's type environments declares it.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (pages: typeof PAGES) => Memory;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

type Global = 'WINDOW_BYTES' | 'window' | 'nextOffset' | 'nextLine' | 'sawCarriageReturn';

/** `src/kernel` says what each one means. */
interface Exports extends Record<Global, { value: number }> {
  memory: Memory;
  allocate(bytes: number): number;
  isUtf8(length: number): number;
  open(length: number, isLast: boolean): void;
  run(offset: number, line: number, wordCount: number, tokenCount: number, withDeps: boolean): number;
  reachedEnd(): number;
  intern(field: number, from: number, to: number): number;
  valueCount(field: number): number;
  listBytes(field: number): number;
  listValues(field: number): number;
  sumColumns(...placesAndCount: number[]): void;
}

/** In pages of 64 KiB. There is room from the start, so that memory seldom has to move. Past 2 GiB the kernel traps. */
const PAGES = { initial: 512, maximum: 32768 };

/** Fresh memory costs more than reading a short file, so a kernel that is done passes its own on. */
let spareMemory: Memory | undefined;
let compiled: object | undefined;

/** One instance of the WebAssembly module. Its memory can move during a call, which empties every view of it. */
export class Kernel {
  /** In base 64. `input/read.ts` supplies it, so that a page which reads no file does not carry it. */
  static binary = '';

  private constructor(readonly exports: Exports) {}

  /** Null without the binary, and where WebAssembly or its SIMD is absent or forbidden. */
  static start(): Kernel | null {
    if (!Kernel.binary) return null;
    try {
      compiled ??= new WebAssembly.Module(Uint8Array.from(atob(Kernel.binary), (c) => c.charCodeAt(0)));
      const memory = spareMemory ?? new WebAssembly.Memory(PAGES);
      spareMemory = undefined;
      return new Kernel(new WebAssembly.Instance(compiled, { env: { memory } }).exports as Exports);
    } catch {
      return null;
    }
  }

  /** The kernel must not be used after this. Memory that has grown is let go. */
  release(): void {
    const { memory } = this.exports;
    if (memory.buffer.byteLength === PAGES.initial * 2 ** 16) spareMemory = memory;
  }

  /** Copies as many of the bytes into the window as fit without cutting a character, and gives how many. */
  show(bytes: Uint8Array): number {
    const { window, WINDOW_BYTES } = this.exports;
    let length = Math.min(bytes.length, WINDOW_BYTES.value);
    for (let back = 0; back < 3 && bytes[length] >> 6 === 2; back++) length--;
    this.bytes(window.value, length).set(bytes.subarray(0, length));
    return length;
  }

  bytes(address: number, count: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, count);
  }

  /** One of the arrays in `src/kernel/output.ts`. */
  output(name: string, count: number): Int32Array {
    return new Int32Array(this.exports.memory.buffer, this.exports[name as Global].value, count);
  }
}
