import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { pairs, SEEDED } from '../support/arbitraries.ts';

function forAllPairs(check: (gold: string, system: string) => void) {
  fc.assert(
    fc.property(pairs, ({ gold, system }) => check(gold, system)),
    SEEDED,
  );
}

// ELAS and EULAS pass 100 where a word has parallel edges.
test('gold against itself is perfect on each annotated metric but ELAS and EULAS', () => {
  forAllPairs((gold) => {
    const { metrics, tokenization, tags } = evaluate(gold, gold);
    const { ELAS, EULAS, ...others } = metrics;
    for (const [name, metric] of Object.entries(others)) {
      expect(metric.status, name).not.toBe('not-predicted');
      if (metric.status === 'scored') expect(metric, name).toMatchObject({ precision: 1, recall: 1, f1: 1 });
    }
    expect(tokenization.tokens.sentences.exact).toBe(metrics.Sentences.gold);
    expect(tags.upos).toMatchObject({ accuracy: 1, macroF1: 1, flawlessSentences: metrics.Sentences.gold });
  });
});

test('swapping the files swaps the Tokens and Sentences counts, and splits with merges', () => {
  forAllPairs((gold, system) => {
    const forward = evaluate(gold, system);
    const swapped = evaluate(system, gold);
    for (const name of ['Tokens', 'Sentences'] as const) {
      const counts = forward.metrics[name];
      expect(swapped.metrics[name]).toMatchObject({
        correct: counts.correct,
        gold: counts.system,
        system: counts.gold,
      });
    }
    const { regions } = forward.tokenization.tokens;
    expect(swapped.tokenization.tokens.regions).toEqual({
      ...regions,
      split: regions.merge,
      merge: regions.split,
    });
  });
});

test('the confusion matrix sums to the metric table', () => {
  forAllPairs((gold, system) => {
    const { metrics, tags } = evaluate(gold, system);
    const sum = (layer: keyof typeof tags, counts: (gold: string | null, system: string | null) => boolean) =>
      tags[layer].confusion.reduce((total, [g, s, count]) => total + (counts(g, s) ? count : 0), 0);

    for (const layer of ['upos', 'xpos', 'deprel'] as const) {
      expect(sum(layer, (g) => g !== null)).toBe(metrics.Words.gold);
      expect(sum(layer, (_, s) => s !== null)).toBe(metrics.Words.system);
      expect(sum(layer, (g, s) => g !== null && s !== null)).toBe(metrics.Words.correct);
    }
    expect(sum('upos', (g, s) => g === s)).toBe(metrics.UPOS.correct);
    expect(sum('xpos', (g, s) => g === s)).toBe(metrics.XPOS.correct);
    expect(tags.upos.microF1).toBeCloseTo(metrics.UPOS.f1, 12);
  });
});

test('a metric that asks more never counts more: LAS ≤ UAS, and so on', () => {
  const chains = [
    ['MLAS', 'CLAS', 'LAS', 'UAS', 'Words'],
    ['BLEX', 'CLAS'],
    ['BLEX', 'Lemmas', 'Words'],
    ['AllTags', 'UPOS', 'Words'],
    ['AllTags', 'XPOS', 'Words'],
    ['AllTags', 'UFeats', 'Words'],
    ['ELAS', 'EULAS'],
  ] as const;
  forAllPairs((gold, system) => {
    const { metrics } = evaluate(gold, system);
    for (const chain of chains) {
      const counts = chain.map((name) => metrics[name].correct);
      expect(counts, chain.join(' ≤ ')).toEqual(counts.toSorted((a, b) => a - b));
    }
  });
});

test('matching regions are the correct tokens, and every gold sentence has one verdict', () => {
  forAllPairs((gold, system) => {
    const { metrics, tokenization } = evaluate(gold, system);
    expect(tokenization.tokens.regions.match).toBe(metrics.Tokens.correct);
    for (const { sentences } of [tokenization.tokens, tokenization.words]) {
      expect(sentences.perfect + sentences.under + sentences.over).toBe(metrics.Sentences.gold);
      expect(sentences.exact).toBeLessThanOrEqual(sentences.perfect);
    }
  });
});
