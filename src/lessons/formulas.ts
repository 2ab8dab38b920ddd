import type { Selection } from '../engine/analysis/selection.ts';
import type { Layer } from '../engine/corpus/layers.ts';
import { placedWords, type Example } from '../engine/playground/example.ts';
import { counted, percent } from '../engine/primitives/numbers.ts';
import { ROLES } from '../engine/problems/notice.ts';
import type { Bleu } from '../engine/scoring/metrics/bleu.ts';
import { type ItemMetric, definitionOf, ITEM_METRICS } from '../engine/scoring/metrics/item-metrics.ts';
import { STATUS_WORDS } from '../engine/scoring/report/labels.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import type { Panel } from './lesson.ts';

/** Formulas only arrange the report's counts and scores. Nothing here computes one. */

/** A count or a score, with what it counts. */
export interface FormulaNumber {
  text: string;
  name: string;
  counts: Selection;
}

export type FormulaPart =
  | string
  | FormulaNumber
  | { over: FormulaPart[]; under: FormulaPart[] }
  | { power: FormulaPart[] };

export interface Formula {
  name: string;
  parts: FormulaPart[];
  result: string;
}

const number = (value: number | string, name: string, counts: Selection): FormulaNumber => ({
  text: String(value),
  name,
  counts,
});
const fraction = (over: FormulaPart[], under: FormulaPart[]): FormulaPart => ({ over, under });
const summed = (terms: FormulaPart[], sign = '+'): FormulaPart[] =>
  terms.flatMap((term, i) => (i > 0 ? [sign, term] : [term]));
const score = (name: string, parts: FormulaPart[], value: number): Formula => ({
  name,
  parts,
  result: `${percent(value)}%`,
});

/** A metric's correct, gold, system and aligned items. */
const countsOf = ({ metrics }: Report, metric: ItemMetric): FormulaNumber[] =>
  (['correct', 'gold', 'system', 'aligned'] as const).map((items) =>
    number(metrics[metric][items] ?? 0, items, { kind: 'metric', metric, items }),
  );

export function metricFormulas(report: Report, metric: ItemMetric): Formula[] {
  const scores = report.metrics[metric];
  const [correct, gold, system, aligned] = countsOf(report, metric);
  return [
    score('Precision', [fraction([correct], [system])], scores.precision),
    score('Recall', [fraction([correct], [gold])], scores.recall),
    score('F1', [fraction(['2 ×', correct], [gold, '+', system])], scores.f1),
    ...(scores.alignedAccuracy === null
      ? []
      : [score('Aligned accuracy', [fraction([correct], [aligned])], scores.alignedAccuracy)]),
  ];
}

export function verdictFormulas(report: Report): Formula[] {
  const { verdict, regions } = report.tokenization.tokens;
  const [, gold, system] = countsOf(report, 'Tokens');
  const mistakes = (['split', 'merge', 'crossing'] as const).map((region) =>
    number(regions[region], regions[region] === 1 ? region : `${region}s`, { kind: 'region', region }),
  );
  return [
    {
      name: 'Verdict',
      parts: [system, { perfect: '=', under: '<', over: '>' }[verdict], gold, '⇒'],
      result: verdict,
    },
    { name: 'Mistakes', parts: mistakes, result: '' },
  ];
}

export function bleuFormulas(report: Report): Formula[] {
  const { bleu, verdict } = report.tokenization.tokens;
  const [, gold, system] = countsOf(report, 'Tokens');
  const orders = [1, 2, 3, 4];
  const ngrams = (n: number, items: 'matched' | 'all'): Selection => ({
    kind: 'ngrams',
    level: 'tokens',
    n,
    items,
  });
  const precisions = orders.map((n) =>
    number(`${percent(bleu.precisions[n - 1])}%`, `${n}-grams`, ngrams(n, 'matched')),
  );
  const penalty = bleu.brevityPenalty.toFixed(4);
  return [
    ...orders.map((n, i) => {
      const matched = number(bleu.matches[i], 'matched', ngrams(n, 'matched'));
      const all = number(bleu.totals[i], 'system', ngrams(n, 'all'));
      return score(`${n}-grams`, [fraction([matched], [all])], bleu.precisions[i]);
    }),
    {
      name: 'Brevity penalty',
      parts: verdict === 'over' ? [system, '>', gold, '⇒'] : ['exp(1 −', fraction([gold], [system]), ')'],
      result: penalty,
    },
    score('BLEU', [`${penalty} × (`, ...summed(precisions, '×'), ')', { power: ['¼'] }], bleu.score),
  ];
}

export function tagFormulas({ tags }: Report, tag: string): Formula[] {
  const scores = tags.upos.perTag[tag];
  const [tp, fp, fn, tn] = (['tp', 'fp', 'fn', 'tn'] as const).map((items) =>
    number(scores[items], items.toUpperCase(), { kind: 'tag', layer: 'upos', tag, items }),
  );
  return [
    score('Precision', [fraction([tp], [tp, '+', fp])], scores.precision),
    score('Recall', [fraction([tp], [tp, '+', fn])], scores.recall),
    score('F1', [fraction(['2 ×', tp], ['2 ×', ...summed([tp, fp, fn])])], scores.f1),
    score('Accuracy', [fraction([tp, '+', tn], summed([tp, fp, fn, tn]))], scores.accuracy),
  ];
}

export function averageFormulas(report: Report): Formula[] {
  const { upos } = report.tags;
  const [correct, gold, system] = countsOf(report, 'UPOS');
  const macro = (field: 'f1' | 'accuracy'): FormulaPart[] => {
    const terms = Object.entries(upos.perTag).map(([tag, scores]) =>
      number(percent(scores[field]), tag, { kind: 'tag', layer: 'upos', tag, items: 'gold' }),
    );
    return [fraction(summed(terms), [counted(upos.classes, 'tag')])];
  };
  return [
    score('Accuracy', [fraction([correct], [gold])], upos.accuracy),
    score('Micro F1', [fraction(['2 ×', correct], [gold, '+', system])], upos.microF1),
    score('Macro F1', macro('f1'), upos.macroF1),
    score('Macro accuracy', macro('accuracy'), upos.macroAccuracy),
  ];
}

/** The metric whose layers a panel scores. */
export function metricOf(panel: Panel): ItemMetric | undefined {
  if (panel === 'tag' || panel === 'averages' || panel === 'matrix') return 'UPOS';
  return ITEM_METRICS.find((metric) => metric === panel);
}

/** A panel's one score, and how it comes about. `lack` says why there is none. */
export interface Working {
  title: string;
  value: string;
  lack: string | null;
  formulas: Formula[];
}

/** `tag` matters only to the panel of that name. */
export function workingOf(report: Report, panel: Panel, tag: string): Working {
  const [{ upos }, { verdict, bleu }] = [report.tags, report.tokenization.tokens];
  const working = (title: string, value: number, status = upos.status, formulas: Formula[] = []): Working => {
    const lack = STATUS_WORDS[status];
    return { title, value: lack ? '–' : percent(value), lack, formulas };
  };
  if (panel === 'verdict')
    return { title: 'Verdict', value: verdict, lack: null, formulas: verdictFormulas(report) };
  if (panel === 'bleu') return working('BLEU', bleu.score, 'scored', bleuFormulas(report));
  if (panel === 'matrix') return working('Accuracy', upos.accuracy);
  if (panel === 'averages') return working('Macro F1', upos.macroF1, upos.status, averageFormulas(report));
  if (panel === 'tag') {
    const title = `${tag === '_' ? 'One tag’s' : tag} F1`;
    return working(title, upos.perTag[tag].f1, upos.status, tagFormulas(report, tag));
  }
  if (panel === 'word-accuracy') {
    const { correct = 0, gold = 0, accuracy = 0 } = report.spans?.words ?? {};
    const byWord = score(
      'Accuracy by word',
      [fraction([`${correct} right`], [counted(gold, 'word')])],
      accuracy,
    );
    return working('Accuracy', accuracy, report.metrics.Spans.status, [byWord]);
  }
  const { f1, status } = report.metrics[panel];
  return working(`${panel} F1`, f1, status, metricFormulas(report, panel));
}

/** What a blank is called, and how the scorer counts it. */
const BLANKS: Partial<Record<Layer, [name: string, rule: string]>> = {
  upos: ['tag', 'A blank tag is compared like any other, so two blanks agree.'],
  xpos: ['XPOS', 'A blank XPOS is compared like any other, so two blanks agree.'],
  lemma: ['lemma', 'Where gold has none, any lemma is right.'],
  head: ['head', 'A word without a head is always wrong, even if both sides leave it blank.'],
  deprel: ['relation', 'A blank relation is compared like any other, so two blanks agree.'],
};

/** Says what is left blank in the layers that a panel scores, and how that counts. */
export function blankNotes(example: Example, panel: Panel): string[] {
  const metric = metricOf(panel);
  if (!metric) return [];
  const { needs, needsIfPresent = [], unit } = definitionOf(metric);
  if (unit === 'edges') return [];
  return [...needs, ...needsIfPresent].flatMap((layer) => {
    const [name, rule] = BLANKS[layer] ?? [];
    const sides = ROLES.flatMap((role) => {
      const blank = placedWords(example[role]).filter(
        (word) => layer !== 'deps' && word[layer] === undefined,
      );
      const forms = blank.slice(0, 4).map(({ form }, i) => (i < 3 ? form : '…'));
      return blank.length > 0 ? `${counted(blank.length, `${role} word`)} (${forms.join(', ')})` : [];
    });
    return name && sides.length > 0 ? `No ${name} on ${sides.join(' and ')}. ${rule}` : [];
  });
}

/** Why BLEU is 0, if it is. */
export function bleuNote({ totals, matches }: Bleu): string | null {
  const n = matches.indexOf(0) + 1;
  if (n === 0) return null;
  const cause =
    totals[n - 1] === 0
      ? `No sentence of the system has ${n} tokens, so there are no ${n}-grams, and that precision counts as 0.`
      : `None of the system’s ${n}-grams is in gold, so that precision is 0.`;
  return `${cause} BLEU multiplies the four precisions, so it is 0 too${totals[n - 1] === 0 ? ', even for a perfect system. Try a longer sentence' : ''}.`;
}
