import { experimentOf } from '../../engine/experiment/experiment.ts';
import { withPairing } from '../../engine/experiment/pairing.ts';
import { byName, folderOf } from '../../engine/experiment/path-names.ts';
import { type FileRef, goldFor, goldsOf, type Setup, withGolds } from '../../engine/experiment/setup.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { readOptionsOf } from '../../engine/input/read-options.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { fileSize } from '../../engine/primitives/numbers.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import type { ImportedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { fileCache } from '../library/file-cache.ts';
import { EVALUATE_THREAD } from './scoring.svelte.ts';

/** Where one side has a corpus in one file and the other in many, the many are joined. */

/** The parts are read in the order of their names, so they are numbered where that is not the order given. */
async function joined(parts: readonly FileRef[], name: string, { api, load }: TaskContext): Promise<FileRef> {
  const size = sum(parts.map((ref) => fileCache.get(ref).record.size));
  if (sizeLimit({ packed: size }))
    throw new Error(
      `${parts[0].name} and the files beside it are one corpus of ${fileSize(size)}, and the app joins up to 2 GB. Score it with goldlens eval, or in parts.`,
    );
  const isInOrder = parts.every((part, i) => i === 0 || byName(parts[i - 1], part) < 0);
  const files = parts.map(async (ref, i): Promise<ImportedFile> => ({
    ...fileCache.get(ref).record,
    name: isInOrder ? ref.name : `${name}/${i + 1} ${baseName(ref.name)}`,
    blob: (await load(ref)).blob,
  }));
  return {
    ...readOptionsOf(parts[0]),
    ...fileCache.add(await api(EVALUATE_THREAD).asOneFile(await Promise.all(files), name)),
  };
}

/** Those of `parts` whose start lies somewhere in the text of `whole`. */
async function within(
  whole: FileRef,
  parts: readonly FileRef[],
  { api, load }: TaskContext,
): Promise<FileRef[]> {
  if (parts.length === 0) return [];
  const held = await api(EVALUATE_THREAD).textHolds(
    await load(whole),
    parts.map((ref) => fileCache.describe(ref).opening),
  );
  return parts.filter((_, i) => held[i]);
}

async function withGoldJoined(setup: Setup, context: TaskContext): Promise<Setup> {
  const golds = goldsOf(setup).toSorted(byName);
  const output = setup.systems.find((ref) => goldFor(setup, ref) === golds[0]);
  const others = golds.slice(1).filter((gold) => !sameOpening(gold, golds[0]));
  if (!output || setup.systems.some((ref) => others.includes(goldFor(setup, ref) as FileRef))) return setup;
  const parts = [golds[0], ...(await within(output, others, context))];
  if (parts.length === 1) return setup;
  return withGolds(setup, [
    await joined(parts, 'Gold', context),
    ...golds.filter((gold) => !parts.includes(gold)),
  ]);
}

const sameOpening = (a: FileRef, b: FileRef): boolean =>
  prefixesMatch(fileCache.describe(a).opening, fileCache.describe(b).opening);

async function withOutputsJoined(setup: Setup, context: TaskContext): Promise<Setup> {
  const { gold, moreGold } = setup;
  if (!gold || moreGold) return setup;
  const packed = setup.systems.filter(({ name, isPinned }) => name.includes('/') && !isPinned);
  const leads = packed.filter((ref) => !ref.leftOut && sameOpening(ref, gold));
  if (leads.length === 0) return setup;
  const later = await within(
    gold,
    packed.filter((ref) => !sameOpening(ref, gold)),
    context,
  );
  /** The one first part that lies nearest in the folders. */
  const leadOf = ({ name }: FileRef): FileRef | undefined => {
    for (let folder = folderOf(name); folder; folder = folderOf(folder.slice(0, -1))) {
      const near = leads.filter((lead) => lead.name.startsWith(folder));
      if (near.length > 0) return near.length === 1 ? near[0] : undefined;
    }
  };
  let { systems } = setup;
  for (const group of groupBy(later, leadOf)) {
    const lead = leadOf(group[0]);
    // A file that only lacks its start is another system's, whose text the first has too.
    if (!lead || (await within(lead, group, context)).length === group.length) continue;
    const whole = await joined([lead, ...group.sort(byName)], lead.name, context);
    systems = systems.flatMap((ref) => (ref === lead ? whole : group.includes(ref) ? [] : ref));
  }
  return { ...setup, systems };
}

export async function withPartsJoined(setup: Setup, context: TaskContext): Promise<Setup> {
  const paired = (each: Setup): Setup => withPairing(each, fileCache.describe);
  const whole = setup.moreGold ? await withGoldJoined(paired(setup), context) : setup;
  return withOutputsJoined(paired(whole), context);
}

/** Takes all data sets as one, and each run's outputs likewise. */
export async function asOneCorpus(setup: Setup, context: TaskContext): Promise<Setup> {
  const { datasets, systems } = experimentOf(setup);
  const covered = datasets.map((_, d) =>
    systems.some(({ outputs }) => outputs.some((run) => run[d] !== null)),
  );
  for (const { name, outputs } of systems) {
    const gap = datasets.find((_, d) => covered[d] && outputs.some((run) => run[d] === null));
    if (gap)
      throw new Error(
        `${name} lacks an output for ${gap.name}, which would count as wrong in one corpus. Add that output, or leave ${name} out.`,
      );
  }
  const outputs: FileRef[] = [];
  for (const { name, runs, outputs: places } of systems)
    for (const [r, run] of runs.entries()) {
      const parts = places[r].flatMap((index) => (index === null ? [] : setup.systems[index]));
      const whole = await joined(parts, name, context);
      outputs.push({ ...whole, labelMap: parts[0].labelMap, system: name, run, isPinned: true });
    }
  const gold = await joined(
    datasets.map((dataset) => dataset.gold),
    'Gold',
    context,
  );
  return { gold, systems: outputs, options: setup.options };
}
