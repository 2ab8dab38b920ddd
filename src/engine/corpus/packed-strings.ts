/** Many strings as one run of UTF-8. Cheaper than strings when nearly none is ever looked at. */
export interface PackedStrings {
  bytes: Uint8Array;
  first: Int32Array;
}

export class StringPacker {
  private bytes = new Uint8Array(1024);
  private readonly first = [0];

  add(text: string): void {
    const encoded = new TextEncoder().encode(text);
    this.addBytes(encoded, 0, encoded.length);
  }

  addBytes(source: Uint8Array, from: number, to: number): void {
    let at = this.first[this.first.length - 1];
    if (at + to - from > this.bytes.length) {
      const larger = new Uint8Array(2 * (at + to - from));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    for (let i = from; i < to; i++) bytes[at++] = source[i];
    this.first.push(at);
  }

  finish(): PackedStrings {
    return { bytes: this.bytes.slice(0, this.first.at(-1)), first: new Int32Array(this.first) };
  }
}
