import type { ReadOptions } from '../engine/input/read-options.ts';
import type { Role } from '../engine/problems/notice.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import type { TableOptions } from '../engine/scoring/report/official-table.ts';
import { type Minimum, minimumIn } from './minimums.ts';
import { SCORING_FLAGS, scoringIn } from './read-flags.ts';
import { parse, UsageError } from './usage.ts';

const FLAGS = {
  verbose: { type: 'boolean', short: 'v' },
  counts: { type: 'boolean', short: 'c' },
  'no-enhanced': { type: 'boolean' },
  json: { type: 'boolean' },
  min: { type: 'string', multiple: true },
  ...SCORING_FLAGS,
} as const;

export const TWO_FILES =
  'eval takes two files: GOLD and SYSTEM. One is enough if it holds both gold and a prediction.';

export interface EvalRequest {
  isOneFile: boolean;
  paths: Record<Role, string>;
  readings: Record<Role, ReadOptions>;
  options: ScoringOptions;
  table: TableOptions;
  json: boolean;
  strict: boolean;
  minimums: Minimum[];
}

export function parseEvalFlags(args: string[]): EvalRequest {
  const { values: flags, positionals } = parse({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length < 1 || positionals.length > 2) throw new UsageError(TWO_FILES);

  return {
    paths: { gold: positionals[0], system: positionals[1] ?? positionals[0] },
    isOneFile: positionals.length === 1,
    ...scoringIn(flags),
    minimums: (flags.min ?? []).flatMap((list) => list.split(/,(?=\D)/)).map(minimumIn),
    table: {
      style: flags.counts ? 'counts' : flags.verbose ? 'scores' : 'summary',
      enhanced: !flags['no-enhanced'],
    },
    json: flags.json ?? false,
    strict: flags.strict ?? false,
  };
}
