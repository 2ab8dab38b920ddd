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
import { OUTSIDE, type Word } from '../corpus/sentence.ts';
import type { ReadCorpus } from '../input/read.ts';
import { groupBy } from '../primitives/group-by.ts';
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
  type PlacedWord,
} from './example.ts';

export interface Scored {
  evaluation: Evaluation;
  report: Report;
}

/** The playground has no enhanced graph of its own, so the basic tree stands in for it. */
function corpusOf(side: Annotation): ReadCorpus {
  const placed = placedWords(side);
  const builder = new CorpusBuilder();
  for (const own of groupBy(placed, ({ sentence }) => sentence)) {
    const headOf = (target: number): number =>
      target === EXAMPLE_ROOT ? 0 : own.indexOf(placed[target]) + 1 || OUTSIDE;
    const wordOf = (word: PlacedWord): Word => {
      const head = word.head === undefined ? undefined : headOf(word.head);
      const deps = head !== undefined && head >= 0 && word.deprel ? `${head}:${word.deprel}` : undefined;
      return { ...word, head, deps, line: placed.indexOf(word) + 1 };
    };
    const tokens = groupBy(own, ({ token }) => token).map((words) => ({
      form: side[words[0].token].form,
      words: words.map(wordOf),
      multiword: words.length > 1,
      noSpaceAfter: side[words[0].token + 1]?.glued,
    }));
    builder.add({ tokens });
  }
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
  if (Object.values(example).some((side) => textOfAnnotation(side).length > MAX_EXAMPLE_CHARACTERS))
    throw new Error(
      `The playground holds ${MAX_EXAMPLE_CHARACTERS} characters, and this sentence is longer.`,
    );
  return example;
}
