import { goldKey, sourceKey, goldFileSpecs, type GoldFileSpec } from '../benchmark/gold.ts';
import type { BenchmarkRecord, Config, SubmissionRecord } from '../benchmark/model.ts';
import { parseConfig } from '../benchmark/parse-config.ts';
import { successors } from '../benchmark/successors.ts';
import { SPLITS } from '../catalog/addresses.ts';
import { updateRecord, type LibraryEdit } from './edits.ts';

type Moves = Map<string, string>;

/** What a removed item left behind stays for its return, until another item takes its key. */
function withKeys<T>(entries: Record<string, T>, moves: Moves): Record<string, T> {
  const taken = new Set(moves.values());
  return Object.fromEntries(
    Object.entries(entries).flatMap(([key, value]) =>
      !moves.has(key) && taken.has(key) ? [] : [[moves.get(key) ?? key, value]],
    ),
  );
}

/**
 * A new data set also takes gold that is loaded from the same address or checksum. A file's name alone does not say
 * which file it is, so that serves only a data set that has come from another tagset.
 */
function movedGold(
  gold: BenchmarkRecord['gold'],
  before: Config,
  after: Config,
  moves: Moves,
): BenchmarkRecord['gold'] {
  const [olds, taken] = [goldFileSpecs(before), new Set(moves.values())];
  const isSameFile = (old: GoldFileSpec, { url, source, dataset, split }: GoldFileSpec): boolean =>
    gold[old.key]?.source === sourceKey(source) &&
    (!!(url ?? source.sha256) ||
      (!moves.has(old.key) && old.dataset.id === dataset.id && old.split === split));
  const found = goldFileSpecs(after).flatMap((spec) => {
    const old = !taken.has(spec.key) && olds.find((each) => isSameFile(each, spec));
    return old ? [[spec.key, gold[old.key]] as const] : [];
  });
  return { ...Object.fromEntries(found), ...withKeys(gold, moves) };
}

/** Gives a benchmark a new YAML file. Its gold and submissions follow any tagset or data set whose id has changed. */
export function changeSetup(id: string, yaml: string): LibraryEdit {
  return (records) => {
    const [before, after] = [records.benchmarks.find((record) => record.id === id)?.yaml ?? '', yaml].map(
      (text) => parseConfig(text),
    );
    if (!before.ok || !after.ok)
      return updateRecord('benchmarks', id, (record) => ({ ...record, yaml }))(records);
    const tagsets = successors(before.config.tagsets, after.config.tagsets);
    const goldKeys: Moves = new Map();
    const changes = new Map<string, { tagset: string; datasets: Moves }>();
    for (const old of before.config.tagsets) {
      const tagset = tagsets.get(old.id);
      if (!tagset) continue;
      const datasets = new Map(
        [...successors(old.datasets, tagset.datasets)].map(([from, dataset]) => [from, dataset.id]),
      );
      for (const [from, to] of datasets)
        for (const split of SPLITS) goldKeys.set(goldKey(old.id, from, split), goldKey(tagset.id, to, split));
      if (tagset.id !== old.id || [...datasets].some(([from, to]) => from !== to))
        changes.set(old.id, { tagset: tagset.id, datasets });
    }
    const moved = (each: SubmissionRecord): SubmissionRecord => {
      const change = changes.get(each.tagset);
      if (change) return { ...each, tagset: change.tagset, results: withKeys(each.results, change.datasets) };
      // Those of a removed tagset must not join one that takes its id, and no id holds a slash.
      const isTaken = [...changes.values()].some(({ tagset }) => tagset === each.tagset);
      return isTaken ? { ...each, tagset: `${each.tagset}/removed` } : each;
    };
    return updateRecord('benchmarks', id, (record) => ({
      ...record,
      yaml,
      gold: movedGold(record.gold, before.config, after.config, goldKeys),
    }))({
      ...records,
      submissions: records.submissions.map((each) => (each.benchmark === id ? moved(each) : each)),
    });
  };
}
