import {
  checkedReadOptions,
  READ_OPTION_NAMES,
  readOptionsBy,
  type ReadOptionName,
  type ReadOptions,
} from '../engine/input/read-options.ts';
import type { Role } from '../engine/problems/notice.ts';
import { type LabelMap, PENN_TO_UPOS, readLabelMap } from '../engine/scoring/labels/label-map.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import { readBytes } from './read-file.ts';
import { asUsage, CommandError, type parse } from './usage.ts';

type ReadFlags<Prefix extends string> = Record<`${Prefix}${ReadOptionName}`, { type: 'string' }>;

export function readFlags<Prefix extends string>(prefix: Prefix): ReadFlags<Prefix> {
  return Object.fromEntries(
    READ_OPTION_NAMES.map((name) => [prefix + name, { type: 'string' }]),
  ) as ReadFlags<Prefix>;
}

export function readOptionsIn(flags: Record<string, unknown>, prefix: string): ReadOptions {
  return asUsage(() =>
    checkedReadOptions(readOptionsBy((name) => flags[prefix + name] as string | undefined)),
  );
}

/** The flags that bear on reading and scoring. */
export const SCORING_FLAGS = {
  'multiple-roots-okay': { type: 'boolean' },
  strict: { type: 'boolean' },
  'fix-label-case': { type: 'boolean' },
  'label-map': { type: 'string' },
  ...readFlags('gold-'),
  ...readFlags('system-'),
} as const;

function labelMapOf(path: string): LabelMap {
  if (path === 'penn') return PENN_TO_UPOS;
  const bytes = readBytes(path);
  try {
    return readLabelMap(bytes);
  } catch (error) {
    throw new CommandError(`cannot use the label map ${path}: ${(error as Error).message}`);
  }
}

type ScoringFlags = ReturnType<typeof parse<typeof SCORING_FLAGS>>['values'] & { 'covered-only'?: boolean };

export function scoringIn(flags: ScoringFlags): {
  readings: Record<Role, ReadOptions>;
  options: ScoringOptions;
} {
  return {
    readings: { gold: readOptionsIn(flags, 'gold-'), system: readOptionsIn(flags, 'system-') },
    options: {
      multipleRootsOkay: flags['multiple-roots-okay'],
      fixLabelCase: flags['fix-label-case'],
      coveredOnly: flags['covered-only'],
      labelMap: flags['label-map'] === undefined ? undefined : labelMapOf(flags['label-map']),
    },
  };
}
