import {
  HEAD_OUTSIDE,
  isMultiword,
  NO_HEAD,
  NO_SPACE_AFTER,
  ROOT,
  sentenceId,
  valueAt,
  WORD_COLUMNS,
  type Corpus,
} from './corpus.ts';
import { OUTSIDE, type Sentence, type Token, type Word } from './sentence.ts';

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
