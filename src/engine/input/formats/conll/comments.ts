import type { Sentence } from '../../../corpus/sentence.ts';

export type SentenceHeader = Pick<Sentence, 'id' | 'newDocument' | 'newParagraph'>;

const KEY = /^# *(sent_id|newdoc|newpar)\b(?: +id\b)? *=?/;

/** Notes in `header` what a comment line says about its sentence. */
export function readComment(comment: string, header: SentenceHeader): void {
  const match = KEY.exec(comment);
  if (!match) return;
  const value = comment.slice(match[0].length).trim();
  if (match[1] === 'sent_id') header.id = value;
  else if (match[1] === 'newdoc') header.newDocument = value;
  else header.newParagraph = true;
}
