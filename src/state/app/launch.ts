import { EMPTY_SETUP, experimentIdOf } from '../../engine/experiment/setup.ts';
import { fileIntake } from '../evaluate/add-files.svelte.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';
import { route } from './route.svelte.ts';

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

/** Takes the files that the installed app is opened with, where the browser supports that. */
export function openLaunchedFiles(): void {
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length === 0) return;
    route.go('/');
    // The files that were open last time have nothing to do with these, unless they still await a system.
    workspace.change((setup) => (experimentIdOf(setup) ? EMPTY_SETUP : setup));
    fileIntake.add(
      Promise.all(files.map(async (handle) => ({ name: handle.name, blob: await handle.getFile() }))),
    );
  });
}
