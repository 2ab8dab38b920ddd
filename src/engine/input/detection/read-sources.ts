import { type Role, ROLES } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt, both, type Outcome } from '../../problems/refusal.ts';
import { unpack } from '../archives/unpack.ts';
import { readOptionsOf } from '../read-options.ts';
import { type ReadCorpus, readCorpus, type Source } from '../read.ts';
import { SetMembers } from '../set-members.ts';
import { chooseReadings, needsOtherFile, withChoiceNotices } from './choose-readings.ts';
import type { LeadFile } from './trial.ts';

/** Null for a source that cannot be unpacked, or holds nothing. */
function leadFileOf(source: Source): LeadFile | null {
  const options = readOptionsOf(source);
  const log = new ProblemLog('system');
  const found = attempt(() => {
    const [first, second] = new SetMembers(options, log).of(unpack(source, log));
    return first && { ...first, options, isOneOfSet: second !== undefined };
  });
  return (found.ok && found.value) || null;
}

/** Reads two sources, each in the light of the other. `gold` is the gold source as it was read by itself. */
export function readSources(
  sources: Record<Role, Source>,
  gold: Outcome<ReadCorpus>,
): [gold: ReadCorpus, system: ReadCorpus] {
  const read = { gold, system: attempt(() => readCorpus(sources.system, 'system')) };
  const [goldLead, systemLead] = ROLES.some((role) => needsOtherFile(read[role]))
    ? ROLES.map((role) => leadFileOf(sources[role]))
    : [];
  if (goldLead && systemLead) {
    const chosen = chooseReadings({ gold: goldLead, system: systemLead });
    for (const role of ROLES) {
      const again =
        chosen[role].options &&
        attempt(() => readCorpus({ ...sources[role], ...chosen[role].options }, role));
      read[role] = withChoiceNotices(again ?? read[role], chosen[role]);
    }
  }
  return both(read.gold, read.system);
}
