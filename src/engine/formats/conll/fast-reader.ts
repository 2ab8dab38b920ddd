import { isBlank } from '../../corpus/blank-tokens.ts';
import type { CorpusBuilder } from '../../corpus/builder.ts';
import { MULTIWORD, NO_HEAD, NO_SPACE_AFTER, type WordColumn } from '../../corpus/corpus.ts';
import type { Input } from '../format.ts';
import { LINE_ENDS, type LineCursor } from '../lines.ts';
import { decodeUtf8 } from '../utf8.ts';
import { ByteCache } from './byte-cache.ts';
import { ByteScanner, LF, TAB } from './byte-scanner.ts';
import { readComment, type SentenceHeader } from './comments.ts';

const [HASH, DASH, DOT, ONE, UNDERSCORE, LOWER_N, LOWER_S] = Array.from('#-.1_ns', (c) => c.charCodeAt(0));
const BYTES_PER_REPORT = 1 << 21;

/**
 * Reads flawless ten-column sentences straight from bytes into a builder. It mends nothing: at the
 * first oddity it leaves that whole sentence to the tolerant reader, which defines the format.
 */
export class FastReader {
  private readonly scanner: ByteScanner;
  private readonly caches: Record<WordColumn, ByteCache>;
  /** A line that starts before this offset has a line break and three more bytes ahead. */
  private readonly limit: number;
  private line = 1;
  private nextReport = BYTES_PER_REPORT;

  constructor(
    private readonly input: Input,
    private readonly builder: CorpusBuilder,
    acceptsDeps: (deps: string) => boolean,
  ) {
    const { bytes } = input;
    this.scanner = new ByteScanner(bytes);
    this.limit = bytes.length < 5 ? 0 : bytes.lastIndexOf(LF, bytes.length - 5);
    const cache = (column: WordColumn, accepts?: (value: string) => boolean): ByteCache =>
      new ByteCache(this.scanner.view, builder.vocabularies[column], accepts);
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
    const { scanner, builder, caches, limit } = this;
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
      const form = scanner.field(caches.form);
      if (form < 0) return false;

      if (isRange) {
        scanner.skipField();
        if (!this.skipFields(6) || !scanner.take(TAB)) return false;
      } else if (!this.readAnnotation(word)) return false;
      const spacing = scanner.miscSaysNoSpace() ? NO_SPACE_AFTER : 0;
      if (!scanner.takeLineEnd()) return false;

      if (isRange || id > rangeEnd) {
        columns.tokenForm[token] = form;
        columns.tokenFirstWord[token] = word;
        columns.tokenFlags[token++] = spacing | (isRange ? MULTIWORD : 0);
      }
      if (!isRange) {
        columns.form[word] = form;
        columns.token[word] = token - 1;
        columns.line[word++] = this.line;
      }
    }
    if (word === firstWord || rangeEnd > word - firstWord || !scanner.takeLineEnd()) return false;
    if (!this.sentenceStartsHere()) return false;
    this.line++;
    builder.closeSentence(word, token, header.id ?? '', header.newDocument);
    return true;
  }

  /** Reads LEMMA to DEPS. A rejected field is negative, which makes their bitwise OR negative. */
  private readAnnotation(word: number): boolean {
    const { scanner, caches } = this;
    const { columns } = this.builder;
    let all = (columns.lemma[word] = scanner.field(caches.lemma));
    all |= columns.upos[word] = scanner.field(caches.upos);
    all |= columns.xpos[word] = scanner.field(caches.xpos);
    all |= columns.feats[word] = scanner.field(caches.feats);
    const head = scanner.integer();
    if ((head < 0 && !scanner.take(UNDERSCORE)) || !scanner.take(TAB)) return false;
    columns.head[word] = head < 0 ? NO_HEAD : head;
    all |= columns.deprel[word] = scanner.field(caches.deprel);
    all |= columns.deps[word] = scanner.field(caches.deps);
    return all >= 0;
  }

  private readComments(header: SentenceHeader): boolean {
    const { scanner } = this;
    const { bytes } = scanner;
    for (; scanner.at < this.limit && bytes[scanner.at] === HASH; this.line++) {
      const start = scanner.at;
      scanner.skipField();
      const end = scanner.at;
      if (!scanner.takeLineEnd()) return false;
      // Only `sent_id` and `newdoc` matter here, so most comments are never decoded.
      let key = start + 1;
      while (bytes[key] === 32) key++;
      if (bytes[key] !== LOWER_S && bytes[key] !== LOWER_N) continue;
      const comment = decodeUtf8(bytes.subarray(start, end));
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
