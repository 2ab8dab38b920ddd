import { withReadOptions, type GoldFileSpec } from '../../engine/benchmark/gold.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import { refOfImported, type ImportedFile, type PickedFile } from '../files.ts';
import type { TaskContext } from '../task-context.ts';

/** Imports a file as the gold that a benchmark names. Throws if it is another file, or cannot be read. */
export async function importGold(
  { source }: GoldFileSpec,
  picked: PickedFile,
  { api, onProgress }: TaskContext,
): Promise<ImportedFile> {
  const name = baseName(picked.name);
  onProgress({ stage: `Opening ${name}`, fraction: null });
  const { files, problems, isVerified } = await api().importVerified({ ...picked, name }, source.sha256);
  if (files.length !== 1)
    throw new Error(
      problems.join(' ') || `${name} holds several versions of one text. Choose only the gold.`,
    );
  if (!isVerified)
    throw new Error(
      `${name} does not have the checksum that the benchmark states. Choose the right file, or change sha256 in its setup.`,
    );
  const [file] = files;
  await api().checkGold({ ref: withReadOptions(refOfImported(file), source), blob: file.blob }, onProgress);
  return file;
}
