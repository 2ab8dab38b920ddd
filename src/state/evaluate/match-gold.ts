import type { FileRef } from '../../engine/experiment/setup.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { fileRefOf } from '../../engine/library/records.ts';
import { loadJob, type TaskContext } from '../../services/task-context.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { EVALUATE_THREAD } from './results.ts';

const MAX_TRIED = 4;

/**
 * The stored gold that has a system's text: the newest with exactly that text, or else the newest
 * that it can be scored against at all.
 */
export async function matchGold(systems: readonly FileRef[], context: TaskContext): Promise<FileRef | null> {
  const [system] = systems;
  const { opening } = fileCache.get(system).record;
  const candidates = library.files
    .toReversed()
    .filter(
      (file) =>
        file.role === 'gold' &&
        !systems.some((each) => each.file === file.id) &&
        prefixesMatch(file.opening, opening),
    );
  let near: FileRef | null = null;
  for (const gold of candidates.slice(0, MAX_TRIED).map(fileRefOf)) {
    const outcome = await context
      .api(EVALUATE_THREAD)
      .score(await loadJob(context, gold, system), context.onProgress);
    if (!outcome.ok) continue;
    if (!outcome.value.notices.some(({ code }) => code === 'text-differs')) return gold;
    near ??= gold;
  }
  return near;
}
