import type { Notice, ProblemKind, Role } from './notice.ts';
import { Refusal } from './refusal.ts';

const MAX_PLACES = 50;
const MAX_EXCERPT = 160;

/** A function stands in for an excerpt that is costly to build and may not be kept. */
type Excerpt = string | (() => string);

function shorten(excerpt: Excerpt): string {
  const text = typeof excerpt === 'string' ? excerpt : excerpt();
  if (text.length <= MAX_EXCERPT) return text;
  return `${Array.from(text.slice(0, MAX_EXCERPT)).slice(0, -1).join('')}…`;
}

/** Collects the problems of one file, grouped by kind, so that all are reported in one pass. */
export class ProblemLog {
  private readonly byKind = new Map<string, Notice>();

  constructor(readonly file: Role) {}

  add(problem: ProblemKind, line: number, excerpt: Excerpt = '', count = 1): void {
    const known = this.byKind.get(problem.kind);
    if (known) {
      known.count += count;
      if (known.places.length < MAX_PLACES) known.places.push({ line, excerpt: shorten(excerpt) });
      return;
    }
    const place = { line, excerpt: shorten(excerpt) };
    this.byKind.set(problem.kind, { ...problem, file: this.file, ...place, count, places: [place] });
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
