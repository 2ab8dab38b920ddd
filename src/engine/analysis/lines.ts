import { tokenForms } from '../corpus/text.ts';
import { previewUtf8 } from '../primitives/utf8.ts';
import type { Role } from '../problems/notice.ts';
import { sentenceStarts, type AlignedPair } from '../scoring/align/alignment.ts';

/** Each line as it stands, without its line break. */
export function rawLines(utf8: Uint8Array): string[] {
  const lines = previewUtf8(utf8).split(/\r\n?|\n/);
  while (lines.at(-1) === '') lines.pop();
  return lines;
}

/** For files that have no lines of their own: each gold sentence's tokens, joined by spaces. */
export function sentenceLines(pair: AlignedPair, role: Role): string[] {
  const first = sentenceStarts(pair, 'tokens')[role];
  return Array.from(first.subarray(1), (end, sentence) =>
    tokenForms(pair[role], first[sentence], end).join(' '),
  );
}
