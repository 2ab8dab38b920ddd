import { groupBy } from '../primitives/group-by.ts';
import { foldersIn, namePattern, stemOf } from './path-names.ts';

export interface OutputPath {
  path: string;
  /** The name of its data set. */
  dataset: string;
  /** How many of the path's folders only lead to what the user named, as on a command line. */
  above?: number;
  /** Its gold is another file of the same folder. */
  isBesideGold?: boolean;
}

export interface OutputName {
  system: string;
  /** Empty if the path names none. */
  run: string;
}

export const RUN = /(?<!\p{L})(?:seed|run|fold|trial|rep)[-_ =]?\d+(?![\p{L}\p{N}])/giu;
const TOKEN = /[\p{L}\p{M}\p{N}]+/gu;
/** Where something was taken out of a name. */
const GAP = '\0';
const CONTAINER =
  /^(systems?|out|outputs?|predictions?|preds?|test|dev|results?|submissions?|runs?|models?|experiments?)$/i;

const tokensIn = (text: string): string[] => text.toLowerCase().match(TOKEN) ?? [];
export const withoutRun = (part: string): string => closed(part.replace(RUN, GAP));
const closed = (part: string): string =>
  part.replace(/^[-_. \0]*\0[-_. ]*|[-_. ]*\0[-_. \0]*$/g, '').replace(/([-_. ]*)\0[-_. \0]*/g, '$1');

interface Draft extends OutputPath {
  run: string;
  /** The folders, then the file's stem. */
  parts: string[];
  /** Some of the path named its data set. */
  namesDataset?: boolean;
}

/**
 * The words that tell data sets apart and not systems, by data set: those in gold's name, and those that all
 * of its outputs share, such as `english`.
 */
function datasetTokens(drafts: readonly Draft[]): Map<string, Set<string>> {
  const groups = groupBy(drafts, ({ dataset }) => dataset).map((group) => {
    const lists = group.map(({ parts }) => tokensIn(parts.join('/')));
    const hasRivals = groupBy(group, ({ run }) => run).some(({ length }) => length > 1);
    const shared = hasRivals ? lists[0].filter((token) => lists.every((list) => list.includes(token))) : [];
    const { dataset } = group[0];
    return { dataset, used: new Set(lists.flat()), own: new Set([...tokensIn(dataset), ...shared]) };
  });
  const tellsApart = (token: string): boolean =>
    groups.some(({ own }) => !own.has(token)) &&
    groups.every(({ used, own }) => own.has(token) || !used.has(token));
  return new Map(groups.map(({ dataset, own }) => [dataset, new Set([...own].filter(tellsApart))]));
}

/** Takes out of each path what names its run or its data set. */
function remainders(outputs: readonly OutputPath[]): Draft[] {
  const isSeveral = outputs.some(({ dataset }) => dataset !== outputs[0].dataset);
  const patterns = new Map(
    [...new Set(outputs.map(({ dataset }) => dataset))].map((name) => [name, namePattern(name)]),
  );
  const isInAll = outputs.every(({ path, dataset }) => patterns.get(dataset)?.test(path));
  const drafts = outputs.map((output): Draft => {
    const pattern = patterns.get(output.dataset) as RegExp;
    const parts = [...foldersIn(output.path), stemOf(output.path)].map((part) =>
      isSeveral || isInAll || part === output.dataset ? part.replace(pattern, GAP) : part,
    );
    const run = parts.flatMap((part) => part.match(RUN) ?? []).join('/');
    const namesDataset = isSeveral && pattern.test(output.path);
    return { ...output, run, namesDataset, parts: parts.map((part) => part.replace(RUN, GAP)) };
  });
  const tokens = datasetTokens(drafts);
  for (const draft of drafts) {
    const isDatasets = (token: string): boolean =>
      tokens.get(draft.dataset)?.has(token.toLowerCase()) ?? false;
    draft.parts = draft.parts.map((part) =>
      closed(part.replace(TOKEN, (token) => (isDatasets(token) ? GAP : token))),
    );
  }
  // A folder of gold and one output is named after neither, unless the file's name says nothing.
  const [packed, ...more] = drafts.filter(({ parts }) => parts.length > 1);
  if (packed?.isBesideGold && more.length === 0 && !CONTAINER.test(packed.parts.at(-1) || 'out'))
    packed.parts = packed.parts.slice(-1);
  // In a folder with one output for each data set and run, the files' names say nothing of the system.
  for (const group of groupBy(drafts, ({ parts }) => JSON.stringify(parts.slice(0, -1).filter(Boolean)))) {
    const isOneSystem = groupBy(group, ({ dataset, run }) => `${run}/${dataset}`).length === group.length;
    const hasFolder = group[0].parts.slice(group[0].above, -1).some(Boolean);
    const stems = new Set(group.map(({ parts }) => parts.at(-1)));
    const isByDataset = groupBy(group, ({ dataset }) => dataset).every((same) =>
      same.every(({ parts }) => parts.at(-1) === same[0].parts.at(-1)),
    );
    // What is left beside the data set's name is the system's.
    const isFree = group.every(({ parts, namesDataset }) => !namesDataset || !parts.at(-1));
    const isOneRun = group.every(({ run }) => run === group[0].run);
    if (isOneSystem && (stems.size > 1 ? isByDataset && isFree : hasFolder && isOneRun))
      for (const { parts } of group) parts[parts.length - 1] = '';
  }
  return drafts;
}

/** Each path as the folders and stem that are left, from the last that the user named, if that tells them apart. */
function trimmed(drafts: readonly Draft[]): string[][] {
  const whole = drafts.map(({ parts }) => parts.filter(Boolean));
  const starts = drafts.map(({ parts, above = 0 }, i) =>
    Math.max(0, Math.min(parts.slice(0, above).filter(Boolean).length, whole[i].length - 1)),
  );
  const countOf = (rootOf: (parts: string[], start: number) => string): number =>
    new Set(whole.map((parts, i) => rootOf(parts, starts[i]))).size;
  const isDistinct =
    countOf((parts, start) => parts[start]) ===
    countOf((parts, start) => parts.slice(0, start + 1).join('/'));
  return isDistinct ? whole.map((parts, i) => parts.slice(starts[i])) : whole;
}

/** Of each path, the parts at which it branches off from others. A path that is alone keeps its last. */
function shortNames(paths: readonly string[][]): string[] {
  const branches = new Map<string, Set<string | undefined>>();
  const trunkOf = (parts: string[], depth: number): string => parts.slice(0, depth).join('/');
  for (const parts of paths)
    for (let depth = 0; depth <= parts.length; depth++)
      branches.set(
        trunkOf(parts, depth),
        (branches.get(trunkOf(parts, depth)) ?? new Set()).add(parts[depth]),
      );
  const isBranch = (parts: string[], depth: number): boolean =>
    (branches.get(trunkOf(parts, depth))?.size ?? 0) > 1;
  // One folder of systems does not enter their names when single systems are given beside it.
  const holders = new Set(
    paths.flatMap((parts) => (parts.some((_, depth) => depth > 0 && isBranch(parts, depth)) ? parts[0] : [])),
  );
  const holder = holders.size === 1 ? [...holders][0] : undefined;
  const isTelling = (parts: string[], depth: number): boolean =>
    isBranch(parts, depth) && !CONTAINER.test(parts[depth]);
  const choices = [
    (parts: string[]) =>
      parts.filter((part, depth) => isTelling(parts, depth) && (depth > 0 || part !== holder)),
    (parts: string[]) => parts.filter((_, depth) => isTelling(parts, depth)),
    (parts: string[]) => parts.filter((_, depth) => isBranch(parts, depth)),
    (parts: string[]) => parts,
  ].map((kept) =>
    paths.map(
      (parts) =>
        kept(parts).join('/') ||
        (parts.findLast((part) => !CONTAINER.test(part)) ?? parts.at(-1) ?? 'system'),
    ),
  );
  const count = new Set(paths.map((parts) => parts.join('/'))).size;
  return choices.find((names) => new Set(names).size === count) ?? choices[2];
}

/** `new/seed4`, given after `all/new/seed1`, belongs to that system: its path is the end of only that one, and it fills gaps. */
function withLateRunsJoined(paths: readonly string[][], drafts: readonly Draft[]): string[][] {
  const groups = groupBy([...paths.keys()], (i) => paths[i].join('/'));
  const pathOf = ([i]: number[]): string => paths[i].join('/');
  const joined = [...paths];
  for (const late of groups) {
    const [host, ...more] = groups.filter((group) => pathOf(group).endsWith(`/${pathOf(late)}`));
    if (!host || more.length > 0) continue;
    const fits = ({ run, dataset }: Draft): boolean =>
      host.every((i) => !run === !drafts[i].run && (run !== drafts[i].run || dataset !== drafts[i].dataset));
    if (late.every((i) => fits(drafts[i]))) for (const i of late) joined[i] = paths[host[0]];
  }
  return joined;
}

/** The system and run of each output, from what is left of its path. The order of the outputs does not matter. */
export function nameOutputs(outputs: readonly OutputPath[]): OutputName[] {
  const drafts = remainders(outputs);
  const isOneDataset = outputs.every(({ dataset }) => dataset === outputs[0].dataset);
  const left = trimmed(drafts);
  const hasNameless = left.some((parts, i) => parts.length === 0 && !drafts[i].run);
  // A file that has only gold's name keeps it, and is no run beside a `seed3` that came by itself.
  const paths = left.map((parts, i) => {
    if (parts.length > 0) return parts;
    if (isOneDataset) return drafts[i].run ? [] : [stemOf(outputs[i].path)];
    return drafts[i].run && hasNameless ? ['runs'] : [];
  });
  return shortNames(withLateRunsJoined(paths, drafts)).map((system, i) => ({
    // Files of one name differ only in the number that they were given.
    system: /^\(\d+\)$/.test(system) ? `${isOneDataset ? outputs[i].dataset : 'system'} ${system}` : system,
    run: drafts[i].run,
  }));
}
