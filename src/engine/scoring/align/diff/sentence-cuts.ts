import type { Corpus } from '../../../corpus/corpus.ts';
import { allTokens, type Pair, type Ranges } from '../alignment.ts';
import { sharedForms, type Labels } from '../shared-labels.ts';
import { withoutDetours, type Cut } from './cuts.ts';
import { runsOf, SubsequenceFinder } from './subsequence.ts';

const BASE = 0x01000193;

/** Runs of sentences that have the same text in both files, as token ranges. */
export function identicalSentences(pair: Pair): Ranges[] {
  const forms = sharedForms(pair).tokens;
  // A polynomial hash of a sentence's characters can be put together from those of its tokens.
  const hashes = new Int32Array(forms.names.length);
  const powers = new Int32Array(forms.names.length).fill(1);
  forms.names.forEach((form, id) => {
    for (let i = 0; i < form.length; i++) {
      hashes[id] = Math.imul(hashes[id], BASE) + form.charCodeAt(i);
      powers[id] = Math.imul(powers[id], BASE);
    }
  });
  const symbols = new Map<number, number>();
  const symbolsOf = ({ sentences: { firstToken } }: Corpus, labels: Labels): Int32Array =>
    firstToken.subarray(1).map((end, sentence) => {
      let hash = 0;
      for (let t = firstToken[sentence]; t < end; t++)
        hash = (Math.imul(hash, powers[labels.at(t)]) + hashes[labels.at(t)]) | 0;
      if (!symbols.has(hash)) symbols.set(hash, symbols.size);
      return symbols.get(hash) ?? 0;
    });

  const [gold, system] = [symbolsOf(pair.gold, forms.gold), symbolsOf(pair.system, forms.system)];
  const [goldFirst, systemFirst] = [pair.gold.sentences.firstToken, pair.system.sentences.firstToken];
  const runs = runsOf(new SubsequenceFinder(symbols.size).find(gold, system)).map((run) => ({
    goldFrom: goldFirst[run.goldFrom],
    goldTo: goldFirst[run.goldTo],
    systemFrom: systemFirst[run.systemFrom],
    systemTo: systemFirst[run.systemTo],
  }));
  return withoutDetours(pair, allTokens(pair), runs);
}

/** A cut at each line, if both files hold one sentence a line and have as many lines. */
export function lineCuts({ gold, system }: Pair): Cut[] | null {
  if (gold.traits.sentenceLines === 0 || system.traits.sentenceLines === 0) return null;
  if (gold.sentences.count === system.sentences.count) {
    return Array.from(gold.sentences.firstToken, (token, sentence): Cut => [
      token,
      system.sentences.firstToken[sentence],
    ]);
  }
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
