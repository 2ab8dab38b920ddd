import { MODEL_TOKENIZER } from '../input/tokenizer-files.ts';
import { foldersIn, stemOf } from './path-names.ts';
import { datasetId, type FileRef, type Setup, unpaired } from './setup.ts';

/** A tokenizer runs on every data set. A setup lists it once for each, so that every use is an output like any other. */

export function isSameFile(a: FileRef, b: FileRef): boolean {
  return a === b || (!!a.isTokenizer && !!b.isTokenizer && a.file === b.file && a.name === b.name);
}

/** Each tokenizer once, as the user gave it. */
export function withoutRepeats<T extends Setup>(setup: T): T {
  const systems = setup.systems.filter(
    (ref, _, all) => !ref.isTokenizer || all.find((first) => isSameFile(first, ref)) === ref,
  );
  return systems.length === setup.systems.length ? setup : { ...setup, systems };
}

/** `uses` are those that a tokenizer has so far. One that the user left out leaves it out everywhere. */
export function onEveryDataset(uses: readonly FileRef[], golds: readonly FileRef[]): FileRef[] {
  const leftOut = uses.find((ref) => ref.isPinned && ref.leftOut);
  if (leftOut) return [leftOut];
  return (golds.length > 1 ? golds.map(datasetId) : [undefined]).map(
    (dataset) =>
      uses.find((ref) => ref.isTokenizer && !ref.leftOut && ref.dataset === dataset) ?? {
        ...unpaired(uses[0]),
        isTokenizer: true,
        ...(dataset && { dataset }),
      },
  );
}

/** After its file, or after the model whose folder it is in, which may lie in Hugging Face's cache. */
export function tokenizerName(path: string): string {
  const folder = foldersIn(path.replace(/\/snapshots\/[\da-f]+\//, '/')).at(-1);
  return folder && MODEL_TOKENIZER.test(path) ? folder.replace(/^models--.*--/, '') : stemOf(path);
}
