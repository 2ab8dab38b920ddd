import { byName, folderOf, isLoose, isNamedAsGold } from '../../engine/experiment/path-names.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { fileSize } from '../../engine/primitives/numbers.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import { type FileWithBlob, type PickedFile, refOfImported } from '../files.ts';
import type { RemoteApi } from '../task-context.ts';

/** Each first part of a corpus, followed by the later parts to which it lies nearest in the folders. */
export function groupedByLead<T extends { name: string }>(leads: readonly T[], later: readonly T[]): T[][] {
  const leadOf = ({ name }: T): T | undefined => {
    for (let folder = folderOf(name); folder; folder = folderOf(folder.slice(0, -1))) {
      const near = leads.filter((lead) => lead.name.startsWith(folder));
      if (near.length > 0) return near.length === 1 ? near[0] : undefined;
    }
  };
  return groupBy(later, leadOf).flatMap((group) => {
    const lead = leadOf(group[0]);
    return lead ? [[lead, ...group.sort(byName)]] : [];
  });
}

export function checkJoinedSize(parts: readonly { name: string; size: number }[]): void {
  const size = sum(parts.map((part) => part.size));
  if (sizeLimit({ packed: size }))
    throw new Error(
      `${parts[0].name} and the files beside it are one corpus of ${fileSize(size)}, and the app joins up to 2 GB. Score it with goldlens eval, or in parts.`,
    );
}

export type WholeGold = FileWithBlob & { opening: string };

/** Refuses outputs that are too large to be joined before they are read, by the start of each. */
export async function checkBeforeImport(
  picked: PickedFile[],
  goldOnPage: () => Promise<WholeGold | undefined>,
  api: () => RemoteApi,
): Promise<void> {
  const files = await api().glanceAtLarge(picked);
  const golds = files.filter((file) => isNamedAsGold(file.name) || isLoose(file));
  const parts = files.filter((file) => !golds.includes(file));
  const droppedGold = async (): Promise<WholeGold | undefined> => {
    const own = picked.filter(({ name }) => name.replace(/\.gz$/i, '') === golds[0].name);
    const [file] = (await api().importFiles(own, () => {})).files;
    return file && { ref: refOfImported(file), blob: file.blob, opening: file.opening };
  };
  if (parts.length === 0 || golds.length > 1) return;
  const gold = await (golds.length > 0 ? droppedGold() : goldOnPage());
  if (!gold) return;
  const leads = parts.filter(({ opening }) => prefixesMatch(opening, gold.opening));
  const others = parts.filter((part) => !leads.includes(part));
  if (leads.length === 0 || others.length === 0) return;
  const held = await api().textHolds(
    gold,
    others.map(({ opening }) => opening),
  );
  const later = others.filter((_, i) => held[i]);
  // Files that start alike are versions of one text, and not its parts.
  for (const group of groupedByLead(leads, later))
    checkJoinedSize(groupBy(group, ({ opening }) => opening).map(([first]) => first));
}
