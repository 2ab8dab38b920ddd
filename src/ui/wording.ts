import type { Right } from '../engine/analysis/across-systems.ts';
import { AGREEMENT_LAYERS } from '../engine/analysis/annotation/agreement.ts';
import type { Scope, SentenceOrder } from '../engine/analysis/breakdowns/sentence-groups.ts';
import { MAX_SURPLUS, type Items, type Selection } from '../engine/analysis/selection.ts';
import type { SubwordItems } from '../engine/analysis/subword-groups.ts';
import { percent } from '../engine/primitives/numbers.ts';
import { isEnhanced, type ItemMetric, unitName } from '../engine/scoring/metrics/item-metrics.ts';
import { builtInMetric, formatScore } from '../engine/scoring/metrics/metric.ts';
import { isTagLayer, type LabelLayer } from '../engine/scoring/metrics/tag-rows.ts';
import {
  labelText,
  LAYER_NAMES,
  NO_SPAN,
  REGION_NAMES,
  SPAN_ERROR_NAMES,
  STATUS_WORDS,
} from '../engine/scoring/report/labels.ts';
import type { Axis } from './widgets/chart-model.ts';
import { WORD_OUTCOME_NAMES } from '../engine/analysis/breakdowns/word-outcomes.ts';

export { labelText, LAYER_NAMES, REGION_NAMES, STATUS_WORDS };

export const UNIT_NAMES = {
  tokens: 'Tokens',
  sentences: 'Sentence boundaries',
  multiword: 'Multi-word tokens',
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function surplusText(surplus: number): string {
  const signed = surplus > 0 ? `+${surplus}` : String(surplus).replace('-', '−');
  return Math.abs(surplus) < MAX_SURPLUS ? signed : `${surplus > 0 ? '≥' : '≤'} ${signed}`;
}

export function layerName(layer: LabelLayer): string {
  return isTagLayer(layer) ? LAYER_NAMES[layer] : layer.slice('feats:'.length);
}

function scopeText({ by, from, to }: Scope): string {
  if (by === 'length') return `sentences of ${from} ${to > 1e6 ? 'or more' : `to ${to - 1}`} words`;
  return to - from === 1 ? `sentence ${to}` : `sentences ${from + 1} to ${to}`;
}

function itemsTitle(items: Items, unit: string): string {
  return {
    correct: `correct ${unit}`,
    gold: `all gold ${unit}`,
    system: `all system ${unit}`,
    aligned: `aligned ${unit}`,
    missed: `gold ${unit} that the system got wrong`,
    spurious: `system ${unit} that are wrong`,
    mistaken: `aligned ${unit} that are wrong`,
  }[items];
}

const VERDICT_TITLES = {
  perfect: 'as many # as gold',
  under: 'fewer # than gold',
  over: 'more # than gold',
  exact: 'exactly gold’s #',
  inexact: '# that differ from gold’s',
};

const SUBWORD_TITLES: Record<SubwordItems, string> = {
  tokens: 'Gold tokens and their pieces',
  Fertility: 'All pieces',
  BytesPerPiece: 'All pieces',
  Unknown: 'Unknown pieces',
  Continued: 'Tokens with a cut inside',
  BrokenCharacters: 'Characters with a cut inside',
  Boundaries: 'Boundaries that are missed, and cuts that are no boundary',
  Stems: 'Words that are cut, but not at the end of their lemma',
  StemPrecision: 'Cuts that are not at the end of the word’s lemma',
  Morphs: 'Words whose morphs differ from gold’s',
};

/** `names` are those of gold and the outputs, where there are several. */
export function selectionTitle(
  selection: Selection,
  names: readonly string[] = [],
  systems = names.slice(1),
): string {
  const own = titleOf(selection, names, systems);
  const isOfAll =
    ['shared', 'suspect', 'disputed'].includes(selection.kind) ||
    ('of' in selection && selection.of === 'tokens');
  const isOfFirst = names.length > 2 && !isOfAll;
  const title = isOfFirst ? `${names[1]}. ${own}` : own;
  return 'alignedOnly' in selection && selection.alignedOnly ? `${title}, among aligned words` : title;
}

function sharedTitle(right: Right, [first = 'the system', ...rest]: readonly string[]): string {
  const [others, all] =
    rest.length === 1 ? [`${rest[0]} is`, 'both systems are'] : ['the others are', 'all systems are'];
  return {
    all: `${all} right`,
    none: `${all} wrong`,
    first: `${first} is right and ${others} wrong`,
    others: `${others} right and ${first} is wrong`,
  }[right];
}

function titleOf(selection: Selection, names: readonly string[], systems: readonly string[]): string {
  switch (selection.kind) {
    case 'mislabelled':
      return 'Words with the right head and a wrong relation';
    case 'unpunctuated':
      return `${selection.metric} without punctuation: ${itemsTitle(selection.items, 'words')}`;
    case 'shared':
      return `${selection.metric}${selection.tag === undefined ? '' : `, gold ${labelText(selection.tag)}`}: ${sharedTitle(selection.right, systems)}`;
    case 'suspect':
      return `Suspected errors in gold, ${selection.metric}${selection.pattern ? `: gold ${selection.pattern[0]}, systems ${selection.pattern[1]}` : ''}`;
    case 'disputed':
      return `${AGREEMENT_LAYERS[selection.on]}: ${selection.cell?.map(([file, label]) => `${label} in ${names[file]}`).join(', ') ?? 'words on which the files disagree'}`;
    case 'all':
      return selection.scope ? capitalised(scopeText(selection.scope)) : 'All sentences';
    case 'errors':
      return 'Words with any error';
    case 'broken':
      return `Broken trees in the ${selection.role} file`;
    case 'metric':
      return `${selection.metric}: ${itemsTitle(selection.items, unitName(selection.metric))}${selection.scope ? `, in ${scopeText(selection.scope)}` : ''}`;
    case 'cell':
      return `${layerName(selection.layer)}: gold ${labelText(selection.gold)}, system ${labelText(selection.system)}`;
    case 'tag':
      return `${selection.tag}: ${{ tp: 'true positives', fp: 'false positives', fn: 'false negatives', tn: 'true negatives', gold: 'all gold words' }[selection.items]}`;
    case 'spans':
      if ('error' in selection) return `Spans: ${SPAN_ERROR_NAMES[selection.error].toLowerCase()}`;
      if ('cell' in selection)
        return `Spans: gold ${selection.cell[0] ?? NO_SPAN}, system ${selection.cell[1] ?? NO_SPAN}`;
      return `${selection.type}: ${itemsTitle(({ tp: 'correct', fp: 'spurious', fn: 'missed', gold: 'gold' } as const)[selection.items], 'spans')}`;
    case 'subwords':
      return selection.among
        ? `${SUBWORD_TITLES[selection.of]}: ${selection.among[1]}`
        : SUBWORD_TITLES[selection.of];
    case 'mistagged':
      return `${layerName(selection.layer)}: words off the diagonal`;
    case 'region':
      return REGION_NAMES[selection.region] + (selection.pattern ? `: ${selection.pattern}` : '');
    case 'ngrams':
      return `${capitalised(selection.items)} ${selection.n}-grams of the system’s ${selection.level}`;
    case 'surplus':
      return `Sentences with a surplus of ${surplusText(selection.surplus)} ${selection.level}`;
    case 'mistake':
      return `${UNIT_NAMES[selection.unit]}: ${selection.cause}${selection.type ? `, ${selection.type}` : ''}`;
    case 'fate':
      return `${selection.metric}: ${WORD_OUTCOME_NAMES[selection.fate].toLowerCase()}`;
    case 'group':
      return `${selection.by === 'known' ? `${capitalised(selection.group)} words` : `${capitalised(selection.by)} ${selection.group}`}, ${selection.metric}: ${itemsTitle(selection.items, 'words')}`;
    case 'feature':
      return `${selection.name}: ${itemsTitle(selection.items, 'values')}`;
    case 'flawless':
      return `${layerName(selection.layer)}: flawless sentences`;
    case 'lemma':
      return `Lemma ${selection.gold} taken for ${selection.system}`;
    case 'verdict':
      return `Sentences with ${VERDICT_TITLES[selection.verdict].replace('#', selection.level)}`;
  }
}

export const ORDER_NAMES: Record<SentenceOrder, string> = {
  text: 'As in the text',
  errors: 'Most wrong words first',
  rate: 'Highest error rate first',
  bleu: 'Lowest BLEU first',
  short: 'Shortest first',
};

/** What two systems are compared on, one by one. */
export function itemsName(metric: ItemMetric): string {
  return isEnhanced(metric) ? 'words' : unitName(metric);
}

/** Of the percentages, only ELAS and EULAS can pass 100. */
export function scoreAxis(name: string, metric?: ItemMetric): Axis {
  const known = builtInMetric(name);
  const title = known?.better === 'lower' ? `${name} (lower is better)` : name;
  if (known?.unit === 'ratio')
    return { name: title, format: (value) => formatScore(known, value), limits: [0, Infinity] };
  return { name: title, format: percent, limits: [0, metric && isEnhanced(metric) ? Infinity : 1] };
}
