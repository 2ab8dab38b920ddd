import { valueAt, type Corpus, type WordColumn } from '../../src/engine/corpus/corpus.ts';
import { writtenText } from '../../src/engine/corpus/text.ts';
import { readCorpus, type ReadCorpus } from '../../src/engine/input/read.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';

/** Anything but a string is written as JSON first. */
export function read(content: unknown): ReadCorpus {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return readCorpus({ name: '', bytes: new TextEncoder().encode(text) }, 'system');
}

/** The first error as `kind:line`. */
export function refusal(content: unknown): string {
  const outcome = attempt(() => read(content));
  return outcome.ok ? 'read' : `${outcome.notices[0].kind}:${outcome.notices[0].line}`;
}

export function column({ words }: Corpus, name: WordColumn): string {
  return Array.from({ length: words.count }, (_, i) => valueAt(words[name], i)).join(' ');
}

export function texts(corpus: Corpus): string[] {
  const { count, firstToken } = corpus.sentences;
  return Array.from({ length: count }, (_, s) => writtenText(corpus, firstToken[s], firstToken[s + 1]));
}
