import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt } from '../../problems/refusal.ts';
import { unpack } from '../archives/unpack.ts';
import { readOptionsOf } from '../read-options.ts';
import type { Source } from '../read.ts';
import { SetMembers } from '../set-members.ts';
import type { LeadFile } from './trial.ts';

/** Null for a source that cannot be unpacked, or holds nothing. */
export function leadFileOf(source: Source): LeadFile | null {
  const options = readOptionsOf(source);
  const log = new ProblemLog('system');
  const found = attempt(() => {
    const [first, second] = new SetMembers(options, log).of(unpack(source, log));
    return first && { ...first, options, isOneOfSet: second !== undefined };
  });
  return (found.ok && found.value) || null;
}
