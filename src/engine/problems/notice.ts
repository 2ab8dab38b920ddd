export const ROLES = ['gold', 'system'] as const;
export type Role = (typeof ROLES)[number];

export function otherRole(role: Role): Role {
  return role === 'gold' ? 'system' : 'gold';
}

/** `info`: repaired without loss. `warning`: scored, but worth a look. `error`: refused. */
export type Severity = 'info' | 'warning' | 'error';

/** One kind of thing that can be wrong with an input. Each reader declares its own. */
export interface ProblemKind {
  /** The broad class. Programs may rely on those that docs/interface.md lists. */
  code: string;
  /** The exact cause. Occurrences are grouped by it. */
  kind: string;
  severity: Severity;
  /** What was found, its likely cause and what was done about it. */
  message: string;
  /** What the user can do. */
  remedy: string;
}

export interface Place {
  /** Counts from 1. */
  line: number;
  /** The file inside a zip or folder. */
  part?: string;
  excerpt: string;
  /** Where the texts differ: what each file has, and the gold text around it. */
  sides?: Record<Role | 'before' | 'after', string> & { codePoints?: [gold: string, system: string] };
}

/** All occurrences of one kind of problem in one file. `line` and `excerpt` are the first one's. */
export interface Notice extends ProblemKind, Omit<Place, 'sides'> {
  file: Role;
  count: number;
  /** The first occurrences, at most 50. */
  places: Place[];
}

/** Something that was repaired without changing what the file says. */
export function cleanup(
  kind: string,
  message: string,
  remedy = 'Nothing to do: no annotation was lost.',
): ProblemKind {
  return { code: 'cleaned', kind, severity: 'info', message, remedy };
}

/** Names a choice that the content alone did not settle. */
export function closeCall(
  kind: string,
  message: string,
  remedy = 'If that is wrong, choose the format or set the layout yourself.',
): ProblemKind {
  return { code: 'format-choice', kind, severity: 'info', message, remedy };
}

export function warning(code: string, kind: string, message: string, remedy: string): ProblemKind {
  return { code, kind, severity: 'warning', message, remedy };
}

/** Something that stops a file from being scored. */
export function fault(code: string, kind: string, message: string, remedy: string): ProblemKind {
  return { code, kind, severity: 'error', message, remedy };
}

/** In one line, after the name of its file. */
export function noticeText(name: string, { line, message, remedy }: Notice): string {
  return `${name}, line ${line}: ${message} ${remedy}`;
}
/** The remedy for a file that stops too soon. */
export const CHECK_COMPLETE =
  'Check that the program that wrote the file finished, and that all of it was copied.';
