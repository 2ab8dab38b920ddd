import { checkedReadOptions } from '../engine/input/read-options.ts';
import type { ReadOptions } from '../engine/input/read.ts';
import type { Role } from '../engine/problems/notice.ts';
import { PENN_TO_UPOS, readLabelMap, type LabelMap } from '../engine/scoring/labels/label-map.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import type { TableOptions } from '../engine/scoring/report/official-table.ts';
import { readBytes } from './read-file.ts';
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
  'gold-format': { type: 'string' },
  'system-format': { type: 'string' },
  'gold-encoding': { type: 'string' },
  'system-encoding': { type: 'string' },
} as const;

export interface EvalRequest {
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

function readingOf(format: string | undefined, encoding: string | undefined): ReadOptions {
  try {
    return checkedReadOptions({ format, encoding });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function parseEvalFlags(args: string[]): EvalRequest {
  const { values: flags, positionals } = parse({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length !== 2) throw new UsageError('eval takes two files: GOLD and SYSTEM.');
  const reading = (role: Role): ReadOptions => readingOf(flags[`${role}-format`], flags[`${role}-encoding`]);
  return {
    paths: { gold: positionals[0], system: positionals[1] },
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
