import type { Notice } from '../../problems/notice.ts';

const REASONS: Record<string, string> = {
  'text-differs': 'the texts differ',
  'broken-tree': 'a tree is broken',
  'malformed-edges': 'DEPS is malformed',
  'loses-text': 'the tokenizer loses text',
  'overlapping-spans': 'overlapping spans were left out',
};

export const UNOFFICIAL_ADVICE = 'Do not set these scores beside published ones.';

/** Why a result is not a CoNLL 2018 score, or null if it is one. */
export function unofficialReason(notices: readonly Notice[]): string | null {
  const found = Object.keys(REASONS).filter((code) =>
    notices.some((notice) => [notice.code, notice.kind].includes(code)),
  );
  return found.map((code) => REASONS[code]).join(' and ') || null;
}

/** Whether a notice shows that an output ends before it should. */
export function isCutShort({ file, code, kind }: Notice): boolean {
  return (
    file === 'system' &&
    (code === 'truncated' || kind === 'text-cut-short' || kind === 'gold-file-unanswered')
  );
}

/** Whether a notice shows that an output may be for part of gold. */
export function lacksText(notice: Notice): boolean {
  return isCutShort(notice) || ['text-dropped', 'different-text', 'other-order'].includes(notice.kind);
}
