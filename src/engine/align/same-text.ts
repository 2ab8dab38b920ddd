import { textOf } from '../corpus/text.ts';
import type { Pair, Ranges } from './alignment.ts';

/** Whether two runs of tokens spell the same text. */
export function isSameText({ gold, system }: Pair, tokens: Ranges): boolean {
  const a = textOf(gold);
  const b = textOf(system);
  const from = a.starts[tokens.goldFrom];
  const to = a.starts[tokens.goldTo];
  const shift = b.starts[tokens.systemFrom] - from;
  if (b.starts[tokens.systemTo] !== to + shift) return false;
  const [goldUnits, systemUnits] = [a.units, b.units];
  for (let at = from; at < to; at++) if (goldUnits[at] !== systemUnits[at + shift]) return false;
  return true;
}
