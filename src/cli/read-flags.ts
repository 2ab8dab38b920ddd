import {
  checkedReadOptions,
  READ_OPTION_NAMES,
  readOptionsBy,
  type ReadOptionName,
  type ReadOptions,
} from '../engine/input/read-options.ts';
import { UsageError } from './usage.ts';

type ReadFlags<Prefix extends string> = Record<`${Prefix}${ReadOptionName}`, { type: 'string' }>;

export function readFlags<Prefix extends string>(prefix: Prefix): ReadFlags<Prefix> {
  return Object.fromEntries(
    READ_OPTION_NAMES.map((name) => [prefix + name, { type: 'string' }]),
  ) as ReadFlags<Prefix>;
}

export function readOptionsIn(flags: Record<string, unknown>, prefix: string): ReadOptions {
  try {
    return checkedReadOptions(readOptionsBy((name) => flags[prefix + name] as string | undefined));
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
