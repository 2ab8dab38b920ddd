import { goldKey, sourceKey, goldFileSpecs } from '../benchmark/gold.ts';
import type { BenchmarkRecord, Dataset, Tagset } from '../benchmark/model.ts';
import { parseConfig } from '../benchmark/parse-config.ts';
import { inTurn, updateRecord, type LibraryEdit } from './edits.ts';

/** Pairs each item with the one that is plainly the same, even if ids were swapped, and else with the one of its id. */
function renamesAmong<T extends Dataset | Tagset>(
  before: T[],
  after: T[],
  isSame: (a: T, b: T) => boolean,
): Map<string, T> {
  const renames = new Map<string, T>();
  const pair = (matches: (old: T, item: T) => boolean): void => {
    for (const old of before.filter(({ id }) => !renames.has(id))) {
      const alike = after.filter((item) => ![...renames.values()].includes(item) && matches(old, item));
      // Of several alike, it is the one in its place.
      const match =
        alike.length > 1 ? alike.find((item) => after.indexOf(item) === before.indexOf(old)) : alike[0];
      if (match) renames.set(old.id, match);
    }
  };
  pair((old, item) => old.id === item.id && isSame(old, item));
  pair((old, item) => item.aliases.includes(old.id) || isSame(old, item));
  pair((old, item) => old.id === item.id);
  return renames;
}

const hasSameGold = (a: Dataset, b: Dataset): boolean => sourceKey(a.test) === sourceKey(b.test);
const sharesDataset = (a: Tagset, b: Tagset): boolean =>
  a.datasets.some((old) => b.datasets.some((dataset) => dataset.id === old.id || hasSameGold(old, dataset)));

function withKeys<T>(entries: Record<string, T>, moves: Map<string, string>): Record<string, T> {
  const isMoved = ([key]: [string, T]): number => +((moves.get(key) ?? key) !== key);
  // What moves comes last, and so takes the place of anything left under its new key.
  const ordered = Object.entries(entries).sort((a, b) => isMoved(a) - isMoved(b));
  return Object.fromEntries(ordered.map(([key, value]) => [moves.get(key) ?? key, value]));
}

/** Gives a benchmark a new YAML file. Its gold and submissions follow any tagset or data set whose id has changed. */
export function changeSetup(id: string, yaml: string): LibraryEdit {
  return (records) => {
    const [before, after] = [records.benchmarks.find((record) => record.id === id)?.yaml ?? '', yaml].map(
      (text) => parseConfig(text),
    );
    const edits = [updateRecord('benchmarks', id, (record) => ({ ...record, yaml }))];
    if (!before.ok || !after.ok) return inTurn(...edits)(records);
    const tagsets = renamesAmong(before.config.tagsets, after.config.tagsets, sharesDataset);
    const goldKeys = new Map<string, string>();
    for (const old of before.config.tagsets) {
      const tagset = tagsets.get(old.id);
      if (!tagset) continue;
      const renames = renamesAmong(old.datasets, tagset.datasets, hasSameGold);
      const moves = new Map([...renames].map(([from, dataset]) => [from, dataset.id]));
      if (tagset.id === old.id && [...moves].every(([from, to]) => from === to)) continue;
      for (const [from, to] of moves)
        for (const split of ['test', 'dev'] as const)
          goldKeys.set(goldKey(old.id, from, split), goldKey(tagset.id, to, split));
      for (const { id: own } of records.submissions.filter(
        (each) => each.benchmark === id && each.tagset === old.id,
      ))
        edits.push(
          updateRecord('submissions', own, (each) => ({
            ...each,
            tagset: tagset.id,
            results: withKeys(each.results, moves),
          })),
        );
    }
    /** A data set that is new in its tagset takes the gold that another had from the same source. */
    const withSharedGold = (gold: BenchmarkRecord['gold']): BenchmarkRecord['gold'] => {
      const found = goldFileSpecs(after.config).flatMap(({ key, source }) => {
        const held = Object.values(gold).find((each) => each.source === sourceKey(source));
        return held ? [[key, held] as const] : [];
      });
      return { ...Object.fromEntries(found), ...gold };
    };
    return inTurn(
      ...edits,
      updateRecord('benchmarks', id, (record) => ({
        ...record,
        gold: withSharedGold(withKeys(record.gold, goldKeys)),
      })),
    )(records);
  };
}
