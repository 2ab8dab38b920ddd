import { NO_FILES } from '../input/archives/data-entries.ts';
import { baseName, sortKey } from '../primitives/file-names.ts';

/** What a file's path says of it. */

const GOLD_WORDS: Record<string, number> = {
  gold: 4,
  goldstandard: 4,
  ref: 3,
  reference: 3,
  truth: 3,
  expected: 3,
  key: 2,
  manual: 2,
  ud: 1,
  test: 1,
  dev: 1,
};
const SYSTEM_WORDS =
  /^(sys|systems?|pred|preds|predicted|predictions?|out|outputs?|hyp|hypothesis|parsed|tagged|auto|results?|submissions?|baseline|model)$/;
const FILLER = /^(standards?|ground|data|files?|sets?|test|dev|ud|conllu?|treebanks?)$/;
const GOLD = /^(golds?|goldstandard|refs?|references?|truth|expected)$/;
const INPUT = /^(raw|inputs?|plain|texts?|txt|source|blind)$/;
const SIDE_EXTENSION =
  /\.(log|out\.log|err|ya?ml|toml|ini|cfg|conf|md|rst|py|sh|ipynb|pdf|html?|png|pt|bin|eval|docx?|odt|xls|safetensors|ckpt)$/i;
const BACKUP = /(\.(bak|orig|old|tmp|swp)|~)$/i;
const SIDE_FOLDER =
  /^(logs?|checkpoints?|ckpts?|configs?|scripts?|cache|tmp|docs?|plots?|figures?|wandb|tensorboard|data|src)$/;
const SIDE_NAME =
  /^(config(uration)?|settings|args|h?params|logs?|metrics|scores?|eval(uation)?|stdout|stderr|report|metadata)$/;

export function wordsIn(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** A file's name without its folders and extensions. A number after a dot, as in `lr0.01`, is none. */
export function stemOf(path: string): string {
  return baseName(path)
    .replace(/\.gz$/i, '')
    .replace(/(?<=.)(\.conllu?)?\.[a-z]\w*$/i, '');
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** From the outermost. */
export const foldersIn = (path: string): string[] => path.split('/').slice(0, -1);

/** It was given by itself, and not in a folder or an archive. */
export const isLoose = ({ name }: { name: string }): boolean => !name.includes('/');

/** Whether a folder's or file's name says no more than one of these words does. */
function isCalled(name: string, kind: RegExp): boolean {
  const words = wordsIn(name);
  return words.some((word) => kind.test(word)) && words.every((word) => kind.test(word) || FILLER.test(word));
}

export const isGoldFolder = (name: string): boolean => isCalled(name, GOLD);
export const liesInGoldFolder = (path: string): boolean => isGoldFolder(foldersIn(path).at(-1) ?? '');
/** A team may be called Reference, but not Gold. */
export const isSurelyGold = (name: string): boolean => isGoldFolder(name) && /gold/i.test(name);
/** It lies in a folder called gold, or is so called at the top of the folder that it came in with `paths`. */
export function isPackedAsGold(path: string, paths: readonly string[]): boolean {
  const folders = foldersIn(path);
  if (isSurelyGold(folders.at(-1) ?? '')) return true;
  if (!isSurelyGold(stemOf(path))) return false;
  const folder = `${folders.join('/')}/`;
  return folders.length === 1 || (paths.length > 1 && paths.every((each) => each.startsWith(folder)));
}
export const isInputName = (name: string): boolean => isCalled(name, INPUT);

export const isSideFolder = (name: string): boolean => isCalled(name, SIDE_FOLDER) || isInputName(name);

/** What a backup copy is a copy of, or null for any other file. */
export const originalOf = (path: string): string | null =>
  BACKUP.test(path) ? path.replace(BACKUP, '') : null;

const VERSION_MARK = /( ?\(\d+\)|[-_. ](v\d+|new|final|copy|fixed|corrected|revised))+$/i;

/** Whether two files are called alike but for a mark such as `_v2`, `-fixed` or ` (1)`. */
export function areVersions(a: string, b: string): boolean {
  return stemOf(a).replace(VERSION_MARK, '') === stemOf(b).replace(VERSION_MARK, '');
}

/** A log or a file of settings. */
export function isSideFile(path: string): boolean {
  return (
    SIDE_EXTENSION.test(path) ||
    BACKUP.test(path) ||
    path.endsWith(NO_FILES) ||
    (!/\.conll\w*$/i.test(path) && isCalled(stemOf(path), SIDE_NAME))
  );
}

/** Above 0 for a path that suggests gold, below for one that suggests a system. */
export function goldness(path: string): number {
  if (liesInGoldFolder(path)) return 5;
  const words = wordsIn(path);
  // In "gold-tokens" and "on_gold", gold describes a system's input.
  const own = words.filter(
    (word, i) =>
      word !== 'gold' ||
      !(/^(tok|seg|sent|tag|pos)/.test(words[i + 1] ?? '') || /^(on|with|from)$/.test(words[i - 1])),
  );
  const score = Math.max(0, ...own.map((word) => (Object.hasOwn(GOLD_WORDS, word) ? GOLD_WORDS[word] : 0)));
  return score - (own.length < words.length || words.some((word) => SYSTEM_WORDS.test(word)) ? 3 : 0);
}

export const isNamedAsGold = (path: string): boolean => goldness(path) >= 3;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Finds a name in a path, but not inside a longer word. */
export function namePattern(name: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])${escaped(name)}(?![\\p{L}\\p{N}])`, 'iu');
}

/** A pattern such as `{system}/{run}/{dataset}.conllu`, for the end of a path. Throws if it is not one. */
export function pathPattern(pattern: string): RegExp {
  const fields: string[] = pattern.match(/\{[^}]*\}/g) ?? [];
  const unknown = fields.find((field) => !/^\{(system|run|dataset)\}$/.test(field));
  if (unknown || !fields.includes('{system}'))
    throw new Error(
      `A pattern needs {system}, and may have {run}, {dataset} and *${unknown ? `, but not ${unknown}` : ''}.`,
    );
  const source = pattern.split(/(\{\w+\}|\*)/).map((piece, i, pieces) => {
    if (i % 2 === 0) return escaped(piece);
    if (piece === '*') return '[^/]*';
    return pieces.indexOf(piece) < i ? `\\k<${piece.slice(1, -1)}>` : `(?<${piece.slice(1, -1)}>[^/]+?)`;
  });
  return new RegExp(`(?:^|/)${source.join('')}(?:\\.gz)?$`);
}

export function byName(a: { name: string }, b: { name: string }): number {
  const [x, y] = [a, b].map(({ name }) => `${sortKey(name)}\0${name}`);
  return x < y ? -1 : +(x > y);
}

/** Names that several share are told apart by their places. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, i) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${i + 1})`,
  );
}
