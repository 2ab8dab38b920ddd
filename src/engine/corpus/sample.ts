import { counted, integer } from '../primitives/numbers.ts';
import { seededRandom } from '../primitives/random.ts';
import type { Sentence } from './sentence.ts';

/** Drawn without replacement, and in their order. `read` is called twice, so that only the sample is held. */
export function sampleSentences(read: () => Iterable<Sentence>, size: number, seed: number): Sentence[] {
  let left = 0;
  for (const { tokens } of read()) if (tokens.length > 0) left++;
  if (size > left)
    throw new RangeError(
      `The file has ${counted(left, 'sentence')}, too few for a sample of ${integer(size)}.`,
    );
  const random = seededRandom(seed);
  const sample: Sentence[] = [];
  // Selection sampling: each is taken with the chance that the wanted have among those that are left.
  for (const sentence of read())
    if (sentence.tokens.length > 0 && random() * left-- < size - sample.length) sample.push(sentence);
  return sample;
}
