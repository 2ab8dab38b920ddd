import type { RegionKind } from '../engine/align/alignment.ts';
import type { Items, Selection } from '../engine/analysis/selection.ts';
import type { Metric } from '../engine/metrics/metric-names.ts';
import { labelText, LAYER_NAMES, STATUS_WORDS } from '../engine/report/labels.ts';

export { labelText, LAYER_NAMES, STATUS_WORDS };

export const REGION_NAMES = {
  split: 'Splits',
  merge: 'Merges',
  crossing: 'Crossings',
  changed: 'Changed text',
} satisfies Record<RegionKind, string>;

function unitOf(metric: Metric): string {
  if (metric === 'Tokens' || metric === 'Sentences') return metric.toLowerCase();
  if (metric === 'ELAS' || metric === 'EULAS') return 'edges';
  return ['CLAS', 'MLAS', 'BLEX'].includes(metric) ? 'content words' : 'words';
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

export function selectionTitle(selection: Selection): string {
  switch (selection.kind) {
    case 'all':
      return 'All sentences';
    case 'errors':
      return 'Words with any error';
    case 'broken':
      return `Broken trees in the ${selection.role} file`;
    case 'metric':
      return `${selection.metric}: ${itemsTitle(selection.items, unitOf(selection.metric))}`;
    case 'cell':
      return `${LAYER_NAMES[selection.layer]}: gold ${labelText(selection.gold)}, system ${labelText(selection.system)}`;
    case 'tag':
      return `${selection.tag}: ${{ tp: 'true positives', fp: 'false positives', fn: 'false negatives', gold: 'all gold words' }[selection.items]}`;
    case 'mistagged':
      return `${LAYER_NAMES[selection.layer]}: words off the diagonal`;
    case 'region':
      return REGION_NAMES[selection.region] + (selection.pattern ? `: ${selection.pattern}` : '');
    case 'verdict':
      return `Sentences with ${VERDICT_TITLES[selection.verdict].replace('#', selection.level)}`;
  }
}
