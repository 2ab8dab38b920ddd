import type { Notice, Place, ProblemKind, Role } from './notice.ts';
import { Refusal } from './refusal.ts';

const MAX_PLACES = 50;
const MAX_EXCERPT = 160;

/** A function stands in for an excerpt that is costly to build and may not be kept. */
export type Excerpt = string | (() => string | Omit<Place, 'line'>);

function shorten(text: string): string {
  if (text.length <= MAX_EXCERPT) return text;
  return `${Array.from(text.slice(0, MAX_EXCERPT)).slice(0, -1).join('')}…`;
}

/** Collects the problems of one file, grouped by kind, so that all are reported in one pass. */
export class ProblemLog {
  /** Names the file of a zip or folder that a line lies in. */
  locate = (line: number): Pick<Place, 'line' | 'part'> => ({ line });
  private readonly byKind: Map<string, Notice>;

  constructor(
    readonly file: Role,
    earlier: readonly Notice[] = [],
  ) {
    this.byKind = new Map(earlier.map((notice) => [notice.kind, { ...notice, places: [...notice.places] }]));
  }

  add(problem: ProblemKind, line: number, excerpt: Excerpt = '', count = 1): void {
    const known = this.byKind.get(problem.kind);
    if (known) known.count += count;
    if (known && known.places.length >= MAX_PLACES) return;

    const built = typeof excerpt === 'string' ? excerpt : excerpt();
    const { sides, ...detail } = typeof built === 'string' ? { excerpt: built, sides: undefined } : built;
    const where = { ...this.locate(line), excerpt: shorten(detail.excerpt) };
    const place = sides ? { ...where, sides } : where;
    if (known) known.places.push(place);
    else this.byKind.set(problem.kind, { ...problem, file: this.file, ...where, count, places: [place] });
  }

  /** Records a trait of the whole file, which is not worth counting. */
  addOnce(problem: ProblemKind, line: number, excerpt: Excerpt = ''): void {
    if (!this.byKind.has(problem.kind)) this.add(problem, line, excerpt);
  }

  /** For `throw log.refusal(…)`, when reading on is pointless. */
  refusal(problem: ProblemKind, line: number, excerpt: Excerpt = ''): Refusal {
    this.add(problem, line, excerpt);
    return new Refusal(this.notices);
  }

  refuseOnErrors(): void {
    if (this.notices.some((notice) => notice.severity === 'error')) throw new Refusal(this.notices);
  }

  get notices(): Notice[] {
    return [...this.byKind.values()];
  }
}

export type Logs = Record<Role, ProblemLog>;
