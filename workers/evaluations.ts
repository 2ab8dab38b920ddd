import { evaluatePair, type Evaluation } from '../src/engine/evaluation.ts';
import type { ReadCorpus } from '../src/engine/formats/read.ts';
import { ROLES, type Role } from '../src/engine/problems/notice.ts';
import { attempt, both, Refusal, type Outcome } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { reportKey, slotKey } from '../src/engine/setup.ts';
import type { Job, Loaded } from './protocol.ts';
import { readAside } from './read-aside.ts';
import { readLoaded } from './read-loaded.ts';
import { RecentCache } from './recent-cache.ts';

/** About 100 bytes each, so that the two caches stay well under a gigabyte. */
const CACHED_WORDS = 3_500_000;
/** What an entry counts for beyond its words, so that tiny ones do not pile up. */
const OVERHEAD = 10_000;

const corpora = new RecentCache<Outcome<ReadCorpus>>(
  CACHED_WORDS,
  (read) => OVERHEAD + (read.ok ? read.value.corpus.words.count : 0),
);
const evaluations = new RecentCache<Outcome<Evaluation>>(
  CACHED_WORDS,
  (scored) => OVERHEAD + (scored.ok ? scored.value.system.words.count : 0),
);

/** Below this, starting a second worker costs more than it saves. */
const ASIDE_BYTES = 8e6;

const keyOf = ({ slot }: Loaded, role: Role): string => `${role} ${slotKey(slot)}`;

export function corpusOf(file: Loaded, role: Role, onProgress: OnProgress): Promise<Outcome<ReadCorpus>> {
  return corpora.get(keyOf(file, role), () => {
    const stage = `Reading ${file.slot.name}`;
    onProgress({ stage, fraction: 0 });
    return readLoaded(file, role, (fraction) => onProgress({ stage, fraction }));
  });
}

export function evaluationOf(job: Job, onProgress: OnProgress = () => {}): Promise<Outcome<Evaluation>> {
  return evaluations.get(reportKey(job.gold.slot, job.system.slot, job.options), async () => {
    const sideBySide = ROLES.every(
      (role) => job[role].blob.size > ASIDE_BYTES && !corpora.has(keyOf(job[role], role)),
    );
    const aside = sideBySide
      ? corpora.get(keyOf(job.system, 'system'), () => readAside(job.system, 'system'))
      : null;
    const gold = await corpusOf(job.gold, 'gold', onProgress);
    const system = await (aside ?? corpusOf(job.system, 'system', onProgress));
    onProgress({ stage: `Scoring ${job.system.slot.name}`, fraction: null });
    return attempt(() => evaluatePair(...both(gold, system), job.options));
  });
}

/** For questions about a result that the page already shows. */
export async function scoredEvaluation(job: Job): Promise<Evaluation> {
  const outcome = await evaluationOf(job);
  if (!outcome.ok) throw new Refusal(outcome.notices);
  const training = job.training && (await corpusOf(job.training, 'gold', () => {}));
  if (training?.ok === false)
    throw new Error(
      `The training file cannot be read. Line ${training.notices[0].line}: ${training.notices[0].message}`,
    );
  return training ? { ...outcome.value, training: training.value.corpus } : outcome.value;
}
