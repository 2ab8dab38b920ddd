import { counted, integer, percent } from '../primitives/numbers.ts';
import type { ItemMetric } from '../scoring/metrics/item-metrics.ts';
import { f1Of, ratio, sum } from '../scoring/metrics/scores.ts';
import { SPAN_ERRORS } from '../scoring/metrics/spans.ts';
import type { TagLayer } from '../scoring/metrics/tag-rows.ts';
import type { Report } from '../scoring/report/report.ts';
import { rankConfusions } from './matrix.ts';
import type { Selection } from './selection.ts';

export interface Finding {
  text: string;
  selection: Selection;
  /** The metric that it harms most. */
  metric: ItemMetric;
  /** How much that metric's F1 would gain without this cause, from 0 to 1. */
  cost: number;
}

/** The metrics that stand for a layer of words. Where LAS is scored, UAS is no layer of its own. */
function layerMetrics({ metrics }: Report): ItemMetric[] {
  const scored = (['LAS', 'UAS', 'UPOS', 'XPOS', 'UFeats', 'Lemmas'] as const).filter(
    (metric) => metrics[metric].status === 'scored',
  );
  return scored.filter((metric) => metric !== 'UAS' || !scored.includes('LAS'));
}

const pointsOf = (cost: number, metric: ItemMetric): string => `${percent(cost)} points of ${metric}`;

function commonestConfusion({ tags }: Report, layer: TagLayer): string {
  const found = rankConfusions(tags[layer].confusion).find(
    ({ gold, system }) => gold !== null && system !== null,
  );
  return found
    ? ` The commonest confusion is ${found.gold} taken for ${found.system} (${integer(found.count)}).`
    : '';
}

/** What is wrong with aligned words. With segmentation, the causes of one metric add up to all that it lacks. */
function wrongWords(report: Report, metric: ItemMetric): Finding[] {
  const { gold, system, correct, aligned } = report.metrics[metric];
  const finding = (cause: string, count: number, selection: Selection, more = ''): Finding => {
    const cost = f1Of(count, gold, system);
    const text = `${cause} cost ${pointsOf(cost, metric)}: ${counted(count, 'word')}.${more}`;
    return { text, selection, metric, cost };
  };
  const mistaken = (cause: string, by: ItemMetric, more?: string): Finding =>
    finding(
      cause,
      (aligned ?? 0) - report.metrics[by].correct,
      { kind: 'metric', metric: by, items: 'mistaken' },
      more,
    );
  if (metric === 'UPOS' || metric === 'XPOS')
    return [mistaken('Wrong tags', metric, commonestConfusion(report, metric === 'UPOS' ? 'upos' : 'xpos'))];
  if (metric === 'UFeats') return [mistaken('Wrong features', metric)];
  if (metric === 'Lemmas') return [mistaken('Wrong lemmas', metric)];
  const mislabelled = report.metrics.UAS.correct - correct;
  return [
    mistaken('Wrong heads', 'UAS'),
    finding('Wrong relations under the right head', mislabelled, { kind: 'mislabelled' }),
  ];
}

/** A word with no partner is wrong on every layer. */
function segmentationCost({ metrics, tokenization }: Report, metric: ItemMetric): Finding {
  const { gold, correct, f1 } = metrics.Words;
  const cause =
    tokenization.tokens.regions.changed > 0 ? 'Changed text and segmentation cost' : 'Segmentation costs';
  return {
    text: `${cause} ${pointsOf(1 - f1, metric)}: ${counted(gold - correct, 'gold word has', 'gold words have')} no partner.`,
    selection: { kind: 'metric', metric: 'Words', items: gold > correct ? 'missed' : 'spurious' },
    metric,
    cost: 1 - f1,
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
    selection: { kind: 'region', region: splits ? 'split' : 'merge' },
    metric: 'Tokens',
    // A split or a merge spoils at least three tokens, counting both files.
    cost: ratio(3 * Math.max(split, merge), tokenization.tokens.gold + tokenization.tokens.system),
  };
}

function sentenceBoundaries({ metrics }: Report): Finding | null {
  const { gold, system, correct, status } = metrics.Sentences;
  if (status !== 'scored' || correct > 0.9 * gold) return null;
  return {
    text: `${integer(gold - correct)} of ${counted(gold, 'gold sentence')} ${gold - correct === 1 ? 'was' : 'were'} not found with the right boundaries; the system made ${integer(system)}.`,
    selection: { kind: 'metric', metric: 'Sentences', items: 'missed' },
    metric: 'Sentences',
    // One wrong boundary spoils a sentence's span but only a word or so of its annotation.
    cost: ratio(gold - correct, metrics.Words.gold),
  };
}

/** The two commonest kinds of error. */
function spanErrors({ spans, metrics: { Spans } }: Report): Finding[] {
  if (!spans) return [];
  const total = sum(Object.values(spans.errors));
  const causes = {
    type: 'a span has the right words and the wrong type',
    boundary: 'a span has the right type and a wrong boundary',
    both: 'a span has a wrong type and a wrong boundary',
    missed: 'a gold span was missed',
    spurious: 'the system marks a span that gold lacks',
  };
  return SPAN_ERRORS.map((error): Finding => {
    const count = spans.errors[error];
    const text = `In ${integer(count)} of ${counted(total, 'error')}, ${causes[error]}.`;
    return {
      text,
      selection: { kind: 'spans', error },
      metric: 'Spans',
      cost: (1 - Spans.f1) * ratio(count, total),
    };
  })
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 2);
}

const SHOWN = 4;

/** The costliest cause on the weakest layer, and then the other causes by the points that they cost. */
export function findingsOf(report: Report): Finding[] {
  const layers = layerMetrics(report).sort((a, b) => report.metrics[a].f1 - report.metrics[b].f1);
  const weakest = layers.at(0) ?? 'Words';
  // Wrong heads that come from wrong sentence ends are counted as wrong heads, which would hide their cause.
  const isGrave = ({ metric }: Finding): boolean =>
    metric === 'Sentences' && report.metrics.Sentences.f1 < 0.5;
  const findings = [
    segmentationCost(report, weakest),
    ...layers.flatMap((metric) => wrongWords(report, metric)),
    ...spanErrors(report),
    tokenizerLeaning(report),
    sentenceBoundaries(report),
  ]
    .filter((finding): finding is Finding => finding !== null && finding.cost > 0)
    .sort((a, b) => +isGrave(b) - +isGrave(a) || b.cost - a.cost);
  const lead = !report.spans && findings.find(({ metric }) => metric === weakest);
  if (!lead) return findings.slice(0, SHOWN);
  const text = layers.length > 1 ? `${weakest} is the weakest layer. ${lead.text}` : lead.text;
  return [{ ...lead, text }, ...findings.filter((each) => each !== lead)].slice(0, SHOWN);
}
