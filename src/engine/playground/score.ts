import { CorpusBuilder } from '../corpus/builder.ts';
import { fullTraits } from '../corpus/corpus.ts';
import { OUTSIDE, type Sentence, type Word } from '../corpus/sentence.ts';
import type { ReadCorpus } from '../input/read.ts';
import { evaluatePair, type Evaluation } from '../scoring/evaluation.ts';
import { buildReport, type Report } from '../scoring/report/report.ts';
import { EXAMPLE_ROOT, placedWords, type Annotation, type Example } from './example.ts';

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
