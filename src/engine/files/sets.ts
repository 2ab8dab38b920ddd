import type { Corpus } from '../corpus/corpus.ts';
import { tokenForms } from '../corpus/text.ts';
import { readSentences, type Source } from '../formats/read.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { attempt } from '../problems/refusal.ts';
import { openAlike } from './openings.ts';

const OPENING_CHARACTERS = 300;

function lettersOf(forms: Iterable<string>): string {
  let text = '';
  attempt(() => {
    for (const form of forms) if ((text += form).length >= OPENING_CHARACTERS) break;
  });
  return text
    .slice(0, 4 * OPENING_CHARACTERS)
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, OPENING_CHARACTERS);
}

function* formsIn(source: Source): Generator<string> {
  for (const { tokens } of readSentences(source, new ProblemLog('system')))
    for (const { form } of tokens) yield form;
}

/** The first letters of a file's text, to tell versions of one text from different texts. Empty if it cannot be read. */
export function openingOf(source: Source): string {
  return lettersOf(formsIn(source));
}

export function openingOfCorpus(corpus: Corpus): string {
  return lettersOf(tokenForms(corpus, 0, Math.min(corpus.tokens.count, OPENING_CHARACTERS)));
}

/**
 * Groups the files of one zip or folder. Different texts are parts of one corpus. Where a text comes
 * twice, the files are gold and systems: then each sub-folder of different texts is a corpus.
 */
export function groupIntoCorpora<T extends { name: string; opening: string }>(files: readonly T[]): T[][] {
  const isSet = (group: readonly T[]): boolean => {
    const readable = group.filter(({ opening }) => opening !== '');
    return (
      readable.length > 1 && !readable.slice(1).some(({ opening }) => openAlike(opening, readable[0].opening))
    );
  };
  if (isSet(files)) return [[...files]];
  const folders = new Map<string, T[]>();
  for (const file of files) {
    const folder = file.name.slice(0, file.name.lastIndexOf('/') + 1);
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)?.push(file);
  }
  return [...folders.values()].flatMap((group) => (isSet(group) ? [group] : group.map((file) => [file])));
}
