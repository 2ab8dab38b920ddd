import { recordOf } from '../primitives/group-by.ts';
import type { Kernel } from '../primitives/kernel.ts';
import { corpusLimit, MAX_COSTLY } from '../problems/limits.ts';
import type { ProblemLog } from '../problems/problem-log.ts';
import {
  HEAD_OUTSIDE,
  MULTIWORD,
  NO_HEAD,
  NO_SPACE_AFTER,
  ROOT,
  WORD_COLUMNS,
  type Corpus,
  type Part,
  type Traits,
} from './corpus.ts';
import { stringAt } from './string-list.ts';
import type { Sentence, Word } from './sentence.ts';
import { ByteVocabulary, Vocabulary } from './vocabulary.ts';

const LABELLED = [...WORD_COLUMNS, 'spans'] as const;
/** In the order of a CoNLL-U row. `names` are those of sentences and documents. */
const VOCABULARIES = ['names', 'form', 'lemma', 'upos', 'xpos', 'feats', 'spans', 'deprel', 'deps'] as const;
const WIDE = [...LABELLED, 'head', 'token', 'line', 'tokenForm', 'tokenFirstWord'] as const;
type Columns = Record<(typeof WIDE)[number], Int32Array> & { tokenFlags: Uint8Array };

const allocate = (capacity: number): Columns => ({
  ...recordOf(WIDE, () => new Int32Array(capacity)),
  tokenFlags: new Uint8Array(capacity),
});

/**
 * Grows the columns of a corpus. Readers call `add`. The fast CoNLL-U reader instead writes into
 * the columns beyond the current counts, and keeps what it wrote by calling `closeSentence`.
 */
export class CorpusBuilder {
  readonly vocabularies: Record<(typeof VOCABULARIES)[number], Vocabulary | ByteVocabulary>;
  wordCount = 0;
  tokenCount = 0;

  private columns: Columns;
  private capacity: number;
  private readonly firstTokens: number[] = [0];
  private readonly firstWords: number[] = [0];
  private readonly names: number[] = [];
  private readonly documents: { sentence: number; name: number }[] = [];
  private readonly noName: number;

  /** Given a log, it refuses a corpus that is past the limits. Given a kernel, it keeps its values there. */
  constructor(
    expectedWords = 0,
    private readonly log?: ProblemLog,
    readonly kernel: Kernel | null = null,
  ) {
    this.vocabularies = recordOf(VOCABULARIES, (_, field) =>
      kernel ? new ByteVocabulary(kernel, field) : new Vocabulary(),
    );
    this.noName = this.vocabularies.names.intern('');
    this.capacity = Math.ceil(expectedWords) + 64;
    this.columns = allocate(this.capacity);
  }

  /** The columns, made larger if they cannot hold this many words or tokens. */
  withRoomFor(count: number): Columns {
    if (count < this.capacity) return this.columns;
    const larger = allocate((this.capacity = 2 * count));
    for (const name of [...WIDE, 'tokenFlags'] as const) larger[name].set(this.columns[name]);
    return (this.columns = larger);
  }

  add(sentence: Sentence): void {
    let word = this.wordCount;
    let token = this.tokenCount;
    for (const { form, words, multiword, noSpaceAfter } of sentence.tokens) {
      const columns = this.withRoomFor(Math.max(token + 1, word + words.length));
      const formId = (columns.tokenForm[token] = this.vocabularies.form.intern(form));
      columns.tokenFirstWord[token] = word;
      columns.tokenFlags[token] = (multiword ? MULTIWORD : 0) | (noSpaceAfter ? NO_SPACE_AFTER : 0);
      for (const each of words) {
        columns.form[word] = each.form === form ? formId : this.vocabularies.form.intern(each.form);
        this.setWord(word++, token, each);
      }
      token++;
    }
    const nameOf = (name?: string): number =>
      name === undefined ? -1 : this.vocabularies.names.intern(name);
    this.closeSentence(word, token, nameOf(sentence.id), nameOf(sentence.newDocument));
  }

  /** Takes the words and tokens up to these counts as a sentence. Its name, and that of a document that it opens, may be -1. */
  closeSentence(wordCount: number, tokenCount: number, name: number, document: number): void {
    if (document >= 0) this.documents.push({ sentence: this.names.length, name: document });
    this.names.push(name < 0 ? this.noName : name);
    this.resolveHeads(wordCount);
    this.firstWords.push((this.wordCount = wordCount));
    this.firstTokens.push((this.tokenCount = tokenCount));
    if (wordCount > MAX_COSTLY) this.holdLimits();
  }

  startPart(name: string): Part {
    return {
      name,
      sentence: this.firstWords.length - 1,
      linesBefore: this.columns.line[this.wordCount - 1] ?? 0,
    };
  }

  /** Makes the part's line numbers go on from those of the part before. */
  endPart({ sentence, linesBefore }: Part): void {
    if (linesBefore === 0) return;
    for (let word = this.firstWords[sentence]; word < this.wordCount; word++)
      this.columns.line[word] += linesBefore;
  }

  /** No sentence may be added after this. */
  finish(traits: Traits): Corpus {
    const { columns, wordCount, tokenCount } = this;
    const named = recordOf(LABELLED, (name) => ({
      ids: columns[name].subarray(0, wordCount),
      values: this.vocabularies[name].toList(),
    }));
    const names = this.vocabularies.names.toList();
    columns.tokenFirstWord[tokenCount] = wordCount;
    return {
      words: {
        count: wordCount,
        ...named,
        head: columns.head.subarray(0, wordCount),
        token: columns.token.subarray(0, wordCount),
        line: columns.line.subarray(0, wordCount),
      },
      tokens: {
        count: tokenCount,
        form: { ids: columns.tokenForm.subarray(0, tokenCount), values: named.form.values },
        firstWord: columns.tokenFirstWord.subarray(0, tokenCount + 1),
        flags: columns.tokenFlags.subarray(0, tokenCount),
      },
      sentences: {
        count: this.firstWords.length - 1,
        firstToken: new Int32Array(this.firstTokens),
        firstWord: new Int32Array(this.firstWords),
        names: { ids: new Int32Array(this.names), values: names },
      },
      documents: this.documents.map(({ sentence, name }) => ({ sentence, id: stringAt(names, name).trim() })),
      parts: [],
      traits,
    };
  }

  /** Turns the open sentence's heads from positions in it into indexes. */
  private resolveHeads(wordCount: number): void {
    const { head } = this.columns;
    const first = this.wordCount;
    for (let w = first; w < wordCount; w++) {
      const position = head[w];
      if (position === 0) head[w] = ROOT;
      else if (position > wordCount - first) head[w] = HEAD_OUTSIDE;
      else if (position > 0) head[w] = first + position - 1;
    }
  }

  private holdLimits(): void {
    const { log, wordCount } = this;
    const distinct = Math.max(...WORD_COLUMNS.map((name) => this.vocabularies[name].size - 1));
    const limit = corpusLimit(wordCount, this.firstWords.length - 1, distinct);
    if (limit && log) throw log.refusal(limit, this.columns.line[wordCount - 1] || 1);
  }

  private setWord(index: number, token: number, word: Word): void {
    const { columns, vocabularies } = this;
    // Written out, since a loop over the names takes twice as long.
    columns.lemma[index] = vocabularies.lemma.intern(word.lemma);
    columns.upos[index] = vocabularies.upos.intern(word.upos);
    columns.xpos[index] = vocabularies.xpos.intern(word.xpos);
    columns.feats[index] = vocabularies.feats.intern(word.feats);
    columns.deprel[index] = vocabularies.deprel.intern(word.deprel);
    columns.deps[index] = vocabularies.deps.intern(word.deps);
    if (word.spans) columns.spans[index] = vocabularies.spans.intern(word.spans);
    const { head } = word;
    if (head === undefined) columns.head[index] = NO_HEAD;
    else columns.head[index] = head < 0 || head > 2 ** 30 ? HEAD_OUTSIDE : head;
    columns.token[index] = token;
    columns.line[index] = word.line;
  }
}
