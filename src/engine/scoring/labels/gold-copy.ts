import { isAboutUnused } from '../../input/formats/layout/grid.ts';
import { hasLayout } from '../../input/layout.ts';
import type { ReadCorpus } from '../../input/read.ts';
import { fault, warning, type Role } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import type { ItemMetric } from '../metrics/item-metrics.ts';
import { sum } from '../metrics/scores.ts';
import type { SentenceCounts } from '../metrics/sentence-counts.ts';
import { metricStatuses } from '../metrics/status.ts';
import { UNFAIR } from './unfair.ts';

/** A real system may well get every label of a shorter text right. */
const TELLING_WORDS = 100;
const LABELS = ['UPOS', 'XPOS', 'UFeats', 'Lemmas', 'UAS'] as const;

/**
 * A file that holds gold's labels beside a prediction which could not be read would score 100. Its sign is that every
 * label is right while a column or key was left unused. If that is named as a prediction, the file is refused.
 */
export function checkGoldCopy(
  pair: Pair,
  counts: Record<ItemMetric, SentenceCounts>,
  read: Record<Role, ReadCorpus>,
  log: ProblemLog,
): void {
  const { notices, options = {} } = read.system;
  const unused = notices.find(isAboutUnused);
  const isSetByUser = hasLayout(options) && !notices.some(({ kind }) => kind === 'by-other-file');
  const { count } = pair.gold.words;
  if (!unused || isSetByUser || count < TELLING_WORDS) return;
  if (read.gold.notices.some(({ message }) => message === unused.message)) return;
  const statuses = metricStatuses(pair);
  const scored = LABELS.filter((metric) => statuses[metric] === 'scored');
  if (scored.length === 0 || scored.some((metric) => sum(counts[metric].correct) < count)) return;
  const message = `Every label that was read equals gold’s, so these may be a copy of gold and not the prediction. ${unused.message}`;
  const remedy =
    'Set the layout so that it reads the predicted column (--system-columns in the command). That column must have one label for each word.';
  if (unused.kind === 'unused-prediction')
    throw log.refusal(fault('ambiguous', 'gold-copy', message, remedy), unused.line);
  log.add(warning(UNFAIR, 'gold-copy', message, remedy), unused.line);
}
