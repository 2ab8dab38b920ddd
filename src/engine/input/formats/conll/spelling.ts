import { cleanup } from '../../../problems/notice.ts';

/** How chat models respell an ID or a head. */

export const DOTTED_ID = cleanup('dotted-id', 'A full stop after an ID, as in a numbered list, was ignored.');
export const ROOT_AS_HEAD = cleanup('root-as-head', 'HEAD is written as "ROOT". It was read as 0.');

const ROOT = /^ *root *$/i;

/** Null if the ID has no full stop after it. */
export function withoutDot(id: string): string | null {
  return id.endsWith('.') && /^ *\d+\.$/.test(id) ? id.slice(0, -1) : null;
}

/** DEPREL must say so too, or else a missing column may have moved DEPREL to the place of HEAD. */
export function spellsRoot(head = '', deprel = ''): boolean {
  return head.length >= 4 && ROOT.test(head) && ROOT.test(deprel);
}
