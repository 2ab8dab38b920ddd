import { sourceKey } from './gold.ts';
import type { Dataset, Tagset } from './model.ts';

type Item = Dataset | Tagset;

/** What shows that two items are one, whatever they are called, unless several items have it. */
const marksOf = (item: Item): string[] =>
  'test' in item ? [sourceKey(item.test)] : item.datasets.flatMap((each) => [each.id, ...marksOf(each)]);

/**
 * What each tagset or data set has become in an edited list, by its old id. It is the one most like it: by an alias,
 * its gold, its id or its name, and else by its place. Where two are equally likely, it is neither.
 */
export function successors<T extends Item>(before: readonly T[], after: readonly T[]): Map<string, T> {
  const marks = before.map(marksOf);
  /** Counted in the items that keep their ids, so that it holds when others come and go. */
  const placesIn = (list: readonly T[], other: readonly T[]): number[] => {
    let kept = 0;
    return list.map((item) => (other.some(({ id }) => id === item.id) ? kept++ : kept - 0.5));
  };
  const [oldPlaces, newPlaces] = [placesIn(before, after), placesIn(after, before)];
  const newMarks = after.map(marksOf);
  let pairs = before.flatMap((old, i) => {
    const own = marks[i].filter((mark) => marks.every((others, k) => k === i || !others.includes(mark)));
    return after.flatMap((item, j) => {
      const signs =
        40 * +(item.aliases.includes(old.id) && !after.some(({ id }) => id === old.id)) +
        30 * +own.some((mark) => newMarks[j].includes(mark)) +
        20 * +(item.id === old.id) +
        20 * +(!!old.name && item.name === old.name) +
        4 * +(oldPlaces[i] === newPlaces[j]);
      // These only settle a tie. New items are added at the end, but a removal shifts the rest.
      const isAlike = JSON.stringify({ ...old, id: '' }) === JSON.stringify({ ...item, id: '' });
      const hints = 2 * +isAlike + +(i === j && after.length >= before.length);
      return signs > 0 ? { old, item, likeness: signs + hints } : [];
    });
  });
  pairs.sort((a, b) => b.likeness - a.likeness);
  const found = new Map<string, T>();
  while (pairs.length > 0) {
    const [best, ...rest] = pairs;
    const rivals = new Set(rest.filter(({ old, item }) => old === best.old || item === best.item));
    const ties = [...rivals].filter(({ likeness }) => likeness === best.likeness);
    if (ties.length === 0) found.set(best.old.id, best.item);
    pairs = rest.filter((pair) => (ties.length > 0 ? !ties.includes(pair) : !rivals.has(pair)));
  }
  return found;
}
