import { PrefixIndex, prefixOverlap } from '../input/prefix-match.ts';
import type { FileText } from '../input/text-prefix.ts';
import { isTokenizerFormat, MODEL_TOKENIZER, TOKENIZER_FORMATS } from '../input/tokenizer-files.ts';
import { groupBy } from '../primitives/group-by.ts';
import { datasetNames } from './experiment.ts';
import { RUN, withoutRun } from './name-outputs.ts';
import {
  folderOf,
  foldersIn,
  isGoldFolder,
  isInputName,
  isLoose,
  isSideFile,
  isSurelyGold,
  namePattern,
  originalOf,
  pathPattern,
  stemOf,
} from './path-names.ts';
import {
  datasetId,
  extensionOf,
  type FileRef,
  goldFor,
  goldsOf,
  type LeftOut,
  type Setup,
  unpaired,
} from './setup.ts';
import { onEveryDataset } from './tokenizers.ts';

/** Looks up what was noted of a file when it was opened. */
export type Describe = (ref: FileRef) => FileText;

export function isPlainText(format: string | null): boolean {
  return format?.startsWith('Tokenized text') ?? false;
}

export const isTokenizer = (ref: FileRef, describe: Describe): boolean =>
  ref.format === undefined && isTokenizerFormat(describe(ref).format);

/** Finds the gold files whose text fits an opening best. */
function goldFinder(golds: readonly FileRef[], describe: Describe): (opening: string) => FileRef[] {
  const known = new Map<string, FileRef[]>();
  for (const same of groupBy(golds, (gold) => describe(gold).opening))
    known.set(describe(same[0]).opening, same);
  known.set('', []);
  const index = new PrefixIndex<FileRef>();
  for (const gold of golds) index.add(describe(gold).opening, gold);
  return (opening) => {
    if (!known.has(opening)) {
      const near = index.matching(opening);
      const fits = near.map((gold) => prefixOverlap(describe(gold).opening, opening));
      const best = Math.max(...fits);
      known.set(
        opening,
        near.filter((_, i) => fits[i] === best),
      );
    }
    return known.get(opening) ?? [];
  };
}

/** The one gold file that a path names most fully. */
function namedIn(
  path: string,
  golds: readonly FileRef[],
  names: ReadonlyMap<FileRef, string>,
): FileRef | undefined {
  const split = (text = ''): string[] => text.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const words = split(path);
  const lengths = golds.map((gold) => {
    const own = split(names.get(gold)).filter((word) => !/^(gold|ud)?$/.test(word));
    return own.every((word) => words.includes(word) || word === 'test')
      ? own.filter((word) => words.includes(word)).length
      : 0;
  });
  const best = Math.max(...lengths);
  const named = golds.filter((_, i) => lengths[i] === best);
  return best > 0 && named.length === 1 ? named[0] : undefined;
}

type Verdict = FileRef | LeftOut;

/**
 * Gives each output its data set, or a reason to leave it out, by its text. Names break ties. What the user
 * has set stays, and the result does not depend on the order of the files.
 *
 * A file that was given by itself is meant to be scored. One that came in a folder may be anything.
 */
export function withPairing(
  setup: Setup,
  describe: Describe,
  isAlone: (ref: FileRef) => boolean = isLoose,
): Setup {
  const golds = goldsOf(setup);
  const names = datasetNames(golds);
  const fitting = goldFinder(golds, describe);
  const pattern = setup.pattern ? pathPattern(setup.pattern) : null;
  const packed = setup.systems.filter((ref) => !isAlone(ref));
  // A folder that holds everything says nothing of any one file.
  const common = foldersIn(packed[0]?.name ?? '').filter((folder) =>
    packed.every(({ name }) => foldersIn(name).includes(folder)),
  );

  const goldFiles = new Set(golds.map(({ file }) => file));
  const mixed = new Set(
    packed
      .filter((ref) => !goldFiles.has(ref.file) && describe(ref).opening)
      .map(({ name }) => folderOf(name)),
  );
  /** A faultless output has gold's very content too. It counts as one of several runs or data sets, but not alone. */
  const isCopyOfGold = ({ file, name }: FileRef): boolean =>
    goldFiles.has(file) &&
    (isGoldFolder(stemOf(name)) ||
      (golds.length === 1 ? withoutRun(name) === name : !mixed.has(folderOf(name))));
  const paths = new Set(setup.systems.map(({ name }) => name));
  const datasetPatterns = [...names.values()]
    .filter((name) => !/^(train|dev|valid|test|gold)$/.test(name))
    .map(namePattern);
  const isWhole = (name: RegExp, part: string): boolean =>
    name.test(part) && part.replace(/\..*/, '').replace(name, '') === '';
  /** For each part of a path that names a data set, the pattern that found it. */
  const datasetsIn = ({ name }: FileRef): RegExp[] =>
    name.split('/').flatMap((part) => datasetPatterns.find((each) => isWhole(each, part)) ?? []);
  const hasTwoReadings =
    !pattern && golds.length > 1 && setup.systems.some((ref) => new Set(datasetsIn(ref)).size > 1);
  const byText = (ref: FileRef): Verdict | undefined => {
    const { opening, format, spacing, holdsBothSides } = describe(ref);
    const original = originalOf(ref.name);
    if (isTokenizer(ref, describe)) return 'side-file';
    if (original && (!isAlone(ref) || paths.has(original))) return 'side-file';
    if (hasTwoReadings && datasetsIn(ref).length > 1) return 'layout';
    const fields = pattern?.exec(ref.name)?.groups;
    if (pattern && !fields) return 'pattern';
    const fits = fitting(opening);
    if (!isAlone(ref)) {
      // A report in a workbook may well quote the words.
      if (extensionOf(ref) === 'xlsx' && isSideFile(ref.name)) return 'side-file';
      const folders = foldersIn(ref.name).filter((folder) => !common.includes(folder));
      const isRaw =
        isPlainText(format) &&
        (isInputName(stemOf(ref.name)) || fits.some((gold) => spacing && describe(gold).spacing === spacing));
      if (folders.some(isSurelyGold) || (!holdsBothSides && isCopyOfGold(ref))) return 'gold';
      if (isRaw || folders.some((folder) => isInputName(folder) && !/^(te?xts?|plain)$/i.test(folder)))
        return 'input';
    }
    return fits.length > 1 ? (namedIn(fields?.dataset ?? ref.name, fits, names) ?? 'ambiguous') : fits[0];
  };
  const verdicts = new Map(setup.systems.map((ref) => [ref, byText(ref)]));
  const matched = setup.systems.filter((ref) => typeof verdicts.get(ref) === 'object');
  const kinds = new Set(matched.map(extensionOf));
  const formats = new Set(matched.map((ref) => describe(ref).format));
  const neighbours = new Map(
    groupBy(matched, ({ name }) => folderOf(name)).map((refs) => [folderOf(refs[0].name), refs]),
  );
  const strangers = new PrefixIndex<FileRef[]>();
  const unmatched = setup.systems.filter((ref) => !verdicts.get(ref));
  for (const same of groupBy(unmatched, (ref) => describe(ref).opening))
    strangers.add(describe(same[0]).opening, same);
  /** Several outputs have this text, so it is no damage. */
  const isShared = (opening: string): boolean => strangers.matching(opening).flat().length > 1;

  const otherRuns = new Map(matched.map((ref) => [ref.name.replace(RUN, ''), verdicts.get(ref)]));
  /** Its start fits no gold. If it may be a damaged output, or in a layout that only gold can explain, it is tried. */
  const byCompany = (ref: FileRef): Verdict => {
    const { opening, format } = describe(ref);
    const named = namedIn(ref.name, golds, names);
    // Folds have different texts.
    const ofOtherRuns =
      ref.name.replace(RUN, '') !== ref.name &&
      !(opening && /fold/i.test(ref.name)) &&
      otherRuns.get(ref.name.replace(RUN, ''));
    if (ofOtherRuns) return ofOtherRuns;
    // An output for part of gold can start anywhere.
    const partOf = golds.length === 1 ? golds[0] : named;
    if (setup.options.coveredOnly && partOf && opening && !isSideFile(ref.name)) return partOf;
    // Beside tokenizers alone, it is one more treebank.
    if (hasTokenizer && matched.length === 0 && !named && opening && format === describe(golds[0]).format)
      return 'other-text';
    const isOtherText = formats.has(format) && isShared(opening);
    if (isAlone(ref) && ref.isGuess && isOtherText && describe(golds[0]).opening) return 'other-text';
    if (isAlone(ref)) return golds.length === 1 ? golds[0] : (named ?? 'other-text');
    const beside = neighbours.get(folderOf(ref.name)) ?? [];
    if (extensionOf(ref) === 'xlsx' && beside.some((other) => extensionOf(other) !== 'xlsx'))
      return 'side-file';
    const isOfAnotherKind =
      kinds.size > 0 && !kinds.has(extensionOf(ref)) && (!opening || isPlainText(format));
    if (isSideFile(ref.name) || isOfAnotherKind)
      return opening && !isSideFile(ref.name) ? 'other-text' : 'side-file';
    if (named && !beside.some((other) => verdicts.get(other) === named)) return named;
    return golds.length === 1 && beside.length !== 1 && !isOtherText ? golds[0] : 'other-text';
  };

  const hasTokenizer = setup.systems.some((ref) =>
    [TOKENIZER_FORMATS.tokenizer, TOKENIZER_FORMATS.sentencepiece].includes(describe(ref).format ?? ''),
  );
  /** In a folder of a tagger's outputs, a model's tokenizer is one more file that training left. */
  const runs = (ref: FileRef): boolean => {
    if (!isTokenizer(ref, describe)) return false;
    if (isAlone(ref)) return true;
    if (describe(ref).format === TOKENIZER_FORMATS['tokenizer-part'])
      return matched.length === 0 && !hasTokenizer;
    return (
      !MODEL_TOKENIZER.test(ref.name) ||
      matched.every((other) => isAlone(other) || isPlainText(describe(other).format))
    );
  };
  const systems = setup.systems.flatMap((ref): FileRef | FileRef[] => {
    if (runs(ref)) {
      const uses = setup.systems.filter(({ file, name }) => file === ref.file && name === ref.name);
      return ref === uses[0] ? onEveryDataset(uses, golds) : [];
    }
    if (ref.isPinned && (ref.leftOut || goldFor(setup, ref))) return ref;
    const verdict = golds.length > 0 ? (verdicts.get(ref) ?? byCompany(ref)) : undefined;
    const result = unpaired(ref);
    if (typeof verdict === 'string') result.leftOut = verdict;
    else if (verdict && golds.length > 1) result.dataset = datasetId(verdict);
    return result.dataset === ref.dataset && result.leftOut === ref.leftOut && !ref.isPinned ? ref : result;
  });
  return systems.length === setup.systems.length && systems.every((ref, i) => ref === setup.systems[i])
    ? setup
    : { ...setup, systems };
}

/** The outputs whose file is called as another data set than the one whose text they have. */
export function misnamedIn(setup: Setup): FileRef[] {
  const names = datasetNames(goldsOf(setup));
  const all = new Set(names.values());
  return setup.systems.filter((ref) => {
    const gold = goldFor(setup, ref);
    return (
      gold &&
      !ref.isPinned &&
      !ref.isTokenizer &&
      !setup.pattern &&
      all.has(stemOf(ref.name)) &&
      ![names.get(gold), stemOf(gold.name)].includes(stemOf(ref.name))
    );
  });
}
