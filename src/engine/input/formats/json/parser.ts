import { MAX_DEPTH } from '../../../problems/limits.ts';
import { REPEATED_KEY, TOO_DEEP, TOO_WIDE } from './problems.ts';
import { APOSTROPHE, BACKSLASH, JsonFault, JsonScanner, QUOTE } from './scanner.ts';
import { isNode, JsonList, JsonObject, type Json, type JsonNode, type Unfold } from './value.ts';

export const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, OPEN_TUPLE, CLOSE_TUPLE, COMMA, COLON] =
  Array.from('[]{}(),:', (c) => c.charCodeAt(0));

/** Parsed values take many times their size in the file. Past this many, the items of lists are folded. */
const FOLD_AFTER = 3_000_000;
/** An item of more members than this is never folded, so that nothing is parsed again at each of several levels. */
const MAX_FOLDED = 200_000;
const MAX_HELD = FOLD_AFTER + 10_000_000;
/** Where lists are cut short, so are strings. */
const BYTES_PER_KEPT_ITEM = 2048;
const MAX_LITERAL = 400;
const NUMBER = /^-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
/** Python's json module writes NaN, which pandas uses for a missing value. */
const LITERALS = new Map<string, Json>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null, NaN: null }),
);

const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57;

function isLiteralByte(byte: number): boolean {
  const letter = byte | 0x20;
  return isDigit(byte) || (letter >= 97 && letter <= 122) || [43, 45, 46, 95].includes(byte);
}

/**
 * `JSON.parse` gives no lines, has no depth limit and needs the file as one string, hence this parser.
 * It also reads what Python's `print` makes of the same data. The depth limit bounds its recursion.
 */
export class JsonParser extends JsonScanner {
  /** Where the text first departed from strict JSON. */
  loose: { line: number; offset: number } | undefined;
  /** How many members of the current outermost value have been parsed, and how many are in memory. */
  private parsed = 0;
  private held = 0;
  private unfold: Unfold | undefined;

  /** Lists keep only their first `keep` items, and the outermost is left there, for a look at the shape. */
  constructor(
    bytes: Uint8Array,
    private readonly keep = Infinity,
  ) {
    super(bytes, keep * BYTES_PER_KEPT_ITEM);
  }

  /** True once an outermost list was left unfinished. */
  stoppedEarly = false;

  value(depth = 0): Json {
    const byte = this.peek();
    if (depth === 0) this.parsed = this.held = 0;
    if (byte === APOSTROPHE || byte === OPEN_TUPLE) this.noteLoose();
    if (byte === QUOTE || byte === APOSTROPHE) return this.wrappedString();
    if (byte !== OPEN_OBJECT && byte !== OPEN_LIST && byte !== OPEN_TUPLE) return this.literal(depth);
    if (depth >= MAX_DEPTH) throw new JsonFault(TOO_DEEP, this.line, this.at);
    if (byte === OPEN_OBJECT) return this.object(depth + 1);
    return this.list(depth + 1, byte === OPEN_LIST ? CLOSE_LIST : CLOSE_TUPLE);
  }

  /** Python's `pprint` breaks a long string after a space, and goes on in a new one on the next line. */
  private wrappedString(): string {
    let text = this.string();
    // Most strings are followed at once by a comma.
    if (this.bytes[this.at] === COMMA) return text;
    for (let { line, at } = this; /\s/.test(text.slice(-1)); { line, at } = this) {
      const next = this.peek();
      if (this.line === line || (next !== QUOTE && next !== APOSTROPHE)) {
        [this.line, this.at] = [line, at];
        break;
      }
      this.noteLoose();
      text += this.string();
    }
    return text;
  }

  noteLoose(): void {
    this.loose ??= { line: this.line, offset: this.at };
  }

  private list(depth: number, close: number): JsonList {
    const list = new JsonList(this.line, this.at++);
    for (let first = true; this.continues(close, first); first = false) {
      if (list.items.length >= this.keep) {
        if (depth === 1) this.stoppedEarly = true;
        else this.skipRest();
        break;
      }
      const { line, parsed, held } = this;
      const item = this.value(depth);
      const folds = held > FOLD_AFTER && this.parsed - parsed <= MAX_FOLDED && isNode(item);
      if (folds) item.fold((this.unfold ??= unfolder(this.bytes)));
      if (folds) this.held = held;
      list.add(item, line);
      this.hold(list);
    }
    return list;
  }

  /** Steps past the end of the list that is open, and checks nothing. */
  private skipRest(): void {
    const { bytes } = this;
    let { at } = this;
    for (let depth = 1; depth > 0 && at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE || byte === APOSTROPHE) {
        for (at++; at < bytes.length && bytes[at] !== byte; at++) if (bytes[at] === BACKSLASH) at++;
      } else if (byte === OPEN_LIST || byte === OPEN_TUPLE) depth++;
      else if (byte === CLOSE_LIST || byte === CLOSE_TUPLE) depth--;
    }
    this.at = at;
  }

  private object(depth: number): JsonObject {
    const object = new JsonObject(this.line, this.at++);
    for (let first = true; this.continues(CLOSE_OBJECT, first); first = false) {
      const { line, at } = this;
      const quote = this.peek();
      if (quote === APOSTROPHE) this.noteLoose();
      else if (quote !== QUOTE) throw this.fault();
      const key = this.string();
      if (this.peek() !== COLON) throw this.fault();
      this.at++;
      if (Object.hasOwn(object.fields, key)) throw new JsonFault(REPEATED_KEY, line, at);
      const value = this.value(depth);
      this.hold(object);
      if (key !== '__proto__') object.fields[key] = value;
      if (depth <= 2 && line !== object.line) (object.lines ??= new Map()).set(key, line);
    }
    return object;
  }

  private hold({ line, offset }: JsonNode): void {
    this.parsed++;
    if (++this.held > MAX_HELD) throw new JsonFault(TOO_WIDE, line, offset);
  }

  /** Steps to the next member of a list or object, or past its end. */
  private continues(close: number, first: boolean): boolean {
    let byte = this.peek();
    if (!first && byte !== close) {
      if (byte !== COMMA) throw this.fault();
      this.at++;
      byte = this.peek();
      if (byte === close) this.noteLoose();
    }
    if (byte !== close) return true;
    this.at++;
    return false;
  }

  private literal(depth: number): Json {
    const { bytes, at } = this;
    let [number, end] = [0, at];
    while (end < at + 9 && isDigit(bytes[end])) number = 10 * number + bytes[end++] - 48;
    if (end > at && !isLiteralByte(bytes[end])) {
      this.at = end;
      return number;
    }
    let text = '';
    while (text.length < MAX_LITERAL && isLiteralByte(bytes[this.at]))
      text += String.fromCharCode(bytes[this.at++]);
    if (NUMBER.test(text)) return Number(text);
    // NumPy and PyTorch print a value inside the name of its type.
    const typed = /^(?:np\.\w+|tensor)$/.test(text) && bytes[this.at] === OPEN_TUPLE && this.value(depth);
    if (typed instanceof JsonList) return typed.items[0] ?? null;
    const value = LITERALS.get(text);
    if (value !== undefined) return value;
    if (this.at < bytes.length) this.at = at;
    throw this.fault();
  }
}

/** Remembers the last node, since readers come back to one several times before they go on. */
export function unfolder(bytes: Uint8Array): Unfold {
  const parser = new JsonParser(bytes);
  let last: JsonNode | undefined;
  return <Node extends JsonNode>({ line, offset }: Node): Node => {
    if (last?.offset !== offset) {
      parser.at = offset;
      parser.line = line;
      last = parser.value() as JsonNode;
    }
    return last as Node;
  };
}
