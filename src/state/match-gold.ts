import type { Scorer } from '../bridge/scorer.ts';
import { openAlike } from '../engine/files/openings.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Slot } from '../engine/setup.ts';
import { shelf } from './file-shelf.ts';
import { library, slotOf } from './library.svelte.ts';

const MAX_TRIED = 4;

/**
 * The stored gold that has a system's text: the newest with exactly that text, or else the newest
 * that it can be scored against at all.
 */
export async function matchGold(
  systems: readonly Slot[],
  scorer: Scorer,
  onProgress: OnProgress,
): Promise<Slot | null> {
  const [system] = systems;
  const { opening } = shelf.get(system).record;
  await library.refresh();
  const candidates = library.files.filter(
    (file) =>
      file.role === 'gold' &&
      !systems.some((each) => each.file === file.id) &&
      openAlike(file.opening, opening),
  );
  let near: Slot | null = null;
  for (const gold of candidates.slice(0, MAX_TRIED).map(slotOf)) {
    await shelf.require([gold]);
    const outcome = await scorer.run(
      'score',
      { gold: shelf.loaded(gold), system: shelf.loaded(system), options: {} },
      onProgress,
    );
    if (!outcome.ok) continue;
    if (!outcome.value.notices.some(({ code }) => code === 'text-differs')) return gold;
    near ??= gold;
  }
  return near;
}
