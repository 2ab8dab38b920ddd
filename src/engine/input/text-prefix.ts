import { checksumOf } from '../primitives/checksum.ts';
import { groupBy } from '../primitives/group-by.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import type { Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { attempt } from '../problems/refusal.ts';
import type { PlainFile } from './archives/unpack.ts';
import { isZip } from './archives/zip.ts';
import { glanceAt } from './decode.ts';
import { conllu } from './formats/conllu.ts';
import type { Format } from './formats/format.ts';
import { holdsBothSides } from './detection/choose-readings.ts';
import { detectFormat } from './formats/registry.ts';
import { prefixesMatch } from './prefix-match.ts';
import { type ReadOptions, readOptionsOf } from './read-options.ts';
import { readSentences } from './read.ts';
import { TOKENIZER_FORMATS, tokenizerFormatOf } from './tokenizer-files.ts';

const PREFIX_CHARACTERS = 300;

/** Enough text to hold a token with no space after it. */
const SPACED_CHARACTERS = 1200;

/** What pairing needs to know of a file. */
export interface FileText {
  /** The name of the detected format, if any. */
  format: string | null;
  /** The first letters of its text, to tell versions of one text from different texts. Empty if it cannot be read. */
  opening: string;
  /** A checksum of where the spaces are in the start of its text. A file of raw text has that of its gold. */
  spacing?: string;
  /** It has both gold and a prediction, and so can be scored by itself. */
  holdsBothSides?: boolean;
}

export function lettersOf(text: string): string {
  return text.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '');
}

/** Of a file that is known to be an output, only plain text needs its `spacing`, which takes longest to find. */
export function describeText(
  file: PlainFile,
  reading: ReadOptions = {},
  role?: Role,
): FileText & { detected?: Format } {
  const tokenizer = reading.format === undefined && tokenizerFormatOf(file);
  if (tokenizer) return { format: TOKENIZER_FORMATS[tokenizer], opening: '' };
  const bytes = glanceAt(file.bytes, reading.encoding);
  const detected = detectFormat(bytes, file.name);
  let [text, spaced] = ['', ''];
  let hasJoins = detected?.id === 'text';
  const needsSpacing = role !== 'system' || detected !== conllu;
  attempt(() => {
    const options = Object.keys(readOptionsOf(reading)).length > 0 ? reading : { format: detected?.id };
    const source = isZip(file.bytes)
      ? { ...file, ...reading }
      : { ...file, ...options, encoding: undefined, bytes };
    for (const { tokens } of readSentences(source, new ProblemLog('system')))
      for (const { form, noSpaceAfter } of tokens) {
        if (text.length < PREFIX_CHARACTERS) text += form;
        else if (!needsSpacing) return;
        if ((spaced += noSpaceAfter ? form : `${form} `).length >= SPACED_CHARACTERS) return;
        if (noSpaceAfter) hasJoins = true;
      }
  });
  return {
    detected,
    format: detected?.name ?? null,
    opening: lettersOf(text.slice(0, 4 * PREFIX_CHARACTERS)).slice(0, PREFIX_CHARACTERS),
    ...(hasJoins &&
      needsSpacing && { spacing: checksumOf(encodeUtf8(spaced.slice(0, SPACED_CHARACTERS))).slice(0, 8) }),
    ...(detected?.grid &&
      holdsBothSides({ ...file, options: {}, isOneOfSet: false }) && { holdsBothSides: true }),
  };
}

/**
 * Groups the files of one zip or folder. Different texts are parts of one corpus. Where a text comes
 * twice, the files are gold and systems: then each sub-folder of different texts is a corpus.
 */
export function groupIntoCorpora<T extends { name: string; opening: string }>(files: readonly T[]): T[][] {
  const isSet = (group: readonly T[]): boolean => {
    const [first, ...others] = group.map(({ opening }) => opening).filter(Boolean);
    return others.length > 0 && !others.some((prefix) => prefixesMatch(prefix, first));
  };
  if (isSet(files)) return [[...files]];
  return groupBy(files, ({ name }) => name.slice(0, name.lastIndexOf('/') + 1)).flatMap((group) =>
    isSet(group) ? [group] : group.map((file) => [file]),
  );
}
