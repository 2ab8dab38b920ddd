import type { ReadOptions } from '../engine/input/read-options.ts';
import type { Role } from '../engine/problems/notice.ts';
import { PENN_TO_UPOS, readLabelMap, type LabelMap } from '../engine/scoring/labels/label-map.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import type { TableOptions } from '../engine/scoring/report/official-table.ts';
import { readBytes } from './read-file.ts';
import { readFlags, readOptionsIn } from './read-flags.ts';
import { CommandError, parse, UsageError } from './usage.ts';

const FLAGS = {
  verbose: { type: 'boolean', short: 'v' },
  counts: { type: 'boolean', short: 'c' },
  'no-enhanced': { type: 'boolean' },
  'multiple-roots-okay': { type: 'boolean' },
  json: { type: 'boolean' },
  strict: { type: 'boolean' },
  'fix-label-case': { type: 'boolean' },
  'label-map': { type: 'string' },
  ...readFlags('gold-'),
  ...readFlags('system-'),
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
}

function labelMapOf(path: string): LabelMap {
  if (path === 'penn') return PENN_TO_UPOS;
  const bytes = readBytes(path);
  try {
    return readLabelMap(bytes);
  } catch (error) {
    throw new CommandError(`cannot use the label map ${path}: ${(error as Error).message}`);
  }
}

export function parseEvalFlags(args: string[]): EvalRequest {
  const { values: flags, positionals } = parse({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length < 1 || positionals.length > 2) throw new UsageError(TWO_FILES);
  const reading = (role: Role): ReadOptions => readOptionsIn(flags, `${role}-`);
  return {
    paths: { gold: positionals[0], system: positionals[1] ?? positionals[0] },
    isOneFile: positionals.length === 1,
    readings: { gold: reading('gold'), system: reading('system') },
    options: {
      multipleRootsOkay: flags['multiple-roots-okay'],
      fixLabelCase: flags['fix-label-case'],
      labelMap: flags['label-map'] === undefined ? undefined : labelMapOf(flags['label-map']),
    },
    table: {
      style: flags.counts ? 'counts' : flags.verbose ? 'scores' : 'summary',
      enhanced: !flags['no-enhanced'],
    },
    json: flags.json ?? false,
    strict: flags.strict ?? false,
  };
}
