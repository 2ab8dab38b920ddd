import { withSentences, sentencesOf } from '../../corpus/edits.ts';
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

/** Null if the files share no sentence. */
export function sharedTextOf(files: readonly ReadCorpus[]): SharedText | null {
  const shared = sharedSentences(files.map(({ corpus }) => corpus));
  if (shared.length === 0) return null;
  const [first, ...rest] = files.map(({ corpus, ...read }, file) => {
    const wanted = shared.map((places) => places[file]);
    return { ...read, notices: [], corpus: withSentences(corpus, sentencesOf(corpus, wanted)) };
  });
  const [evaluation, ...others] = rest.map((file) => evaluatePair(first, file, {}));
  return {
    evaluation: { ...evaluation, others },
    unshared: files.map(({ corpus }) => corpus.sentences.count - shared.length),
  };
}
