import type { BuiltColumn } from '../../../corpus/builder.ts';
import { WORD_COLUMNS, type WordColumn } from '../../../corpus/corpus.ts';
import { previewUtf8 } from '../../../primitives/utf8.ts';
import { KERNEL_BASE64 } from './kernel-binary.ts';

interface Memory {
  buffer: ArrayBuffer;
}

// Not every one of the engine's type environments declares it.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (pages: typeof PAGES) => Memory;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export type Output = BuiltColumn | 'wordsBy' | 'tokensBy' | 'commentsBy' | 'commentFrom' | 'commentTo';
type Global = Output | 'WINDOW_BYTES' | 'window' | 'nextOffset' | 'nextLine' | 'sawCarriageReturn';

/** `src/kernel` says what each one means. */
interface Exports extends Record<Global, { value: number }> {
  memory: Memory;
  open(length: number, isLast: boolean): void;
  run(offset: number, line: number, wordCount: number, tokenCount: number, withDeps: boolean): number;
  reachedEnd(): number;
  freshValues(column: number): number;
  freshLength(column: number): number;
  valueCount(column: number): number;
}

/** In pages of 64 KiB. There is room from the start, so that memory seldom has to move. Past 1 GiB the kernel traps. */
const PAGES = { initial: 512, maximum: 16384 };

/** Fresh memory costs more than reading a short file, so a kernel that is done passes its own on. */
let spareMemory: Memory | undefined;
let compiled: object | undefined;

const compile = (): object =>
  new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (c) => c.charCodeAt(0)));

/** One instance of the WebAssembly reader. Its memory can move during a run, so no view outlives the next. */
export class Kernel {
  private constructor(readonly exports: Exports) {}

  /** Null where WebAssembly or its SIMD is absent or forbidden. */
  static start(): Kernel | null {
    try {
      const memory = spareMemory ?? new WebAssembly.Memory(PAGES);
      spareMemory = undefined;
      return new Kernel(
        new WebAssembly.Instance((compiled ??= compile()), { env: { memory } }).exports as Exports,
      );
    } catch {
      return null;
    }
  }

  /** The kernel must not be used after this. Memory that has grown is let go. */
  release(): void {
    const { memory } = this.exports;
    if (memory.buffer.byteLength === PAGES.initial * 2 ** 16) spareMemory = memory;
  }

  /** Copies in as many of the bytes as fit, and gives how many. */
  open(bytes: Uint8Array, endsFile: boolean): number {
    const { memory, window, WINDOW_BYTES } = this.exports;
    const part = bytes.subarray(0, WINDOW_BYTES.value);
    new Uint8Array(memory.buffer).set(part, window.value);
    this.exports.open(part.length, endsFile && part.length === bytes.length);
    return part.length;
  }

  output(name: Output, count: number): Int32Array {
    return new Int32Array(this.exports.memory.buffer, this.exports[name].value, count);
  }

  /** The values that the last run met for the first time, each closed by a line break, and how many there are in all. */
  freshValues(column: WordColumn): [fresh: string, size: number] {
    const { memory, freshValues, freshLength, valueCount } = this.exports;
    const index = WORD_COLUMNS.indexOf(column);
    return [
      previewUtf8(new Uint8Array(memory.buffer, freshValues(index), freshLength(index))),
      valueCount(index),
    ];
  }
}
