import { experimentOf } from '../../engine/experiment/experiment.ts';
import { withPairing } from '../../engine/experiment/pairing.ts';
import { byName, isLoose } from '../../engine/experiment/path-names.ts';
import { type FileRef, goldFor, goldsOf, type Setup, withGolds } from '../../engine/experiment/setup.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { readOptionsOf } from '../../engine/input/read-options.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import type { ImportedFile, PickedFile } from '../../services/files.ts';
import {
  checkBeforeImport,
  checkJoinedSize,
  groupedByLead,
  type WholeGold,
} from '../../services/import/corpus-parts.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { fileCache } from '../library/file-cache.ts';
import { EVALUATE_THREAD } from './scoring.svelte.ts';

/** Where one side has a corpus in one file and the other in many, the many are joined. */

/** The parts are read in the order of their names, so they are numbered where that is not the order given. */
async function joined(parts: readonly FileRef[], name: string, { api, load }: TaskContext): Promise<FileRef> {
  checkJoinedSize(parts.map((ref) => ({ name: ref.name, size: fileCache.get(ref).record.size })));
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
  const packed = setup.systems.filter((ref) => !isLoose(ref) && !ref.isPinned);
  const leads = packed.filter((ref) => !ref.leftOut && sameOpening(ref, gold));
  if (leads.length === 0) return setup;
  const later = await within(
    gold,
    packed.filter((ref) => !sameOpening(ref, gold)),
    context,
  );
  let { systems } = setup;
  for (const [lead, ...group] of groupedByLead(leads, later)) {
    // A file that only lacks its start is another system's, whose text the first has too.
    if ((await within(lead, group, context)).length === group.length) continue;
    const whole = await joined([lead, ...group], lead.name, context);
    systems = systems.flatMap((ref) => (ref === lead ? whole : group.includes(ref) ? [] : ref));
  }
  return { ...setup, systems };
}

/** `before` is the setup on which the files are dropped. */
export function checkDropSize(
  files: PickedFile[],
  before: Promise<Setup>,
  { api, load }: TaskContext,
): Promise<void> {
  const goldOnPage = async (): Promise<WholeGold | undefined> => {
    const { gold, moreGold } = await before;
    if (!gold || moreGold || fileCache.isAbsent(gold)) return undefined;
    return { ...(await load(gold)), opening: fileCache.describe(gold).opening };
  };
  return checkBeforeImport(files, goldOnPage, () => api(EVALUATE_THREAD));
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
      const whole = parts[0].isTokenizer
        ? { ...parts[0], dataset: undefined }
        : await joined(parts, name, context);
      outputs.push({ ...whole, labelMap: parts[0].labelMap, system: name, run, isPinned: true });
    }
  const gold = await joined(
    datasets.map((dataset) => dataset.gold),
    'Gold',
    context,
  );
  return { gold, systems: outputs, options: setup.options };
}
