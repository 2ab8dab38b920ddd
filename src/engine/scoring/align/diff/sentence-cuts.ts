import { sentenceTexts, tokenStarts } from '../../../corpus/text.ts';
import { Vocabulary } from '../../../corpus/vocabulary.ts';
import { allTokens, type Pair, type Ranges } from '../alignment.ts';
import type { Cut } from './cuts.ts';
import { SubsequenceFinder } from './subsequence.ts';

/**
 * Drops anchors that cost more than they bring. A repeated sentence can pair with the wrong copy,
 * which strands gold text on one side of the anchor and its system text on the other.
 */
function withoutDetours(pair: Pair, anchors: readonly Ranges[]): Ranges[] {
  const whole = allTokens(pair);
  const gold = tokenStarts(pair.gold);
  const system = tokenStarts(pair.system);
  const start = { ...whole, goldTo: whole.goldFrom, systemTo: whole.systemFrom };
  const end = { ...whole, goldFrom: whole.goldTo, systemFrom: whole.systemTo };
  const gap = (a: Ranges, b: Ranges): number =>
    Math.min(gold[b.goldFrom] - gold[a.goldTo], system[b.systemFrom] - system[a.systemTo]);

  const kept = [start];
  for (const next of [...anchors, end]) {
    while (kept.length > 1) {
      const [before, anchor] = kept.slice(-2);
      const length = gold[anchor.goldTo] - gold[anchor.goldFrom];
      const stranded = gap(before, next) - length - gap(before, anchor) - gap(anchor, next);
      if (stranded < length) break;
      kept.pop();
    }
    kept.push(next);
  }
  return kept.slice(1, -1);
}

/** Runs of sentences that have the same text in both files, as token ranges. */
export function identicalSentences(pair: Pair): Ranges[] {
  const symbols = new Vocabulary();
  const [gold, system] = [pair.gold, pair.system].map((corpus) =>
    Int32Array.from(sentenceTexts(corpus), (text) => symbols.intern(text)),
  );
  const [goldFirst, systemFirst] = [pair.gold.sentences.firstToken, pair.system.sentences.firstToken];
  const runs = new SubsequenceFinder(symbols.size).find(gold, system).map((run) => ({
    goldFrom: goldFirst[run.goldFrom],
    goldTo: goldFirst[run.goldTo],
    systemFrom: systemFirst[run.systemFrom],
    systemTo: systemFirst[run.systemTo],
  }));
  return withoutDetours(pair, runs);
}

/** A cut at each line, if both files hold one sentence a line and have as many lines. */
export function lineCuts({ gold, system }: Pair): Cut[] | null {
  if (gold.traits.sentenceLines === 0 || system.traits.sentenceLines === 0) return null;
  const [goldFirst, systemFirst] = [gold.sentences.firstToken, system.sentences.firstToken];
  if (goldFirst.length === systemFirst.length)
    return Array.from(goldFirst, (token, sentence): Cut => [token, systemFirst[sentence]]);
  if (gold.traits.sentenceLines !== system.traits.sentenceLines) return null;

  // Some lines are blank on one side. In these formats each token is one word.
  const cuts: Cut[] = [];
  for (let line = 1, g = 0, s = 0; line <= gold.traits.sentenceLines; line++) {
    while (gold.words.line[g] <= line) g++;
    while (system.words.line[s] <= line) s++;
    cuts.push([g, s]);
  }
  return cuts;
}
