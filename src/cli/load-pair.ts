import type { ReadOptions } from '../engine/input/read-options.ts';
import { provedTokenizer } from '../engine/input/tokenizer-files.ts';
import type { Role } from '../engine/problems/notice.ts';
import { attempt, both, type Outcome } from '../engine/problems/refusal.ts';
import { type Evaluation, prepareGold } from '../engine/scoring/evaluation.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import { evaluateTokenizer } from '../engine/scoring/subwords/evaluate.ts';
import { readTogether } from '../services/import/read-input.ts';
import { evaluateRead } from '../services/scoring/corpora.ts';
import { readTokenizer } from '../services/scoring/tokenizers.ts';
import { loadCorpus, type LoadedCorpus, type LoadRequest } from './load-corpus.ts';
import { sourceAt } from './read-file.ts';
import type { SecondReader } from './second-reader.ts';

/** With a second reader, gold's share of the scoring is done while that one finishes. */
export async function loadPair(
  gold: LoadRequest,
  system: LoadRequest,
  readElsewhere?: SecondReader,
): Promise<[LoadedCorpus, LoadedCorpus]> {
  if (!readElsewhere) return [await loadCorpus(gold), await loadCorpus(system)];
  const [output, own] = await Promise.all([
    readElsewhere(system),
    loadCorpus(gold).then((loaded) => {
      if (loaded.ok) prepareGold(loaded.value.corpus);
      return loaded;
    }),
  ]);
  return [own, output];
}

/** Scores two files that were each read by itself, once each has been read in the light of the other. */
export async function scorePair(
  alone: [LoadedCorpus, LoadedCorpus],
  paths: Record<Role, string>,
  readings: Record<Role, ReadOptions>,
  options: ScoringOptions,
): Promise<Outcome<Evaluation>> {
  if (provedTokenizer(alone[1])) {
    const tokenizer = await readTokenizer(sourceAt(paths.system));
    return attempt(() => evaluateTokenizer(...both(alone[0], tokenizer), options));
  }
  const read = await readTogether(alone, (role) => ({ ...readings[role], ...sourceAt(paths[role]) }));
  return evaluateRead(...read, options);
}
