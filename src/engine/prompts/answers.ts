import type { Corpus } from '../corpus/corpus.ts';
import { sentencesOf } from '../corpus/edits.ts';
import { layersOf } from '../corpus/layers.ts';
import { type Sentence, type Word, wordsOf } from '../corpus/sentence.ts';
import { writeConllu } from '../corpus/writers/conllu.ts';
import { bootstrap, DEFAULT_SAMPLING, interval, type Interval, seedFor } from '../experiment/bootstrap.ts';
import { inUnits } from '../experiment/units.ts';
import { readSources } from '../input/detection/read-pair.ts';
import type { ReadOptions } from '../input/read-options.ts';
import { type ReadCorpus, readCorpus, type Source } from '../input/read.ts';
import { counted } from '../primitives/numbers.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { attempt } from '../problems/refusal.ts';
import { coveredSentences } from '../scoring/align/coverage.ts';
import { evaluatePair, givenDocument } from '../scoring/evaluation.ts';
import { metricNamed } from '../scoring/metrics/metric.ts';
import { type PairResult, resultOf } from '../scoring/report/result.ts';
import { batchOf, PROMPT_TASKS, type PromptPlan, type PromptTaskId } from './prompts.ts';

export interface ScoredAnswers {
  /** By the place of the prompt: what is wrong with its answer. */
  problems: Record<string, string>;
  /** Null until an answer holds a sentence. `output` is all answers as one CoNLL-U file. */
  score:
    | (Pick<PairResult, 'coverage' | 'unofficial'> & { value: number; interval: Interval; output: string })
    | null;
}

const sourceOf = (text: string, options?: ReadOptions): Source => ({
  ...options,
  name: '',
  bytes: encodeUtf8(text),
});
const conlluOf = (sentences: Sentence[]): string => [...writeConllu(sentences)].join('');
const formsOf = (sentence: Sentence): string =>
  wordsOf(sentence)
    .map(({ form }) => form)
    .join('\t');

/** Only the task's layers. A sentence with the words that were asked for gets gold's ranges and spacing back. */
function asAsked(sentence: Sentence, task: PromptTaskId, batch: Sentence[]): Sentence {
  const asked = task === 'tokens' ? undefined : batch.find((each) => formsOf(each) === formsOf(sentence));
  const answered = wordsOf(sentence).values();
  const next = (): Word => {
    const word = answered.next().value as Word;
    const layers = PROMPT_TASKS[task].layers.map((layer) => [layer, word[layer]]);
    return { form: word.form, line: word.line, ...Object.fromEntries(layers) };
  };
  return { tokens: (asked ?? sentence).tokens.map((token) => ({ ...token, words: token.words.map(next) })) };
}

/** An answer is read as any output is, beside its own part of gold. */
function readAnswer(
  text: string,
  task: PromptTaskId,
  batch: Sentence[],
): { sentences: Sentence[]; problem?: string } {
  const sources = { gold: sourceOf(conlluOf(batch)), system: sourceOf(text) };
  const gold = attempt(() => readCorpus(sources.gold, 'gold'));
  const read = attempt(() => evaluatePair(...readSources(sources, gold), {}));
  if (!read.ok) {
    const { code, line, message } =
      read.notices.find(({ severity }) => severity === 'error') ?? read.notices[0];
    const problem =
      code === 'different-text'
        ? 'It does not have the sentences of this prompt.'
        : `It cannot be read, at line ${line}. ${message}`;
    return { sentences: [], problem };
  }
  const { system } = read.value;
  if (!hasTask(system, task))
    return { sentences: [], problem: 'It does not have the annotation that was asked for.' };
  const whole = coveredSentences(read.value).length;
  return {
    sentences: Array.from(sentencesOf(system), (sentence) => asAsked(sentence, task, batch)),
    ...(whole < batch.length && {
      problem: `It is cut short, or leaves words out: it has ${whole} of ${counted(batch.length, 'sentence')} whole.`,
    }),
  };
}

const hasTask = (system: Corpus, task: PromptTaskId): boolean =>
  PROMPT_TASKS[task].layers.every((layer) => layersOf(system)[layer]);

/** The score so far, on the sentences that the answers have whole. `answers` are by the place of their prompt. */
export function scoreAnswers(
  gold: ReadCorpus,
  goldChecksum: string,
  { task, size }: PromptPlan,
  answers: Record<string, string>,
): ScoredAnswers {
  const problems: ScoredAnswers['problems'] = {};
  // Keys that are whole numbers come in ascending order.
  const sentences = Object.entries(answers).flatMap(([batch, text]) => {
    if (text.trim() === '') return [];
    const read = readAnswer(text, task, batchOf(gold.corpus, size, Number(batch)));
    if (read.problem) problems[batch] = read.problem;
    return read.sentences;
  });
  if (sentences[0]) sentences[0].newDocument = givenDocument(task === 'tokens' ? 'sentences' : 'words');
  const output = conlluOf(sentences);
  const scored = attempt(() =>
    evaluatePair(gold, readCorpus(sourceOf(output, { format: 'conllu' }), 'system'), { coveredOnly: true }),
  );
  if (!scored.ok) return { problems, score: null };
  const metric = metricNamed(PROMPT_TASKS[task].metric);
  const { scores, coverage, unofficial } = resultOf(scored.value, goldChecksum, [metric]);
  const [resampled] = bootstrap({
    ...DEFAULT_SAMPLING,
    seed: seedFor(goldChecksum, DEFAULT_SAMPLING),
    series: [{ metric: metric.name, table: metric.statistics(inUnits(scored.value)) }],
  });
  return {
    problems,
    score: { value: scores[metric.name].value, interval: interval(resampled), coverage, unofficial, output },
  };
}
