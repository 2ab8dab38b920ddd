import { type ScoredPair, scoredPair, type ScoreRequest } from '../../engine/experiment/runner.ts';
import { toUtf8 } from '../../engine/input/decode.ts';
import { Checksum } from '../../engine/primitives/checksum.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { ROLES } from '../../engine/problems/notice.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import type { Outcome } from '../../engine/problems/refusal.ts';
import type { Bleu } from '../../engine/scoring/metrics/bleu.ts';
import { characterBleu, rawLines, sentenceLines } from '../../engine/scoring/metrics/character-bleu.ts';
import { buildReport, type Report } from '../../engine/scoring/report/report.ts';
import { isZipBlob } from '../blobs.ts';
import type { FileWithBlob, ScoringJob } from '../files.ts';
import { unpacked } from '../import/file-tools.ts';
import { evaluateJob, evaluationOf, scoredEvaluation } from './corpora.ts';

/** What a signature names. A set is kept as a zip of our own making, so there it is not the file's id. */
async function contentChecksum(file: FileWithBlob): Promise<string> {
  if (!(await isZipBlob(file.blob))) return file.ref.file;
  const checksum = new Checksum();
  for (const { bytes } of await unpacked(file)) checksum.add(bytes);
  return checksum.hex();
}

/** The runner's task. A pair whose progress is followed is about to be shown, and so stays in memory. Of any other, only gold does. */
export async function scorePair(
  job: ScoringJob,
  request: ScoreRequest,
  onProgress?: OnProgress,
): Promise<Outcome<ScoredPair>> {
  const outcome = onProgress ? await evaluationOf(job, onProgress) : await evaluateJob(job, false);
  return outcome.ok
    ? { ok: true, value: scoredPair(outcome.value, await contentChecksum(job.gold), request) }
    : outcome;
}

export async function score(job: ScoringJob, onProgress?: OnProgress): Promise<Outcome<Report>> {
  const outcome = await evaluationOf(job, onProgress);
  return outcome.ok
    ? { ok: true, value: buildReport(outcome.value, await contentChecksum(job.gold)) }
    : outcome;
}

async function linesOf(file: FileWithBlob): Promise<string[]> {
  const log = new ProblemLog('system');
  return [...(await unpacked(file))].flatMap(({ bytes }) => rawLines(toUtf8(bytes, file.ref.encoding, log)));
}

/** Over the lines as they stand where both files are tokenized text, otherwise over sentences. */
export async function bleuOverCharacters(job: ScoringJob): Promise<Bleu> {
  const evaluation = await scoredEvaluation(job);
  if (ROLES.every((role) => evaluation.formats[role] === 'text')) {
    const [gold, system] = [await linesOf(job.gold), await linesOf(job.system)];
    if (gold.length === system.length) return characterBleu(gold, system);
  }
  return characterBleu(sentenceLines(evaluation, 'gold'), sentenceLines(evaluation, 'system'));
}
