import type { ProblemLog } from '../problems/problem-log.ts';
import { isBlank, withoutBlanks } from './blank-tokens.ts';
import { CorpusBuilder } from './builder.ts';
import {
  valueAt,
  valuesOf,
  type Column,
  type Corpus,
  type WordColumn,
  HEAD_OUTSIDE,
  isMultiword,
  NO_HEAD,
  NO_SPACE_AFTER,
  ROOT,
  sentenceId,
  WORD_COLUMNS,
} from './corpus.ts';
import { type Sentence, OUTSIDE, type Token, type Word } from './sentence.ts';
import { layersOf } from './layers.ts';
import { areSpanTags } from './span-tags.ts';
import { listOf } from './string-list.ts';

/** Edits give a new corpus that shares the untouched columns. The original may be in use for another system. */

export type Rewrite = (value: string) => string;

export function withColumn(corpus: Corpus, name: WordColumn, column: Column): Corpus {
  const tokens =
    name === 'form'
      ? { ...corpus.tokens, form: { ...corpus.tokens.form, values: column.values } }
      : corpus.tokens;
  return { ...corpus, words: { ...corpus.words, [name]: column }, tokens };
}

/** Rewrites each value of a column, wherever it is used. */
export function withValues(corpus: Corpus, name: WordColumn, rewrite: Rewrite): Corpus {
  const column = corpus.words[name];
  const values = listOf(valuesOf(column).map((value, id) => (id === 0 ? value : rewrite(value))));
  return withColumn(corpus, name, { ids: column.ids, values });
}

/** Appends values to a copy of a list. */
function appender(values: string[]): (value: string) => number {
  const added = new Map<string, number>();
  return (value) => {
    if (!added.has(value)) added.set(value, values.push(value) - 1);
    return added.get(value) ?? 0;
  };
}

/** The same file with other sentences. */
export function withSentences({ words, traits, parts }: Corpus, sentences: Iterable<Sentence>): Corpus {
  const builder = new CorpusBuilder(words.count);
  for (const sentence of sentences) builder.add(sentence);
  return { ...builder.finish(traits), parts };
}

/** Rewrites single tokens, with the forms and lemmas of their words. A token left blank is dropped, unless all are: then nothing changes. */
export function withTokens(corpus: Corpus, rewrites: ReadonlyMap<number, Rewrite>, log: ProblemLog): Corpus {
  if (rewrites.size === 0) return corpus;
  const { words, tokens } = corpus;
  const [forms, lemmas] = [[...valuesOf(words.form)], [...valuesOf(words.lemma)]];
  const [formIds, lemmaIds, tokenIds] = [words.form, words.lemma, tokens.form].map(({ ids }) => ids.slice());
  const [formId, lemmaId] = [appender(forms), appender(lemmas)];
  let anyBlank = false;
  for (const [token, rewrite] of rewrites) {
    const rewritten = rewrite(valueAt(tokens.form, token));
    anyBlank ||= isBlank(rewritten);
    tokenIds[token] = formId(rewritten);
    for (let w = tokens.firstWord[token]; w < tokens.firstWord[token + 1]; w++) {
      formIds[w] = formId(rewrite(valueAt(words.form, w)));
      lemmaIds[w] = lemmaId(rewrite(valueAt(words.lemma, w)));
    }
  }
  const form = { ids: formIds, values: listOf(forms) };
  const edited = {
    ...corpus,
    words: { ...words, form, lemma: { ids: lemmaIds, values: listOf(lemmas) } },
    tokens: { ...tokens, form: { ...form, ids: tokenIds } },
  };
  const kept = anyBlank ? withSentences(edited, withoutBlanks(sentencesOf(edited), log)) : edited;
  return kept.words.count > 0 ? kept : corpus;
}

const SPECIAL_HEADS: Record<number, number | undefined> = {
  [ROOT]: 0,
  [NO_HEAD]: undefined,
  [HEAD_OUTSIDE]: OUTSIDE,
};

/** The reverse of `CorpusBuilder.add`, for the wanted sentences or all. */
export function* sentencesOf(
  corpus: Corpus,
  wanted: Iterable<number> = corpus.sentences.firstWord.subarray(1).keys(),
): Generator<Sentence> {
  const { words, tokens, sentences, documents } = corpus;
  const documentIds = new Map(documents.map(({ sentence, id }) => [sentence, id]));
  for (const s of wanted) {
    const wordAt = (w: number): Word => {
      const head = words.head[w];
      const word: Word = {
        form: '',
        head: head < 0 ? SPECIAL_HEADS[head] : head - sentences.firstWord[s] + 1,
        line: words.line[w],
      };
      for (const name of WORD_COLUMNS) word[name] = valueAt(words[name], w);
      if (words.spans.ids[w] > 0) word.spans = valueAt(words.spans, w);
      return word;
    };
    const own: Token[] = [];
    for (let t = sentences.firstToken[s]; t < sentences.firstToken[s + 1]; t++) {
      own.push({
        form: valueAt(tokens.form, t),
        words: Array.from({ length: tokens.firstWord[t + 1] - tokens.firstWord[t] }, (_, i) =>
          wordAt(tokens.firstWord[t] + i),
        ),
        multiword: isMultiword(corpus, t),
        noSpaceAfter: (tokens.flags[t] & NO_SPACE_AFTER) !== 0,
      });
    }
    yield { tokens: own, id: sentenceId(corpus, s) || undefined, newDocument: documentIds.get(s) };
  }
}

/** A lone tag column that marks spans is no tag column. */
export function withLoneSpansPlaced(corpus: Corpus): Corpus {
  const { words, traits } = corpus;
  const length = traits.loneTags && !layersOf(corpus).spans ? Math.min(words.count, 1000) : 0;
  if (!areSpanTags(Array.from({ length }, (_, word) => valueAt(words.upos, word)))) return corpus;
  return { ...corpus, words: { ...words, spans: words.upos, upos: words.spans } };
}
