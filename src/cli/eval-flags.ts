import { toUtf8 } from '../engine/files/decode.ts';
import type { Reading } from '../engine/formats/read.ts';
import { FORMATS } from '../engine/formats/registry.ts';
import { parseLabelMap, PENN_TO_UPOS, type LabelMap } from '../engine/labels/label-map.ts';
import type { Options } from '../engine/options.ts';
import type { Role } from '../engine/problems/notice.ts';
import { ProblemLog } from '../engine/problems/problem-log.ts';
import type { TableOptions } from '../engine/report/official-table.ts';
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
  readings: Record<Role, Reading>;
  options: Options;
  table: TableOptions;
  json: boolean;
  strict: boolean;
}

function labelMapOf(path: string): LabelMap {
  if (path === 'penn') return PENN_TO_UPOS;
  const bytes = readBytes(path);
  try {
    return parseLabelMap(new TextDecoder().decode(toUtf8(bytes, undefined, new ProblemLog('system'))));
  } catch (error) {
    throw new CommandError(`cannot use the label map ${path}: ${(error as Error).message}`);
  }
}

function readingOf(format: string | undefined, encoding: string | undefined): Reading {
  const ids = FORMATS.map(({ id }) => id);
  if (format !== undefined && !ids.includes(format))
    throw new UsageError(`"${format}" is not a format. Choose from: ${ids.join(', ')}.`);
  try {
    return { format, encoding: encoding === undefined ? undefined : new TextDecoder(encoding).encoding };
  } catch {
    throw new UsageError(`"${encoding}" is not a known encoding. Try windows-1250, windows-1252 or gb18030.`);
  }
}

export function parseEvalFlags(args: string[]): EvalRequest {
  const { values: flags, positionals } = parse({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length !== 2) throw new UsageError('eval takes two files: GOLD and SYSTEM.');
  const reading = (role: Role): Reading => readingOf(flags[`${role}-format`], flags[`${role}-encoding`]);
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
