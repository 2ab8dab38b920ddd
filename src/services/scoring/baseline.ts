import { runBaseline, previewBaseline, type PreviewSentence } from '../../engine/baselines/baseline.ts';
import { outputComment, systemName, type Tokenizer, type Training } from '../../engine/baselines/config.ts';
import { withGoldHeldOut } from '../../engine/baselines/held-out.ts';
import { trainTagger, type Tagger } from '../../engine/baselines/tagger.ts';
import type { Corpus } from '../../engine/corpus/corpus.ts';
import type { Sentence } from '../../engine/corpus/sentence.ts';
import { writeConllu } from '../../engine/corpus/writers/conllu.ts';
import { recordsSpacing } from '../../engine/corpus/writers/raw-text.ts';
import { labBaselines, type LabBaselines } from '../../engine/lab/lab-baselines.ts';
import { memoizeWeak } from '../../engine/primitives/memoize.ts';
import type { OnFraction, OnProgress } from '../../engine/primitives/progress.ts';
import { blobOf, bytesOf } from '../blobs.ts';
import type { FileWithBlob, ImportedFile } from '../files.ts';
import { sentenceReader } from '../import/file-tools.ts';
import { importBytes } from '../import/import-files.ts';
import { readableCorpus } from './corpora.ts';

export interface BaselineJob {
  gold: FileWithBlob;
  tokenizer: Tokenizer | null;
  training: FileWithBlob | null;
  previewOnly: boolean;
}

export interface BaselineOutput {
  preview: PreviewSentence[];
  /** Null if only the preview was asked for. */
  file: ImportedFile | null;
}

const SENTENCES_PER_REPORT = 500;

/** Each lasts as long as its corpora stay cached, so that a preview does not train again. */
const trainedOn = memoizeWeak((training: Corpus) =>
  memoizeWeak((gold: Corpus) => {
    const { corpus, heldOut } = withGoldHeldOut(training, gold);
    return { tagger: trainTagger(corpus), heldOut };
  }),
);

async function train(
  file: FileWithBlob,
  gold: Corpus,
  onProgress: OnProgress,
): Promise<Training & { tagger: Tagger }> {
  const { name } = file.ref;
  const { corpus } = await readableCorpus(file, onProgress);
  onProgress({ stage: `Training on ${name}`, fraction: null });
  const { tagger, heldOut } = trainedOn(corpus)(gold);
  if (tagger) return { name, heldOut, tagger };
  throw new Error(
    heldOut === corpus.words.count
      ? `${name} has only the gold’s own sentences, which the tagger may not learn from. Choose another file.`
      : `${name} has no UPOS or XPOS tags to learn. Choose a tagged file.`,
  );
}

function* reporting(
  sentences: Iterable<Sentence>,
  total: number,
  onFraction: OnFraction,
): Generator<Sentence> {
  let done = 0;
  for (const sentence of sentences) {
    if (++done % SENTENCES_PER_REPORT === 0) onFraction(Math.min(1, done / total));
    yield sentence;
  }
}

/** The lab's two baselines, each with its output. */
export async function labOutputs(
  gold: FileWithBlob,
  training: FileWithBlob | null,
  onProgress: OnProgress,
): Promise<{ job: LabBaselines['job']; baselines: { name: string; about: string; file: ImportedFile }[] }> {
  const { job, baselines } = labBaselines(
    (await readableCorpus(gold, onProgress)).corpus,
    training && (await readableCorpus(training, onProgress)).corpus,
  );
  const written = baselines.map(async ({ name, about, sentences }) => {
    const bytes = await bytesOf(
      blobOf([`# baseline = Goldlens: ${name} ${about}\n`, ...writeConllu(sentences)]),
    );
    return { name, about, file: await importBytes({ name: `${name}.conllu`, bytes }) };
  });
  return { job, baselines: await Promise.all(written) };
}

export async function baseline(job: BaselineJob, onProgress: OnProgress): Promise<BaselineOutput> {
  const { gold, tokenizer } = job;
  const { corpus } = await readableCorpus(gold, onProgress);
  const training = job.training && (await train(job.training, corpus, onProgress));
  const tagger = training && training.tagger;
  const stage = job.previewOnly ? 'Making the preview' : 'Running the baseline';
  onProgress({ stage, fraction: null });

  // A corpus keeps no paragraphs, and the raw text has to be the one that the user can download.
  const sentences = await sentenceReader(gold);
  if (tokenizer && !recordsSpacing(sentences()))
    throw new Error(
      `${gold.ref.name} records no spacing, so its raw text would give a tokenizer the answers.`,
    );
  const preview = previewBaseline(sentences(), tokenizer, tagger);
  if (job.previewOnly) return { preview, file: null };

  const output = reporting(runBaseline(sentences(), tokenizer, tagger), corpus.sentences.count, (fraction) =>
    onProgress({ stage, fraction }),
  );
  const bytes = await bytesOf(blobOf([outputComment({ tokenizer, training }), ...writeConllu(output)]));
  const name = `${systemName(tokenizer, training ? [training.name] : [])}.conllu`;
  return { preview, file: await importBytes({ name, bytes }) };
}
