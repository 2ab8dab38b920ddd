import type { OnProgress } from '../../engine/primitives/progress.ts';
import { type Notice, noticeText } from '../../engine/problems/notice.ts';
import { metricStatuses } from '../../engine/scoring/metrics/item-metrics.ts';
import { metricNamed } from '../../engine/scoring/metrics/metric.ts';
import { unofficialReason } from '../../engine/scoring/report/unofficial.ts';
import type { FileWithBlob, ScoringJob } from '../files.ts';
import { convert } from '../import/file-tools.ts';
import { corpusOf, evaluationOf } from '../scoring/corpora.ts';

/** What a benchmark checks of a file before it is scored. */

/** Throws if the file cannot serve as gold. */
export async function checkGold(gold: FileWithBlob, onProgress: OnProgress): Promise<void> {
  const read = await corpusOf(gold, 'gold', onProgress);
  if (read.ok) return;
  const [{ kind, line, message, remedy }] = read.notices;
  const advice = kind === 'not-utf8' ? 'Save it as UTF-8, or state its encoding in the setup.' : remedy;
  throw new Error(`${gold.ref.name}, line ${line}: ${message} ${advice}`);
}

/** Whether a file is the gold's raw text as a participant pack has it, whatever its line ends. */
export async function isRawText(file: Blob, gold: FileWithBlob): Promise<boolean> {
  const raw = (await convert(gold, 'text')).blob;
  const linesIn = async (blob: Blob): Promise<string> =>
    (await blob.text()).trim().replace(/\s*\n\s*/g, '\n');
  return file.size < 2 * raw.size && (await linesIn(file)) === (await linesIn(raw));
}

/** What can be said of an output without gold. Nothing in it means that the organiser can score it as it is. */
export interface OutputCheck {
  refused?: string;
  /** Each would make its scores unofficial. */
  faults: string[];
  notPredicted: string[];
}

/** `job.gold` is the test set's raw text. */
export async function checkOutput(job: ScoringJob, tasks: string[]): Promise<OutputCheck> {
  const outcome = await evaluationOf(job);
  const describe = (notice: Notice): string => noticeText(job[notice.file].ref.name, notice);
  if (!outcome.ok) return { refused: describe(outcome.notices[0]), faults: [], notPredicted: [] };
  const { system, notices } = outcome.value;
  const statuses = metricStatuses({ gold: system, system });
  return {
    faults: notices.filter((notice) => unofficialReason([notice])).map(describe),
    notPredicted: tasks.filter((task) => statuses[metricNamed(task).basis] !== 'scored'),
  };
}
