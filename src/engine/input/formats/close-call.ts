import type { ProblemKind } from '../../problems/notice.ts';

/** Names a choice that the content alone did not settle. */
export function closeCall(
  kind: string,
  message: string,
  remedy = 'If that is wrong, choose the format or set the layout yourself.',
): ProblemKind {
  return { code: 'format-choice', kind, severity: 'info', message, remedy };
}
