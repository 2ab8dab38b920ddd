import { withoutFiles } from '../../engine/experiment/roles.ts';
import {
  EMPTY_SETUP,
  goldsOf,
  hasSeveralPairs,
  experimentIdOf,
  type Setup,
  setupOf,
  outputIds,
} from '../../engine/experiment/setup.ts';
import { route } from '../app/route.svelte.ts';
import { library } from '../library/library.svelte.ts';

/** The setups of this visit that are no experiment in the library, such as one whose systems were all refused. */
const visited = new Map<string, Setup>();

library.listen(({ deleted }) => {
  for (const [id, setup] of visited) {
    // An experiment that has lost a system goes on under a new id, and the old address leads there.
    const rest = withoutFiles(setup, ({ file }) => deleted.has(file));
    if (rest !== setup && experimentIdOf(rest)) visited.set(id, rest);
    else if (rest !== setup || deleted.has(experimentIdOf(setup) ?? id)) visited.delete(id);
  }
});

/** With these parameters unset, several pairs show as their table. */
export const TO_TABLE = { system: null, tab: null, show: null };

const TABLE_CHOICES = ['rank', 'baseline', 'missing', 'metrics', 'column', 'on', 'compared', 'draws', 'seed'];

/** What can be open under the table, by its `tab`. */
export const TABLE_PANELS = {
  compare: 'Compare in pairs',
  analysis: 'Error analysis',
  audit: 'Check the gold',
};

export function openPanel(): keyof typeof TABLE_PANELS | undefined {
  return (Object.keys(TABLE_PANELS) as (keyof typeof TABLE_PANELS)[]).find((tab) => tab === route.get('tab'));
}

export async function lastSetup(): Promise<Setup> {
  await library.loaded;
  return library.store.records.workspace ?? EMPTY_SETUP;
}

/** The experiment that an address names. */
export async function findExperiment(id: string): Promise<Setup> {
  const last = await lastSetup();
  const found =
    library.runs.find((run) => run.id === id) ??
    (experimentIdOf(last) === id ? last : visited.get(id)) ??
    library.runs.find(({ formerIds }) => formerIds?.includes(id));
  if (!found)
    throw new Error(
      'This experiment is not stored in this browser. It may have been deleted, or scored on another device.',
    );
  return setupOf(found);
}

/** Makes the address name a setup, and keeps its view options. `replace` is for a change that is no step in the history. */
export function showInAddress(setup: Setup, previous: Setup, replace: boolean): void {
  const run = experimentIdOf(setup);
  if (run) visited.set(run, setup);
  if (route.path !== '/' || route.get('run') === run) return;
  if (!run) return route.go('/', {}, { replace });
  const [ids, before] = [setup, previous].map(({ systems }) => outputIds(systems));
  const kept = (key: string): string | null => ids.find((id) => id === route.get(key)) ?? null;
  const isSameGold = goldsOf(setup).some(({ file }) => file === previous.gold?.file);
  const changes = { run, system: kept('system'), a: kept('a'), b: kept('b') };
  // What has just been added shows in the table.
  const hasGrown = before.length > 0 && ids.length > before.length && !replace && !openPanel();
  if (isSameGold) route.set({ ...changes, ...(hasGrown && TO_TABLE) }, { replace });
  else {
    // The same outputs on a mended gold are ranked and tested as they were.
    const keys = ids.some((id) => before.includes(id)) ? TABLE_CHOICES : [];
    const tab = hasSeveralPairs(setup) && !openPanel() ? null : route.get('tab');
    route.go(
      '/',
      { ...changes, tab, ...Object.fromEntries(keys.map((key) => [key, route.get(key)])) },
      { replace },
    );
  }
}
