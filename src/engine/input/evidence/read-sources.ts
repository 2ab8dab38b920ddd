import { type Role, ROLES } from '../../problems/notice.ts';
import { attempt, both, type Outcome } from '../../problems/refusal.ts';
import { type ReadCorpus, readCorpus, type Source } from '../read.ts';
import { chooseReadings, needsEvidence, withChoiceNotices } from './choose-readings.ts';
import { leadFileOf } from './lead-file.ts';

/** Reads two sources, each by the evidence of the other. `gold` is the gold source as it was read by itself. */
export function readSources(
  sources: Record<Role, Source>,
  gold: Outcome<ReadCorpus>,
): [gold: ReadCorpus, system: ReadCorpus] {
  const read = { gold, system: attempt(() => readCorpus(sources.system, 'system')) };
  const [goldLead, systemLead] = ROLES.some((role) => needsEvidence(read[role]))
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
