import type { FormEventHandler } from 'svelte/elements';
import { NO_FILES } from '../engine/input/archives/data-entries.ts';
import type { PickedFile } from '../services/files.ts';

export function pickedFiles(files: Iterable<File>): PickedFile[] {
  return Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, blob: file }));
}

/** The handler for a file input. It empties the input, so that the same file can be picked again. */
export function onPicked(onfiles: (files: PickedFile[]) => void): FormEventHandler<HTMLInputElement> {
  return ({ currentTarget }) => {
    const files = pickedFiles(currentTarget.files ?? []);
    currentTarget.value = '';
    if (files.length > 0) onfiles(files);
  };
}

export function pickedText(name: string, text: string): PickedFile[] {
  return [{ name, blob: new Blob([text]) }];
}

export function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

async function filesBelow(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: PickedFile[][] = [];
  // A reader gives its entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0 && files.length === 0 && entry.fullPath.includes('/', 1))
      return pickedText(`${entry.fullPath.slice(1)}/${NO_FILES}`, '');
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map(filesBelow))));
  }
}

/** Must be called during the drop event. A file in a folder gets its path as its name. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const found = Array.from(transfer.items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesBelow(entry) : pickedFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
