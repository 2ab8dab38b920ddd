import { percent } from '../../../engine/primitives/numbers.ts';
import { ITEM_METRICS, type ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
import type { Report } from '../../../engine/scoring/report/report.ts';
import type { Panel, PanelChoice } from '../../../lessons/lesson.ts';
import { STATUS_WORDS } from '../../wording.ts';

/** A panel's one score. */
export interface Headline {
  title: string;
  value: string;
  /** Why there is no score. */
  lack: string | null;
}

export const isMetric = (panel: Panel): panel is ItemMetric =>
  ITEM_METRICS.some((metric) => metric === panel);

export const chosenPanel = (panels: Panel[], { formula }: PanelChoice): Panel =>
  panels.find((panel) => panel === formula) ?? panels[0];

export function chosenTag(report: Report, choice: PanelChoice): string {
  const tags = Object.keys(report.tags.upos.perTag);
  return tags.find((tag) => tag === (choice.tag ?? 'NOUN')) ?? tags[0];
}

export function headlineOf(report: Report, panel: Panel, choice: PanelChoice): Headline {
  const { verdict, bleu } = report.tokenization.tokens;
  if (panel === 'verdict') return { title: 'Verdict', value: verdict, lack: null };
  if (panel === 'bleu') return { title: 'BLEU', value: percent(bleu.score), lack: null };
  if (panel === 'word-accuracy') {
    const lack = STATUS_WORDS[report.metrics.Spans.status];
    return {
      title: 'Accuracy',
      value: report.spans ? percent(report.spans.words.accuracy) : '–',
      lack,
    };
  }
  const { upos } = report.tags;
  const tag = chosenTag(report, choice);
  const ofTags = {
    tag: [`${tag === '_' ? 'One tag’s' : tag} F1`, upos.perTag[tag].f1],
    averages: ['Macro F1', upos.macroF1],
    matrix: ['Accuracy', upos.accuracy],
  } as const;
  const [title, fraction] = isMetric(panel) ? [`${panel} F1`, report.metrics[panel].f1] : ofTags[panel];
  const lack = STATUS_WORDS[(isMetric(panel) ? report.metrics[panel] : upos).status];
  return { title, value: lack ? '–' : percent(fraction), lack };
}
