/** Parsed JSON that remembers where it stood in its file. */
export type Json = string | number | boolean | null | JsonList | JsonObject;

export class JsonList {
  readonly items: Json[] = [];
  /** The line of each item, unless all stand on the list's own. */
  lines: number[] | undefined;

  constructor(
    readonly line: number,
    readonly offset: number,
  ) {}

  add(item: Json, line: number): void {
    if (line !== this.line) this.lines ??= this.items.map(() => this.line);
    this.lines?.push(line);
    this.items.push(item);
  }

  lineOf(index: number): number {
    return this.lines?.[index] ?? this.line;
  }
}

export class JsonObject {
  readonly fields: Record<string, Json | undefined> = {};
  /** The line of each field. Kept only near the top of a file, where objects are few. */
  lines: Map<string, number> | undefined;

  constructor(
    readonly line: number,
    readonly offset: number,
  ) {}

  /** The first of these keys whose value is neither absent nor null. */
  keyAmong(keys: readonly string[]): string | undefined {
    return keys.find((key) => (this.fields[key] ?? null) !== null);
  }

  firstOf(keys: readonly string[]): Json | undefined {
    const key = this.keyAmong(keys);
    return key === undefined ? undefined : this.fields[key];
  }
}

export type JsonNode = JsonList | JsonObject;

export function isNode(value: Json | undefined): value is JsonNode {
  return typeof value === 'object' && value !== null;
}
