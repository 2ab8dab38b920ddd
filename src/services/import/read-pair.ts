import type { PlainFile } from '../../engine/input/archives/unpack.ts';
import {
  chooseReadings,
  needsEvidence,
  withChoiceNotices,
} from '../../engine/input/evidence/choose-readings.ts';
import type { LeadFile } from '../../engine/input/evidence/trial.ts';
import { readOptionsOf, type ReadOptions } from '../../engine/input/read-options.ts';
import type { ReadCorpus } from '../../engine/input/read.ts';
import { SetMembers } from '../../engine/input/set-members.ts';
import type { Role } from '../../engine/problems/notice.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { refused, type Outcome } from '../../engine/problems/refusal.ts';
import { plainFilesIn } from './intake.ts';
import type { CorpusInput } from './read-input.ts';

type Read = Outcome<ReadCorpus>;

/** Null for an input that cannot be unpacked, or holds nothing. */
export async function leadFileIn(input: CorpusInput): Promise<LeadFile | null> {
  const options = readOptionsOf(input);
  const log = new ProblemLog('system');
  const members = new SetMembers(options, log);
  const found: PlainFile[] = [];
  try {
    for await (const file of plainFilesIn(input, log)) if (found.push(...members.add(file)) > 1) break;
  } catch (error) {
    refused(error);
    return null;
  }
  found.push(...members.end());
  return found.length > 0 ? { ...found[0], options, isOneOfSet: found.length > 1 } : null;
}

/** Takes two files that were each read by itself, and reads again the one that the other shows to be laid out otherwise. */
export async function readByEvidence(
  alone: [gold: Read, system: Read],
  inputOf: (role: Role) => CorpusInput,
  readAgain: (role: Role, options: ReadOptions) => Promise<Read>,
): Promise<[gold: Read, system: Read]> {
  if (!alone.some(needsEvidence)) return alone;
  const [gold, system] = [await leadFileIn(inputOf('gold')), await leadFileIn(inputOf('system'))];
  if (!gold || !system) return alone;
  const chosen = chooseReadings({ gold, system });
  const read = async (role: Role, first: Read): Promise<Read> => {
    const { options } = chosen[role];
    return withChoiceNotices(options ? await readAgain(role, options) : first, chosen[role]);
  };
  return [await read('gold', alone[0]), await read('system', alone[1])];
}
