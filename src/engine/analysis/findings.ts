import { counted, integer, percent } from '../primitives/numbers.ts';
import { ratio, sum } from '../scoring/metrics/scores.ts';
import type { Report } from '../scoring/report/report.ts';
import { rankConfusions } from './matrix.ts';
import type { Selection } from './selection.ts';

export interface Finding {
  text: string;
  evidence: Selection;
  /** The share of gold's items that it explains, by which findings are ranked. */
  weight: number;
}

const share = (part: number, whole: number): string =>
  `${Math.round(100 * ratio(part, whole)) || 'under 1'}%`;

function tokenizationCost({ metrics, tokenization }: Report): Finding | null {
  const metric = (['UPOS', 'XPOS', 'LAS', 'Lemmas'] as const).find(
    (name) => metrics[name].status === 'scored',
  );
  if (!metric) return null;
  const { gold, correct, aligned, alignedAccuracy } = metrics[metric];
  const lost = gold - (aligned ?? 0);
  if (lost === 0 || lost < 0.1 * (gold - correct)) return null;
  return {
    text: `${tokenization.tokens.regions.changed > 0 ? 'Changed text and segmentation cause' : 'Segmentation causes'} ${share(lost, gold - correct)} of the ${metric} errors: ${counted(lost, 'gold word has', 'gold words have')} no partner. On the aligned words, accuracy is ${percent(alignedAccuracy ?? 0)}%.`,
    evidence: { kind: 'metric', metric: 'Words', items: 'missed' },
    weight: ratio(lost, gold),
  };
}

function tokenizerLeaning({ tokenization }: Report): Finding | null {
  const { split, merge, crossing } = tokenization.tokens.regions;
  if (split + merge === 0) return null;
  const splits = split >= merge;
  const [first, second] = splits
    ? [counted(split, 'split'), counted(merge, 'merge')]
    : [counted(merge, 'merge'), counted(split, 'split')];
  const leaning =
    split === merge
      ? 'splits tokens as often as it merges them'
      : splits
        ? 'splits tokens more often than it merges them'
        : 'merges tokens more often than it splits them';
  return {
    text: `The tokenizer ${leaning}: ${first} against ${second}${crossing > 0 ? `, and ${counted(crossing, 'crossing')}` : ''}.`,
    evidence: { kind: 'region', region: splits ? 'split' : 'merge' },
    weight: ratio(Math.max(split, merge), tokenization.tokens.gold),
  };
}

function largestConfusion(report: Report, layer: 'upos' | 'xpos' | 'deprel', errors: string): Finding | null {
  if (report.tags[layer].status !== 'scored') return null;
  const confusions = rankConfusions(report.tags[layer].confusion).filter(
    ({ gold, system }) => gold !== null && system !== null,
  );
  if (confusions.length === 0) return null;
  const { gold, system, count } = confusions[0];
  const total = sum(confusions.map((confusion) => confusion.count));
  return {
    text: `The largest share of ${errors} on aligned words is ${gold} taken for ${system}: ${integer(count)} of ${integer(total)} (${share(count, total)}).`,
    evidence: { kind: 'cell', layer, gold, system },
    weight: ratio(total, report.metrics.Words.gold),
  };
}

function sentenceBoundaries({ metrics }: Report): Finding | null {
  const { gold, system, correct, status } = metrics.Sentences;
  if (status !== 'scored' || correct > 0.9 * gold) return null;
  return {
    text: `${integer(gold - correct)} of ${counted(gold, 'gold sentence')} ${gold - correct === 1 ? 'was' : 'were'} not found with the right boundaries; the system made ${integer(system)}.`,
    evidence: { kind: 'metric', metric: 'Sentences', items: 'missed' },
    // One wrong boundary spoils a sentence's span but only a word or so of its annotation.
    weight: ratio(gold - correct, metrics.Words.gold),
  };
}

/** Up to three plain sentences on what stands out, the weightiest first. */
export function findingsOf(report: Report): Finding[] {
  const findings = [
    tokenizationCost(report),
    largestConfusion(report, 'upos', 'UPOS errors') ?? largestConfusion(report, 'xpos', 'XPOS errors'),
    largestConfusion(report, 'deprel', 'wrong relations'),
    tokenizerLeaning(report),
    sentenceBoundaries(report),
  ];
  return findings
    .filter((finding) => finding !== null)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 3);
}
