// All that the engine takes from its host. Node, workers and pages each provide these.

declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  readonly encoding: string;
  decode(input?: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
  encode(input: string): Uint8Array<ArrayBuffer>;
  encodeInto(input: string, target: Uint8Array): { written: number };
}

declare class URL {
  constructor(url: string, base?: string);
  readonly href: string;
}

declare function atob(base64: string): string;
declare function btoa(binary: string): string;
