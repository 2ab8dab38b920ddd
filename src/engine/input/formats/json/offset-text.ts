/** A text addressed as Python addresses it: by code points, where JavaScript counts UTF-16 units. */
export class OffsetText {
  readonly length: number;
  /** Where each code point starts. Absent when every one is a single unit. */
  private readonly starts: Int32Array | undefined;

  constructor(private readonly text: string) {
    this.length = text.length;
    if (!/[\ud800-\udbff]/.test(text)) return;
    this.starts = new Int32Array(text.length + 1);
    let count = 0;
    for (const character of text) {
      this.starts[count + 1] = this.starts[count] + character.length;
      count++;
    }
    this.length = count;
  }

  slice(from: number, to: number): string {
    const unit = (offset: number): number => {
      const within = Math.max(0, Math.min(offset, this.length));
      return this.starts?.[within] ?? within;
    };
    return this.text.slice(unit(from), unit(to));
  }
}

/** Whether the white space between two tokens holds a blank line. */
export function breaksParagraph(gap: string): boolean {
  return gap.indexOf('\n') !== gap.lastIndexOf('\n');
}
