import { evaluatePair, type Evaluation } from '../../src/engine/evaluation.ts';
import { readCorpus } from '../../src/engine/formats/read.ts';

export function scoredPair(gold: string, system: string): Evaluation {
  const source = (text: string) => ({ name: '', bytes: new TextEncoder().encode(text) });
  return evaluatePair(readCorpus(source(gold), 'gold'), readCorpus(source(system), 'system'), {});
}
