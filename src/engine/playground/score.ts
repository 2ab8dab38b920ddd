import { CorpusBuilder } from '../corpus/builder.ts';
import {
  fullTraits,
  MULTIWORD,
  NO_SPACE_AFTER,
  rangeHolding,
  ROOT,
  valueAt,
  type Corpus,
} from '../corpus/corpus.ts';
import { OUTSIDE, type Sentence, type Word } from '../corpus/sentence.ts';
import type { ReadCorpus } from '../input/read.ts';
import { evaluatePair, type Evaluation } from '../scoring/evaluation.ts';
import { buildReport, type Report } from '../scoring/report/report.ts';
import {
  EXAMPLE_ROOT,
  placedWords,
  type Annotation,
  type Example,
  MAX_EXAMPLE_CHARACTERS,
  textOfAnnotation,
  type ExampleWord,
} from './example.ts';

export interface Scored {
  evaluation: Evaluation;
  report: Report;
}

/** The playground has no enhanced graph of its own, so the basic tree stands in for it. */
function corpusOf(side: Annotation): ReadCorpus {
  const placed = placedWords(side);
  const sentences: Sentence[] = [];
  let firstWord = 0;
  let index = 0;
  side.forEach((token, t) => {
    if (t === 0 || token.opens) {
      sentences.push({ tokens: [] });
      firstWord = index;
    }
    const words = token.words.map((): Word => {
      const { head: target, sentence, form, ...layers } = placed[index++];
      const within = target !== undefined && placed[target]?.sentence === sentence;
      const head =
        target === undefined
          ? undefined
          : target === EXAMPLE_ROOT
            ? 0
            : within
              ? target - firstWord + 1
              : OUTSIDE;
      const deps = head !== undefined && head >= 0 && layers.deprel ? `${head}:${layers.deprel}` : undefined;
      return { ...layers, form, head, deps, line: index };
    });
    sentences[sentences.length - 1].tokens.push({
      form: token.form,
      words,
      multiword: words.length > 1,
      noSpaceAfter: side[t + 1]?.glued,
    });
  });
  const builder = new CorpusBuilder();
  for (const sentence of sentences) builder.add(sentence);
  return { corpus: builder.finish(fullTraits()), format: 'conllu', notices: [] };
}

/** Scores an example exactly as two files would be. Neither side may be empty. */
export function scoreExample({ gold, system }: Example): Scored {
  const evaluation = evaluatePair(corpusOf(gold), corpusOf(system), {});
  return { evaluation, report: buildReport(evaluation, '') };
}

function sideOf({ words, tokens, sentences }: Corpus, from: number, to: number): Annotation {
  const [first, end] = [tokens.firstWord[from], tokens.firstWord[to]];
  const wordAt = (w: number, inMultiword: boolean): ExampleWord => {
    const head = words.head[w];
    const word: ExampleWord = {
      head: head === ROOT ? EXAMPLE_ROOT : head >= first && head < end ? head - first : undefined,
    };
    for (const name of ['upos', 'xpos', 'lemma', 'feats', 'deprel', 'spans'] as const)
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
