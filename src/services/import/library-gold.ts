import type { Describe } from '../../engine/experiment/pairing.ts';
import { goldness } from '../../engine/experiment/path-names.ts';
import { type FileRef, goldsOf, pairOf } from '../../engine/experiment/setup.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { type FileRecord, fileRefOf, type LibraryRecords } from '../../engine/library/records.ts';
import { loadJob, type TaskContext } from '../task-context.ts';

const MAX_TRIED = 4;

/** What the library knows of gold. */
export class LibraryGold {
  /** The files that were scored as outputs, and are not gold now. */
  readonly outputs: Set<string>;
  /** The likeliest first: those from the catalog, then by their names, then the latest. */
  readonly files: FileRecord[];

  constructor(
    { files, runs }: Pick<LibraryRecords, 'files' | 'runs'>,
    private readonly describe: Describe,
  ) {
    const scored = new Set(
      runs.flatMap(({ systems }) => systems.flatMap((ref) => (ref.leftOut ? [] : ref.file))),
    );
    const used = new Set(runs.flatMap(goldsOf).map(({ file }) => file));
    const isGold = ({ id, role }: FileRecord): boolean =>
      role === 'gold' || (used.has(id) && !scored.has(id));
    this.outputs = new Set(files.flatMap((file) => (!isGold(file) && scored.has(file.id) ? file.id : [])));
    this.files = files
      .filter((file) => isGold(file) && !file.isAbsent)
      .reverse()
      .sort((a, b) => standing(b) - standing(a));
  }

  /** The gold files whose text starts as that of these files does, other than they themselves. */
  like(same: readonly FileRef[]): FileRecord[] {
    const { opening } = this.describe(same[0]);
    return this.files.filter(
      (file) => prefixesMatch(file.opening, opening) && !same.some((each) => each.file === file.id),
    );
  }

  /** Those that fit best. Only one with the very text is sure: another may be an annotator's, or of another release. */
  async fitting(
    same: readonly FileRef[],
    context: TaskContext,
  ): Promise<{ golds: FileRef[]; isSure: boolean }> {
    const [exact, near]: FileRecord[][] = [[], []];
    for (const file of this.like(same).slice(0, MAX_TRIED)) {
      if (exact.length > 0 && (standing(file) < standing(exact[0]) || file.origins)) break;
      const outcome = await context
        .api()
        .score(await loadJob(context, pairOf(fileRefOf(file), same[0])), context.onProgress);
      if (outcome.ok)
        (outcome.value.notices.some(({ code }) => code === 'text-differs') ? near : exact).push(file);
    }
    return { golds: (exact.length > 0 ? exact : near).map(fileRefOf), isSure: exact.length === 1 };
  }
}

const standing = ({ name, origins }: FileRecord): number => (origins ? 10 : 0) + goldness(name);
