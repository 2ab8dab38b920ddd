import { prefixesMatch } from '../input/prefix-match.ts';
import type { FileRecord } from '../library/records.ts';

type Known = Pick<FileRecord, 'id' | 'name' | 'opening'>;

/** In order of preference for training. */
const SPLITS = ['train', 'dev', 'test'];

function sameText(a: Known, b: Known): boolean {
  return a.id === b.id || prefixesMatch(a.opening, b.opening);
}

function partsOf(name: string): { treebank: string; split: number } {
  const words = name
    .toLowerCase()
    .replace(/\.[a-z]+$/, '')
    .split(/[^\p{L}\p{N}]+/u);
  return {
    // Numbers are left out, so that a release in the name does not make it another treebank.
    treebank: words.filter((word) => !SPLITS.includes(word) && !/^(r?\d*|gold)$/.test(word)).join(' '),
    split: SPLITS.findIndex((split) => words.includes(split)),
  };
}

/** Whether, going by names, the first is the train or dev set that belongs to the second. */
export function isEarlierSplit(name: string, other: string): boolean {
  const [a, b] = [name, other].map(partsOf);
  return a.treebank === b.treebank && a.split >= 0 && a.split < b.split;
}

/** Another split of the gold's treebank, going by names. Any other file may be in another language. */
export function likelyTraining<T extends Known>(gold: Known, files: readonly T[]): T | undefined {
  const { treebank } = partsOf(gold.name);
  return files
    .map((file) => ({ file, ...partsOf(file.name) }))
    .filter((each) => each.treebank === treebank && each.split >= 0 && !sameText(gold, each.file))
    .sort((a, b) => a.split - b.split)[0]?.file;
}

/** The language that opens a UD file's name, as `ga` does in `ga_idt-ud-test.conllu`. */
export function likelyLocale(name: string): string {
  return /(?:^|\/)([a-z]{2,3})_[a-z]+-ud-/.exec(name)?.[1] ?? 'en';
}
