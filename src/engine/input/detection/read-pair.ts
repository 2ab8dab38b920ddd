import { ROLES, type Role } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt, both, type Outcome } from '../../problems/refusal.ts';
import { unpack } from '../archives/unpack.ts';
import { isAboutUnused } from '../formats/layout/grid.ts';
import { FORMATS } from '../formats/registry.ts';
import { readOptionsOf } from '../read-options.ts';
import { readCorpus, type ReadCorpus, type Source } from '../read.ts';
import { SetMembers } from '../set-members.ts';
import { chooseReadings, isUndecided, type ChosenReading } from './choose-readings.ts';
import type { LeadFile } from './trial.ts';

/** Whether the other file could change how this one is read. A standard format is never read in another way. */
export function needsOtherFile(read: Outcome<ReadCorpus>): boolean {
  if (!read.ok) return read.notices.some(isUndecided);
  const { format, notices } = read.value;
  return notices.some(isAboutUnused) || FORMATS.some(({ id, layouts }) => id === format && layouts);
}

/** What was read by a chosen reading, with the notices of the choice. */
export function withChoiceNotices(
  read: Outcome<ReadCorpus>,
  { notices }: ChosenReading,
): Outcome<ReadCorpus> {
  if (!read.ok) return read;
  const errors = notices.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return { ok: false, notices: errors };
  // The notice of the two sides already names what was used and what was not.
  const hasSides = notices.some(({ kind }) => kind === 'both-sides');
  const others = read.value.notices.filter(
    (notice) => !hasSides || (!isAboutUnused(notice) && notice.kind !== 'as-columns'),
  );
  return { ok: true, value: { ...read.value, notices: [...notices, ...others] } };
}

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
