import { EMPTY_SETUP, runIdOf } from '../engine/setup.ts';
import { route } from './route.svelte.ts';
import { workspace } from './workspace.svelte.ts';

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

/** Takes the files that the installed app is opened with, where the browser supports that. */
export function openLaunchedFiles(): void {
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length === 0) return;
    route.go('/');
    // The files that were open last time have nothing to do with these, unless they still await a system.
    workspace.change((setup) => (runIdOf(setup) ? EMPTY_SETUP : setup));
    workspace.addFiles(
      Promise.all(files.map(async (handle) => ({ name: handle.name, blob: await handle.getFile() }))),
    );
  });
}
