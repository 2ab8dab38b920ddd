import { goldness } from '../../engine/experiment/path-names.ts';
import { groupByText } from '../../engine/experiment/roles.ts';
import { type FileRef, goldsOf, pairOf } from '../../engine/experiment/setup.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { type FileRecord, fileRefOf } from '../../engine/library/records.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { loadJob, type TaskContext } from '../../services/task-context.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { EVALUATE_THREAD } from './scoring.svelte.ts';

const MAX_TRIED = 4;

/** What speaks for a stored file being gold: where it came from, its name, and that it was never scored as an output. */
function standing({ id, name, origins }: FileRecord): number {
  const wasOutput = library.runs.some((run) => run.systems.some((ref) => ref.file === id && !ref.leftOut));
  return (origins ? 10 : 0) + goldness(name) - (wasOutput ? 2 : 0);
}

/** Of the stored gold files with an output's text, those that fit it best. Several are for the user to choose from. */
async function goldsWithText(
  output: FileRef,
  given: readonly FileRef[],
  context: TaskContext,
): Promise<FileRef[]> {
  const { opening } = fileCache.get(output).record;
  const used = library.runs.flatMap(goldsOf).map(({ file }) => file);
  const candidates = library.files
    .filter(({ id, role, isAbsent }) => (role === 'gold' || used.includes(id)) && !isAbsent)
    .filter((file) => prefixesMatch(file.opening, opening) && !given.some((each) => each.file === file.id))
    .reverse()
    .sort((a, b) => standing(b) - standing(a));
  const [exact, near]: FileRecord[][] = [[], []];
  for (const file of candidates.slice(0, MAX_TRIED)) {
    if (exact.length > 0 && (standing(file) < standing(exact[0]) || file.origins)) break;
    const outcome = await context
      .api(EVALUATE_THREAD)
      .score(await loadJob(context, pairOf(fileRefOf(file), output)), context.onProgress);
    if (outcome.ok)
      (outcome.value.notices.some(({ code }) => code === 'text-differs') ? near : exact).push(file);
  }
  return (exact.length > 0 ? exact : near.slice(0, 1)).map(fileRefOf);
}

/** For each text among the outputs, the library's gold. */
export async function matchGold(outputs: readonly FileRef[], context: TaskContext): Promise<FileRef[][]> {
  const found: FileRef[][] = [];
  for (const [first] of groupByText(outputs, fileCache.describe))
    found.push(await goldsWithText(first, outputs, context));
  return groupBy(
    found.filter(({ length }) => length > 0),
    ([{ file }]) => file,
  ).map(([first]) => first);
}
