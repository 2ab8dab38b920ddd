import type { Offered } from '../state/workspace.svelte.ts';

export function offeredFiles(files: Iterable<File>): Offered[] {
  return Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, blob: file }));
}

export function offeredText(name: string, text: string): Offered[] {
  return [{ name, blob: new Blob([text]) }];
}

export function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

export async function droppedFiles(transfer: DataTransfer): Promise<Offered[]> {
  return offeredFiles(transfer.files);
}
