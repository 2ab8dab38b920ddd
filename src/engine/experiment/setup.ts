import { readOptionsOf, type ReadOptions } from '../input/read-options.ts';
import { checksumOf } from '../primitives/checksum.ts';
import { memoizeWeak } from '../primitives/memoize.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { VERSION } from '../primitives/version.ts';
import type { Role } from '../problems/notice.ts';
import type { LabelMap } from '../scoring/labels/label-map.ts';
import type { ScoringOptions } from '../scoring/options.ts';

/** A file in the role of gold or of a system. */
export interface FileRef extends ReadOptions {
  /** The SHA-256 of the file's content. */
  file: string;
  name: string;
  /** Of the name that it had before it was renamed. That is a hint to its format, which a new name must not change. */
  extension?: string;
  /** For a system: translates its labels alone. */
  labelMap?: LabelMap;
  /** The id of its data set. For gold it is the checksum by default. An output without one belongs to the only gold. */
  dataset?: string;
  /** For an output: why it is not scored. */
  leftOut?: LeftOut;
  /** The user has set `dataset` or `leftOut`. */
  isPinned?: boolean;
  /** For an output: the user's names for its system and run, in place of what its path says. */
  system?: string;
  run?: string;
  /** The user has not said whether it is gold or an output. */
  isGuess?: boolean;
  /** For gold: it was not given as a file of its own, but found in the library or in an output. */
  isBorrowed?: boolean;
  /** It is run on its data set's text. A setup lists it once for each. */
  isTokenizer?: boolean;
}

/** Why a file is not scored. The keys are stored. */
export const LEFT_OUT_REASONS = {
  'other-text': 'The text matches no gold file',
  ambiguous: 'The text matches several gold files',
  gold: 'Gold, or a copy of it',
  input: 'Input for the systems, such as the raw text',
  'side-file': 'A log, settings, a backup copy or another file without the text',
  pattern: 'The path does not fit the pattern',
  layout:
    'The path names two data sets. Give the pattern {system}/{dataset}.conllu or {dataset}/{system}.conllu',
  user: 'Your choice',
};

export type LeftOut = keyof typeof LEFT_OUT_REASONS;

/** What is to be scored. */
export interface Setup {
  gold: FileRef | null;
  /** The gold files after the first. Each is a data set. */
  moreGold?: FileRef[];
  /** The outputs. */
  systems: FileRef[];
  options: ScoringOptions;
  /** Where paths name the system, the run and the data set, as in `{system}/{run}/{dataset}.conllu`. */
  pattern?: string;
}

export const EMPTY_SETUP: Setup = { gold: null, systems: [], options: {} };

/** JSON that depends neither on the order of keys nor on unset ones. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) => {
    if (typeof inner !== 'object' || inner === null || Array.isArray(inner)) return inner;
    return Object.fromEntries(
      Object.entries(inner)
        .filter(([, each]) => each !== false)
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  });
}

const digest = (value: unknown): string => checksumOf(encodeUtf8(canonical(value)));

export function extensionOf({ name, extension }: Pick<FileRef, 'name' | 'extension'>): string {
  return extension ?? /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** The name to detect a file's format by. */
export function nameForReading(ref: FileRef): string {
  return ref.extension === undefined ? ref.name : `${ref.name}.${ref.extension}`;
}

/** Everything about a reference that can change what is read from it. */
export function fileKey(ref: FileRef): string {
  return canonical({
    file: ref.file,
    ...readOptionsOf(ref),
    extension: extensionOf(ref) || undefined,
  });
}

/** An output's own label map comes before one that all outputs share. */
function optionsFor({ labelMap }: FileRef, options: ScoringOptions): ScoringOptions {
  return labelMap ? { ...options, labelMap } : options;
}

export function reportKey(
  gold: FileRef,
  system: FileRef,
  options: ScoringOptions,
  peers: readonly FileRef[] = [],
): string {
  return digest([VERSION, fileKey(gold), fileKey(system), options, ...peers.map(fileKey).sort()]);
}

/** The same for the same files and options, so scoring them again adds no second entry to the library. */
export const experimentIdOf = memoizeWeak((setup: Setup): string | null => {
  const { gold, moreGold = [], systems, options } = setup;
  if (!gold || !systems.some((system) => goldFor(setup, system))) return null;
  const keys = systems.map((system) => {
    const key = system.labelMap ? [fileKey(system), system.labelMap] : fileKey(system);
    const paired = goldFor(setup, system);
    return paired === gold ? key : { key, gold: paired && datasetId(paired) };
  });
  return digest([fileKey(gold), keys, options, ...moreGold.map(fileKey)]).slice(0, 16);
});

export function goldsOf({ gold, moreGold = [] }: Setup): FileRef[] {
  return gold ? [gold, ...moreGold] : [];
}

export function withGolds<T extends Setup>(setup: T, [gold = null, ...more]: readonly (FileRef | null)[]): T {
  const { moreGold: _, ...rest } = setup;
  return { ...rest, gold, ...(more.length > 0 && { moreGold: more }) } as T;
}

/** Undefined for an output that is left out, or whose gold is gone. */
export function goldFor(setup: Setup, { dataset, leftOut }: FileRef): FileRef | undefined {
  return leftOut ? undefined : goldsOf(setup).find((gold) => !dataset || datasetId(gold) === dataset);
}

export function datasetId({ dataset, file }: FileRef): string {
  return dataset ?? file;
}

/** Without its data set, or its reason to be left out. */
export function unpaired({ dataset: _, leftOut: __, isPinned: ___, ...ref }: FileRef): FileRef {
  return ref;
}

/** An output with the gold and the options that it is scored by. */
export interface Pair extends Record<Role, FileRef> {
  options: ScoringOptions;
  /** With `coveredOnly`, the other outputs for its gold. It is scored on the sentences that they all have. */
  peers?: FileRef[];
  /** Equal for pairs that have the same result. A report is stored under it. */
  key: string;
}

export function pairOf(gold: FileRef, system: FileRef, shared: ScoringOptions = {}, peers?: FileRef[]): Pair {
  const options = optionsFor(system, shared);
  return { gold, system, options, ...(peers && { peers }), key: reportKey(gold, system, options, peers) };
}

/** For each output, or null for one that is left out. */
export const pairsOf = memoizeWeak((setup: Setup): (Pair | null)[] =>
  setup.systems.map((system) => {
    const gold = goldFor(setup, system);
    const peers = setup.options.coveredOnly
      ? setup.systems.filter((other) => other !== system && goldFor(setup, other) === gold)
      : undefined;
    return gold ? pairOf(gold, system, setup.options, peers) : null;
  }),
);

/** Whether there is more to show than one pair. */
export function hasSeveralPairs(setup: Setup): boolean {
  return setup.systems.filter((system) => goldFor(setup, system)).length > 1;
}

export function fileRefsOf(setup: Setup): FileRef[] {
  return [...goldsOf(setup), ...setup.systems];
}

/** A setup without what saving adds to it. */
export function setupOf({ gold, moreGold, systems, options, pattern }: Setup): Setup {
  return { gold, ...(moreGold && { moreGold }), systems, options, ...(pattern && { pattern }) };
}

/** What the address calls each output: the start of its checksum, which outlasts a new name or place. */
export function outputIds(systems: readonly FileRef[]): string[] {
  const seen = new Map<string, number>();
  return systems.map(({ file }) => {
    const earlier = seen.get(file) ?? 0;
    seen.set(file, earlier + 1);
    return file.slice(0, 8) + (earlier > 0 ? `-${earlier + 1}` : '');
  });
}
