import { runBaseline, previewBaseline, type PreviewSentence } from '../../engine/baselines/baseline.ts';
import { outputComment, outputName, type Tokenizer } from '../../engine/baselines/config.ts';
import { trainTagger, type Tagger } from '../../engine/baselines/tagger.ts';
import { NO_SPACE_AFTER, type Corpus } from '../../engine/corpus/corpus.ts';
import type { Sentence } from '../../engine/corpus/sentence.ts';
import { writeConllu } from '../../engine/corpus/writers/conllu.ts';
import type { OnFraction, OnProgress } from '../../engine/primitives/progress.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import { blobOf, bytesOf } from '../blobs.ts';
import type { FileWithBlob, ImportedFile } from '../files.ts';
import { sentenceReader } from '../import/file-tools.ts';
import { importBytes } from '../import/import-files.ts';
import { explainRefusal } from '../import/intake.ts';
import { corpusOf } from './corpora.ts';

export interface BaselineJob {
  gold: FileWithBlob;
  tokenizer: Tokenizer | null;
  training: (FileWithBlob & { isGold: boolean }) | null;
  previewOnly: boolean;
}

export interface BaselineOutput {
  preview: PreviewSentence[];
  /** The gold does not say where its spaces are. */
  lacksSpacing: boolean;
  /** Null if only the preview was asked for. */
  file: ImportedFile | null;
}

const SENTENCES_PER_REPORT = 500;

/** Each lasts as long as its corpus stays cached, so that a preview does not train again. */
const taggers = new WeakMap<Corpus, Tagger | null>();

async function readable(file: FileWithBlob, onProgress: OnProgress): Promise<Corpus> {
  const read = await corpusOf(file, 'gold', onProgress);
  if (!read.ok) throw new Error(explainRefusal(file.ref.name, new Refusal(read.notices)));
  return read.value.corpus;
}

async function taggerFrom(file: FileWithBlob, onProgress: OnProgress): Promise<Tagger> {
  const corpus = await readable(file, onProgress);
  onProgress({ stage: `Training on ${file.ref.name}`, fraction: null });
  const tagger = taggers.get(corpus) ?? trainTagger(corpus);
  taggers.set(corpus, tagger);
  if (!tagger) throw new Error(`${file.ref.name} has no UPOS or XPOS tags to learn. Choose a tagged file.`);
  return tagger;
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

export async function baseline(job: BaselineJob, onProgress: OnProgress): Promise<BaselineOutput> {
  const { gold, tokenizer, training } = job;
  const corpus = await readable(gold, onProgress);
  const tagger = training && (await taggerFrom(training, onProgress));
  const stage = job.previewOnly ? 'Making the preview' : 'Running the baseline';
  onProgress({ stage, fraction: null });

  // A corpus keeps no paragraphs, and the raw text has to be the one that the user can download.
  const sentences = await sentenceReader(gold);
  const preview = previewBaseline(sentences(), tokenizer, tagger);
  const lacksSpacing = !corpus.tokens.flags.some((flags) => flags & NO_SPACE_AFTER);
  if (job.previewOnly) return { preview, lacksSpacing, file: null };

  const recipe = { tokenizer, training: training && { name: training.ref.name, isGold: training.isGold } };
  const output = reporting(runBaseline(sentences(), tokenizer, tagger), corpus.sentences.count, (fraction) =>
    onProgress({ stage, fraction }),
  );
  const bytes = await bytesOf(blobOf([outputComment(recipe), ...writeConllu(output)]));
  return { preview, lacksSpacing, file: await importBytes({ name: outputName(recipe), bytes }) };
}
