import { together } from '../../engine/analysis/across-systems.ts';
import { statisticsOf, type Statistics } from '../../engine/analysis/statistics.ts';
import { tokenForms } from '../../engine/corpus/text.ts';
import { fileKey, nameForReading, reportKey } from '../../engine/experiment/setup.ts';
import type { ReadOptions } from '../../engine/input/read-options.ts';
import { conllu } from '../../engine/input/formats/conllu.ts';
import { type ReadCorpus, readCorpus } from '../../engine/input/read.ts';
import { lettersOf } from '../../engine/input/text-prefix.ts';
import type { OnFraction, OnProgress } from '../../engine/primitives/progress.ts';
import { PAIRED_BYTES } from '../../engine/problems/limits.ts';
import type { Notice, Role } from '../../engine/problems/notice.ts';
import { type Outcome, attempt, both, Refusal } from '../../engine/problems/refusal.ts';
import { type Evaluation, prepareGold } from '../../engine/scoring/evaluation.ts';
import type { ScoringOptions } from '../../engine/scoring/options.ts';
import { evaluateOutput, evaluateTokenizer } from '../../engine/scoring/subwords/evaluate.ts';
import {
  type FileWithBlob,
  type ImportResult,
  type PickedFile,
  refOfImported,
  type ScoringJob,
} from '../files.ts';
import { importFiles } from '../import/import-files.ts';
import { explainRefusal } from '../import/intake.ts';
import { readInput, type CorpusInput, readTogether, transferablesOf } from '../import/read-input.ts';
import { LruCache } from './lru-cache.ts';
import { tokenizerOf } from './tokenizers.ts';

type Read = Outcome<ReadCorpus>;

/** A file is read once, for either role. */
const corpora = new LruCache<Read>((read) => (read.ok ? read.value.corpus.words.count : 0));

export function inputOfStored({ ref, blob }: FileWithBlob): CorpusInput {
  return { ...ref, name: nameForReading(ref), content: blob };
}

/** Its notices name the gold file, whatever role it turns out to have. */
function readStored(file: FileWithBlob, onFraction?: OnFraction): Promise<Read> {
  return readInput(inputOfStored(file), 'gold', { onFraction });
}

function inRole(read: Read, file: Role): Read {
  const named = (notices: Notice[]): Notice[] => notices.map((notice) => ({ ...notice, file }));
  return read.ok
    ? { ok: true, value: { ...read.value, notices: named(read.value.notices) } }
    : { ok: false, notices: named(read.notices) };
}

export async function corpusOf(file: FileWithBlob, role: Role, onProgress?: OnProgress): Promise<Read> {
  const read = await corpora.get(fileKey(file.ref), () => {
    const stage = `Reading ${file.ref.name}`;
    onProgress?.({ stage, fraction: 0 });
    return readStored(file, (fraction) => onProgress?.({ stage, fraction }));
  });
  return inRole(read, role);
}

/** Throws why it cannot be read. */
export async function readableCorpus(file: FileWithBlob, onProgress?: OnProgress): Promise<ReadCorpus> {
  const read = await corpusOf(file, 'gold', onProgress);
  if (!read.ok) throw new Error(explainRefusal(file.ref.name, new Refusal(read.notices)));
  return read.value;
}

/** A corpus on its way to the thread that will score it. */
interface ReadAhead {
  reads: [key: string, read: Read][];
  buffers: ArrayBuffer[];
}

/** Imports one file. If it is CoNLL-U, this thread reads it while the browser hashes it. */
export async function importAndRead(
  picked: PickedFile,
  onProgress: OnProgress,
): Promise<ImportResult & ReadAhead> {
  let read: Read | undefined;
  const result = await importFiles([picked], onProgress, (file, format) => {
    if (format !== conllu || file.name !== picked.name) return;
    onProgress({ stage: `Reading ${file.name}`, fraction: null });
    read = attempt(() => readCorpus(file, 'gold'));
  });
  if (!read || result.files.length !== 1) return { ...result, reads: [], buffers: [] };
  return {
    ...result,
    reads: [[fileKey(refOfImported(result.files[0])), read]],
    buffers: transferablesOf(read),
  };
}

export async function keepRead({ reads }: ReadAhead): Promise<void> {
  for (const [key, read] of reads) await corpora.get(key, async () => read);
}

/** Each is read in the light of the other. One of many outputs is not kept. */
async function corporaOf(
  job: ScoringJob,
  isKept: boolean,
  onProgress?: OnProgress,
): Promise<[gold: Read, system: Read]> {
  const read = async (role: Role, options?: ReadOptions): Promise<Read> => {
    const file = { ...job[role], ref: { ...job[role].ref, ...options } };
    return isKept || role === 'gold'
      ? corpusOf(file, role, onProgress)
      : inRole(await readStored(file), role);
  };
  return readTogether([await read('gold'), await read('system')], (role) => inputOfStored(job[role]), read);
}

/** Does gold's share of the scoring while the user looks for a system's file. */
export async function preloadGold(gold: FileWithBlob): Promise<void> {
  const read = gold.blob.size < PAIRED_BYTES && (await corpusOf(gold, 'gold'));
  if (read && read.ok) prepareGold(read.value.corpus);
}

/** Null for a file that cannot be read. */
export async function statistics(file: FileWithBlob): Promise<Statistics | null> {
  const read = await corpusOf(file, 'gold');
  return read.ok ? statisticsOf(read.value.corpus) : null;
}

/** For each opening, whether the file's text holds it anywhere. */
export async function textHolds(file: FileWithBlob, openings: string[]): Promise<boolean[]> {
  const read = await corpusOf(file, 'gold');
  const text = read.ok
    ? lettersOf(tokenForms(read.value.corpus, 0, read.value.corpus.tokens.count).join(''))
    : '';
  return openings.map((opening) => opening !== '' && text.includes(opening));
}

const evaluations = new LruCache<Outcome<Evaluation>>((scored) =>
  scored.ok ? scored.value.system.words.count : 0,
);

/** Scores two files that were read. If either was refused, the refusal lists the problems of both. */
export function evaluateRead(
  gold: Outcome<ReadCorpus>,
  system: Outcome<ReadCorpus>,
  options: ScoringOptions,
): Outcome<Evaluation> {
  return attempt(() => evaluateOutput(...both(gold, system), options));
}

/** Of one of many outputs, which is not kept, only gold and a tokenizer stay in memory. */
export async function evaluateJob(
  job: ScoringJob,
  isKept: boolean,
  onProgress?: OnProgress,
): Promise<Outcome<Evaluation>> {
  const { gold, system, options } = job;
  const read = system.ref.isTokenizer ? undefined : await corporaOf(job, isKept, onProgress);
  onProgress?.({ stage: `Scoring ${system.ref.name}`, fraction: null });
  if (read) return evaluateRead(...read, await optionsOf(job));
  const [corpus, tokenizer] = [await corpusOf(gold, 'gold'), await tokenizerOf(system)];
  return attempt(() => evaluateTokenizer(...both(corpus, tokenizer), options));
}

/** By report key: the gold sentences that an output has whole. */
const coverages = new Map<string, number[] | undefined>();

/** With the sentences that the job's peers cover. One that is refused narrows nothing. */
async function optionsOf({ gold, options, peers = [] }: ScoringJob): Promise<ScoringOptions> {
  const coveredByOthers: number[][] = [];
  for (const system of peers) {
    const job = { gold, system, options: { coveredOnly: true } };
    const key = reportKey(gold.ref, system.ref, job.options);
    if (!coverages.has(key)) {
      const outcome = await evaluateJob(job, false);
      coverages.set(key, outcome.ok ? outcome.value.covered?.kept : undefined);
    }
    const kept = coverages.get(key);
    if (kept) coveredByOthers.push(kept);
  }
  return { ...options, coveredByOthers };
}

export function evaluationOf(job: ScoringJob, onProgress?: OnProgress): Promise<Outcome<Evaluation>> {
  const peers = job.peers?.map(({ ref }) => ref);
  const key = reportKey(job.gold.ref, job.system.ref, job.options, peers);
  return evaluations.get(key, () => evaluateJob(job, true, onProgress));
}

/** For questions about a result that the page already shows. */
export async function scoredEvaluation(job: ScoringJob): Promise<Evaluation> {
  evaluations.makeRoomFor(1 + (job.others?.length ?? 0));
  const outcome = await evaluationOf(job);
  if (!outcome.ok) throw new Refusal(outcome.notices);
  const training = job.training && (await corpusOf(job.training, 'gold'));
  if (training?.ok === false)
    throw new Error(
      `The training file cannot be read. Line ${training.notices[0].line}: ${training.notices[0].message}`,
    );
  const systems: Evaluation[] = [{ ...outcome.value, runOf: job.runOf, training: training?.value.corpus }];
  for (const other of job.others ?? [])
    systems.push({ ...(await scoredEvaluation(other)), training: undefined });
  return together(
    systems,
    [job, ...(job.others ?? [])].map(({ system }) => system.ref.name),
  );
}
