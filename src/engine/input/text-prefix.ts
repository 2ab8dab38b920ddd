import { groupBy } from '../primitives/group-by.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { attempt } from '../problems/refusal.ts';
import { prefixesMatch } from './prefix-match.ts';
import { readSentences, type Source } from './read.ts';

const PREFIX_CHARACTERS = 300;

/** The first letters of a file's text, to tell versions of one text from different texts. Empty if it cannot be read. */
export function textPrefixOf(source: Source): string {
  let text = '';
  attempt(() => {
    for (const { tokens } of readSentences(source, new ProblemLog('system')))
      for (const { form } of tokens) if ((text += form).length >= PREFIX_CHARACTERS) return;
  });
  return text
    .slice(0, 4 * PREFIX_CHARACTERS)
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, PREFIX_CHARACTERS);
}

/**
 * Groups the files of one zip or folder. Different texts are parts of one corpus. Where a text comes
 * twice, the files are gold and systems: then each sub-folder of different texts is a corpus.
 */
export function groupIntoCorpora<T extends { name: string; textPrefix: string }>(files: readonly T[]): T[][] {
  const isSet = (group: readonly T[]): boolean => {
    const [first, ...others] = group.map(({ textPrefix }) => textPrefix).filter(Boolean);
    return others.length > 0 && !others.some((prefix) => prefixesMatch(prefix, first));
  };
  if (isSet(files)) return [[...files]];
  return groupBy(files, ({ name }) => name.slice(0, name.lastIndexOf('/') + 1)).flatMap((group) =>
    isSet(group) ? [group] : group.map((file) => [file]),
  );
}
