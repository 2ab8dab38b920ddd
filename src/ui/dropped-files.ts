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

async function filesBelow(entry: FileSystemEntry): Promise<Offered[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Offered[][] = [];
  // A reader gives its entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map(filesBelow))));
  }
}

/** Must be called during the drop event. A file in a folder gets its path as its name. */
export async function droppedFiles(transfer: DataTransfer): Promise<Offered[]> {
  const found = Array.from(transfer.items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesBelow(entry) : offeredFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
