import { rangeHolding } from '../corpus/corpus.ts';
import { UNALIGNED, wordRanges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { MARK } from '../scoring/metrics/marks.ts';
import { definitionOf } from '../scoring/metrics/item-metrics.ts';
import { forEachRow } from '../scoring/metrics/tag-rows.ts';
import type { Hits } from './hits.ts';
import { forEachMatch } from './pieces.ts';
import type { Items, SelectionOf } from './selection.ts';

/** How many of the selected items a place holds, given its own counts. */
function selected(items: Items, correct: number, gold: number, system: number, aligned = correct): number {
  switch (items) {
    case 'correct':
      return correct;
    case 'gold':
      return gold;
    case 'system':
      return system;
    case 'aligned':
      return aligned;
    case 'missed':
      return gold - correct;
    case 'spurious':
      return system - correct;
    case 'mistaken':
      return aligned - correct;
  }
}

function findWords(evaluation: Evaluation, needed: number, items: Items, hits: Hits): void {
  const { marks } = evaluation;

  const scope = needed & MARK.content;
  forEachRow(evaluation, (sentence, g, s) => {
    const gold = g !== UNALIGNED && (marks.gold[g] & scope) === scope;
    const system = s !== UNALIGNED && (marks.system[s] & scope) === scope;
    const correct = gold && (marks.gold[g] & needed) === needed;
    if (selected(items, +correct, +gold, +system, +(gold && s !== UNALIGNED)) > 0)
      hits.addRow(sentence, g, s);
  });
}

function findEdges(evaluation: Evaluation, labels: 'full' | 'base', items: Items, hits: Hits): void {
  const { edges } = evaluation;
  forEachRow(evaluation, (sentence, g, s) => {
    const count = selected(items, edges[labels]?.[g] ?? 0, edges.gold?.[g] ?? 0, edges.system?.[s] ?? 0);
    for (let i = 0; i < count; i++) hits.addRow(sentence, g, s);
  });
}

function findTokens(evaluation: Evaluation, items: Items, hits: Hits): void {
  const { gold, alignment } = evaluation;
  const add = (
    sentence: number,
    goldFrom: number,
    goldTo: number,
    systemFrom: number,
    systemTo: number,
  ): void => hits.addWords(sentence, wordRanges(evaluation, { goldFrom, goldTo, systemFrom, systemTo }));
  if (selected(items, 1, 1, 1) > 0) {
    forEachMatch(evaluation, (g, s) => add(rangeHolding(gold.sentences.firstToken, g), g, g + 1, s, s + 1));
  }
  for (const region of alignment.regions) {
    if (selected(items, 0, 1, 0) > 0) {
      for (let g = region.goldFrom; g < region.goldTo; g++)
        add(rangeHolding(gold.sentences.firstToken, g), g, g + 1, 0, 0);
    }
    if (selected(items, 0, 0, 1) > 0) {
      for (let s = region.systemFrom; s < region.systemTo; s++)
        add(rangeHolding(alignment.firstSystemToken, s), 0, 0, s, s + 1);
    }
  }
}

function findSentences({ counts }: Evaluation, items: Items, hits: Hits): void {
  const { correct, system } = counts.Sentences;
  for (let sentence = 0; sentence < correct.length; sentence++) {
    for (let i = selected(items, correct[sentence], 1, system[sentence]); i > 0; i--)
      hits.addSentence(sentence);
  }
}

export function findMetricItems(
  evaluation: Evaluation,
  { metric, items }: SelectionOf<'metric'>,
  hits: Hits,
): void {
  const definition = definitionOf(metric);
  switch (definition.unit) {
    case 'tokens':
      return findTokens(evaluation, items, hits);
    case 'sentences':
      return findSentences(evaluation, items, hits);
    case 'edges':
      return findEdges(evaluation, definition.labels, items, hits);
    default:
      return findWords(evaluation, definition.marks, items, hits);
  }
}
