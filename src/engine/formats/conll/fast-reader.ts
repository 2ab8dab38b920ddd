import { isBlank } from '../../corpus/blank-tokens.ts';
import type { CorpusBuilder } from '../../corpus/builder.ts';
import { MULTIWORD, NO_HEAD, NO_SPACE_AFTER, type WordColumn } from '../../corpus/corpus.ts';
import type { Input } from '../format.ts';
import { LINE_ENDS, type LineCursor } from '../lines.ts';
import { encodeUtf8 } from '../utf8.ts';
import { ByteCache, REJECTED } from './byte-cache.ts';
import { ByteScanner, TAB } from './byte-scanner.ts';
import { readComment, type SentenceHeader } from './comments.ts';

const [HASH, DASH, DOT, ONE, UNDERSCORE, LOWER_N, LOWER_S] = Array.from('#-.1_ns', (c) => c.charCodeAt(0));
const SENT_ID = encodeUtf8('# sent_id = ');
const BYTES_PER_REPORT = 1 << 21;

/** These columns repeat together, so one look-up finds all five. */
const BUNDLE = ['form', 'lemma', 'upos', 'xpos', 'feats'] as const;

/** A line that starts before this offset has more control bytes ahead than the reader can ask for. */
function safeLimit(bytes: Uint8Array): number {
  let at = bytes.length - 4;
  for (let stops = 0; stops < 12 && at > 0;) if (bytes[--at] < 14) stops++;
  return at;
}

/**
 * Reads flawless ten-column sentences straight from bytes into a builder. It mends nothing: at the
 * first oddity it leaves that whole sentence to the tolerant reader, which defines the format.
 */
export class FastReader {
  private readonly scanner: ByteScanner;
  private readonly caches: Record<WordColumn, ByteCache>;
  private readonly bundleCache: ByteCache;
  /** The ids of each bundle's columns, one bundle after another. */
  private readonly bundles: number[] = [];
  private readonly limit: number;
  private line = 1;
  /** Where the current sentence's id stands, if its comment is spelled in the usual way. */
  private idFrom = 0;
  private idTo = 0;
  private nextReport = BYTES_PER_REPORT;

  constructor(
    private readonly input: Input,
    private readonly builder: CorpusBuilder,
    acceptsDeps: (deps: string) => boolean,
  ) {
    const { bytes } = input;
    this.scanner = new ByteScanner(bytes);
    this.limit = safeLimit(bytes);
    const cache = (column: WordColumn, accepts: (value: string) => boolean = () => true): ByteCache =>
      new ByteCache(this.scanner.view, (start, length) => {
        const value = this.scanner.text(start, start + length);
        return value !== null && accepts(value) ? builder.vocabularies[column].intern(value) : REJECTED;
      });
    this.bundleCache = new ByteCache(this.scanner.view, (start) => this.addBundle(start));
    this.caches = {
      form: cache('form', (form) => !isBlank(form)),
      lemma: cache('lemma'),
      upos: cache('upos'),
      xpos: cache('xpos'),
      feats: cache('feats'),
      deprel: cache('deprel'),
      deps: cache('deps', acceptsDeps),
    };
  }

  /** Reads as many sentences as it can from the cursor on, and moves the cursor past them. */
  readAhead(cursor: LineCursor): void {
    const { scanner, input } = this;
    const firstLine = (this.line = cursor.number);
    scanner.at = cursor.offset;
    while (this.readSentence()) {
      cursor.offset = scanner.at;
      cursor.number = this.line;
      if (scanner.at < this.nextReport) continue;
      this.nextReport = scanner.at + BYTES_PER_REPORT;
      input.onFraction(scanner.at / input.bytes.length);
    }
    if (scanner.sawCarriageReturn) input.log.addOnce(LINE_ENDS, firstLine);
  }

  private readSentence(): boolean {
    const { scanner, builder, limit } = this;
    const header: SentenceHeader = {};
    if (!this.readComments(header)) return false;

    const firstWord = builder.wordCount;
    let word = firstWord;
    let token = builder.tokenCount;
    let rangeEnd = 0;
    for (; ; this.line++) {
      if (scanner.at >= limit) return false;
      const id = scanner.integer();
      if (id < 0) break;
      if (word + 2 >= builder.capacity || token + 2 >= builder.capacity) builder.grow();
      const { columns } = builder;

      if (scanner.take(DOT)) {
        if (scanner.integer() < 0 || !this.skipFields(9) || !scanner.takeLineEnd()) return false;
        continue;
      }
      if (id !== word - firstWord + 1) return false;
      const isRange = scanner.take(DASH);
      if (isRange && (id <= rangeEnd || (rangeEnd = scanner.integer()) <= id)) return false;
      if (!scanner.take(TAB)) return false;
      const form = isRange ? this.readRange() : this.readWord(word);
      if (form < 0) return false;
      const spacing = scanner.miscSaysNoSpace() ? NO_SPACE_AFTER : 0;
      if (!scanner.takeLineEnd()) return false;

      if (isRange || id > rangeEnd) {
        columns.tokenForm[token] = form;
        columns.tokenFirstWord[token] = word;
        columns.tokenFlags[token++] = spacing | (isRange ? MULTIWORD : 0);
      }
      if (!isRange) {
        columns.token[word] = token - 1;
        columns.line[word++] = this.line;
      }
    }
    if (word === firstWord || rangeEnd > word - firstWord || !scanner.takeLineEnd()) return false;
    if (!this.sentenceStartsHere()) return false;
    this.line++;
    if (header.id === undefined) builder.sentenceIds.addBytes(scanner.bytes, this.idFrom, this.idTo);
    else builder.sentenceIds.add(header.id);
    builder.closeSentence(word, token, header.newDocument);
    return true;
  }

  /** Reads FORM to DEPS of a word, and gives the id of its form. */
  private readWord(word: number): number {
    const { scanner, caches, bundles } = this;
    const { columns } = this.builder;
    const bundle = scanner.fields(BUNDLE.length, this.bundleCache);
    if (bundle < 0) return REJECTED;
    columns.lemma[word] = bundles[bundle + 1];
    columns.upos[word] = bundles[bundle + 2];
    columns.xpos[word] = bundles[bundle + 3];
    columns.feats[word] = bundles[bundle + 4];
    const head = scanner.integer();
    if ((head < 0 && !scanner.take(UNDERSCORE)) || !scanner.take(TAB)) return REJECTED;
    columns.head[word] = head < 0 ? NO_HEAD : head;
    if ((columns.deprel[word] = scanner.field(caches.deprel)) < 0) return REJECTED;
    if ((columns.deps[word] = scanner.field(caches.deps)) < 0) return REJECTED;
    return (columns.form[word] = bundles[bundle]);
  }

  /** Reads FORM to DEPS of a range line, and gives the id of its form. */
  private readRange(): number {
    const { scanner } = this;
    const form = scanner.field(this.caches.form);
    scanner.skipField();
    return this.skipFields(6) && scanner.take(TAB) ? form : REJECTED;
  }

  private addBundle(start: number): number {
    this.scanner.at = start;
    const bundle = this.bundles.length;
    for (const column of BUNDLE) {
      const id = this.scanner.field(this.caches[column]);
      if (id < 0) return REJECTED;
      this.bundles.push(id);
    }
    return bundle;
  }

  private readComments(header: SentenceHeader): boolean {
    const { scanner } = this;
    const { bytes } = scanner;
    this.idTo = this.idFrom;
    for (; scanner.at < this.limit && bytes[scanner.at] === HASH; this.line++) {
      const start = scanner.at;
      scanner.skipField();
      const end = scanner.at;
      if (!scanner.takeLineEnd()) return false;
      if (scanner.spells(start, SENT_ID) && bytes[start + SENT_ID.length] > 32 && bytes[end - 1] > 32) {
        this.idFrom = start + SENT_ID.length;
        this.idTo = end;
        header.id = undefined;
        continue;
      }
      // Only `sent_id` and `newdoc` matter here, so most comments are never decoded.
      let key = start + 1;
      while (bytes[key] === 32) key++;
      if (bytes[key] !== LOWER_S && bytes[key] !== LOWER_N) continue;
      const comment = scanner.text(start, end);
      if (comment === null) return false;
      readComment(comment, header);
    }
    return true;
  }

  /** Steps over this many tabs, each with the field after it. */
  private skipFields(count: number): boolean {
    for (let i = 0; i < count; i++) {
      if (!this.scanner.take(TAB)) return false;
      this.scanner.skipField();
    }
    return true;
  }

  /** False after a stray blank line, where the sentence may go on. */
  private sentenceStartsHere(): boolean {
    const { bytes, at } = this.scanner;
    if (bytes[at] === ONE) return bytes[at + 1] === TAB || bytes[at + 1] === DASH;
    return bytes[at] === HASH;
  }
}
