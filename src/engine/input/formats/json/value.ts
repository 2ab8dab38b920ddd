/** Parsed JSON that remembers where it stood in its file. */
export type Json = string | number | boolean | null | JsonList | JsonObject;

/** What stands under a key, which may be absent. */
export type Field = Json | undefined;

/** Parses a folded list or object again. Folding keeps only the place of a node, to save memory. */
export type Unfold = <Node extends JsonNode>(node: Node) => Node;

export class JsonList {
  private content: Json[] | Unfold = [];
  /** The line of each item, unless all stand on the list's own. */
  private lines: number[] | undefined;

  constructor(
    readonly line: number,
    readonly offset: number,
  ) {}

  get items(): Json[] {
    return typeof this.content === 'function' ? this.content(this).items : this.content;
  }

  fold(unfold: Unfold): void {
    this.content = unfold;
    this.lines = undefined;
  }

  add(item: Json, line: number): void {
    if (line !== this.line) this.lines ??= this.items.map(() => this.line);
    this.lines?.push(line);
    this.items.push(item);
  }

  lineOf(index: number): number {
    if (typeof this.content === 'function') return this.content(this).lineOf(index);
    return this.lines?.[index] ?? this.line;
  }
}

type Fields = Record<string, Field>;

export class JsonObject {
  private content: Fields | Unfold = {};
  /** The line of each field. Kept only near the top of a file, where objects are few. */
  lines: Map<string, number> | undefined;

  constructor(
    readonly line: number,
    readonly offset: number,
  ) {}

  get fields(): Fields {
    return typeof this.content === 'function' ? this.content(this).fields : this.content;
  }

  fold(unfold: Unfold): void {
    this.content = unfold;
  }

  /** The first of these keys whose value is neither absent nor null. */
  keyAmong(keys: readonly string[]): string | undefined {
    const { fields } = this;
    return keys.find((key) => (fields[key] ?? null) !== null);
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
