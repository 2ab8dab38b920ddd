import { CorpusBuilder } from '../../corpus/builder.ts';
import { sentencesOf } from '../../corpus/to-sentences.ts';
import type { ReadCorpus } from '../../input/read.ts';
import { sharedSentences } from '../../scoring/align/shared-sentences.ts';
import { evaluatePair, type Evaluation } from '../../scoring/evaluation.ts';

/** Several annotations, cut down to the sentences that all of them have. */
export interface SharedText {
  /** The first file as gold, the second as the system, and the rest as `others`. */
  evaluation: Evaluation;
  /** How many more sentences each file has. */
  unshared: number[];
}

function withSentences(read: ReadCorpus, wanted: number[]): ReadCorpus {
  const { corpus } = read;
  const builder = new CorpusBuilder(corpus.words.count);
  for (const sentence of sentencesOf(corpus, wanted)) builder.add(sentence);
  return { ...read, notices: [], corpus: { ...builder.finish(corpus.traits), parts: corpus.parts } };
}

/** Null if the files share no sentence. */
export function sharedTextOf(files: readonly ReadCorpus[]): SharedText | null {
  const shared = sharedSentences(files.map(({ corpus }) => corpus));
  if (shared.length === 0) return null;
  const [first, ...rest] = files.map((file, i) =>
    withSentences(
      file,
      shared.map((places) => places[i]),
    ),
  );
  const [evaluation, ...others] = rest.map((file) => evaluatePair(first, file, {}));
  return {
    evaluation: { ...evaluation, others },
    unshared: files.map(({ corpus }) => corpus.sentences.count - shared.length),
  };
}
