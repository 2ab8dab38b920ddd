import { MULTIWORD, NO_SPACE_AFTER, rangeHolding, ROOT, valueAt, type Corpus } from '../corpus/corpus.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import {
  EXAMPLE_ROOT,
  MAX_EXAMPLE_CHARACTERS,
  textOfAnnotation,
  type Annotation,
  type Example,
  type ExampleWord,
} from './example.ts';

function sideOf({ words, tokens, sentences }: Corpus, from: number, to: number): Annotation {
  const [first, end] = [tokens.firstWord[from], tokens.firstWord[to]];
  const wordAt = (w: number, inMultiword: boolean): ExampleWord => {
    const head = words.head[w];
    const word: ExampleWord = {
      head: head === ROOT ? EXAMPLE_ROOT : head >= first && head < end ? head - first : undefined,
    };
    for (const name of ['upos', 'xpos', 'lemma', 'feats', 'deprel'] as const)
      if (words[name].ids[w] !== 0) word[name] = valueAt(words[name], w);
    return inMultiword ? { ...word, form: valueAt(words.form, w) } : word;
  };
  return Array.from({ length: to - from }, (_, i) => {
    const t = from + i;
    return {
      form: valueAt(tokens.form, t),
      words: Array.from({ length: tokens.firstWord[t + 1] - tokens.firstWord[t] }, (_, w) =>
        wordAt(tokens.firstWord[t] + w, (tokens.flags[t] & MULTIWORD) !== 0),
      ),
      glued: i > 0 && (tokens.flags[t - 1] & NO_SPACE_AFTER) !== 0,
      opens: sentences.firstToken[rangeHolding(sentences.firstToken, t)] === t,
    };
  }).filter((token) => token.words.length > 0);
}

/** One gold sentence and the system's tokens in it. Throws if the playground could not hold it. */
export function exampleOf({ gold, system, alignment }: Evaluation, sentence: number): Example {
  const [from, to] = gold.sentences.firstToken.subarray(sentence);
  const [systemFrom, systemTo] = alignment.firstSystemToken.subarray(sentence);
  if (systemFrom === systemTo)
    throw new Error('The system has no token in this sentence, so there is nothing to play with.');
  const example = { gold: sideOf(gold, from, to), system: sideOf(system, systemFrom, systemTo) };
  if (
    Math.max(textOfAnnotation(example.gold).length, textOfAnnotation(example.system).length) >
    MAX_EXAMPLE_CHARACTERS
  ) {
    throw new Error(
      `The playground holds ${MAX_EXAMPLE_CHARACTERS} characters, and this sentence is longer.`,
    );
  }
  return example;
}
