import { runIdOf, type Setup } from '../../engine/experiment/setup.ts';
import { loadRun, loadWorkspace } from '../../storage/runs.ts';
import { route } from '../app/route.svelte.ts';

/** The runs of this visit, so that Back works without storage. */
const visited = new Map<string, Setup>();

export function lastSetup(): Promise<Setup | undefined> {
  return loadWorkspace().catch(() => undefined);
}

/** The run that an address names. */
export async function findRun(id: string): Promise<Setup> {
  const found = visited.get(id) ?? (await loadRun(id).catch(() => undefined)) ?? (await lastSetup());
  if (!found || ('id' in found ? found.id : runIdOf(found)) !== id)
    throw new Error('This run is not stored in this browser. Runs stay on the device that scored them.');
  return { gold: found.gold, systems: found.systems, options: found.options };
}

/** Makes the address name a setup. `replace` is for a change that is no step in the history. */
export function showInAddress(setup: Setup, previous: Setup, replace: boolean): void {
  const run = runIdOf(setup);
  if (run) visited.set(run, setup);
  if (route.path !== '/' || route.get('run') === run) return;
  const kept = (key: string): string | null => run && route.get(key);
  // A system that has just been added, or whose settings changed, is the one to show.
  const known = previous.systems;
  const fresh = known.length > 0 && !replace ? setup.systems.findIndex((ref) => !known.includes(ref)) : -1;
  const system = fresh < 0 ? kept('system') : fresh > 0 ? fresh + 1 : null;
  route.go('/', { run, tab: kept('tab'), system }, { replace });
}
