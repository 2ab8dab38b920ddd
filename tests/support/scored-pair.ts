import { readCorpus } from '../../src/engine/input/read.ts';
import { evaluatePair, type Evaluation } from '../../src/engine/scoring/evaluation.ts';

export function scoredPair(gold: string, system: string): Evaluation {
  const source = (text: string) => ({ name: '', bytes: new TextEncoder().encode(text) });
  return evaluatePair(readCorpus(source(gold), 'gold'), readCorpus(source(system), 'system'), {});
}
