import { goldEntry, goldFileSpecs, loadedGold, goldTitle } from '../../engine/benchmark/gold.ts';
import type { Benchmark, BenchmarkRecord, SubmissionRecord } from '../../engine/benchmark/model.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import { PACK, PACK_YAML } from '../../engine/library/manifests.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import type { FileWithBlob, ImportedFile } from '../files.ts';
import { importBytes } from '../import/import-files.ts';
import { writeArchive, type ArchiveReader } from './container.ts';

export interface Pack {
  blob: Blob;
  /** What the organiser should know before passing it on. */
  warnings: string[];
}

export interface PackContent {
  yaml: string;
  gold: BenchmarkRecord['gold'];
  submissions: SubmissionRecord[];
  files: ImportedFile[];
  isParticipantPack?: true;
}

/** The setup, the gold and the published submissions. `blobs` has the content of each file that is stored, by id. */
export async function writeFullPack(
  { record, config, submissions: all }: Benchmark,
  blobs: Map<string, Blob>,
  onProgress: OnProgress,
): Promise<Pack> {
  const files = new Map<string, FileWithBlob>();
  const add = (ref: FileRef): boolean => {
    const blob = blobs.get(ref.file);
    if (blob && !files.has(ref.file)) files.set(ref.file, { ref, blob });
    return blob !== undefined;
  };
  const warnings: string[] = [];
  const gold: BenchmarkRecord['gold'] = {};
  for (const spec of goldFileSpecs(config)) {
    const ref = loadedGold(record, spec.tagset, spec.dataset, spec.split);
    if (ref && add(ref)) Object.assign(gold, goldEntry(spec, ref));
    else warnings.push(`The pack lacks the gold of ${goldTitle(spec)}.`);
  }
  const submissions = all.filter(({ published }) => published);
  for (const { details, results } of submissions)
    for (const { system } of Object.values(results))
      if (!system || !add(system))
        warnings.push(
          `${system?.name ?? 'A file'} of ${details.model} is no longer stored, so the pack has only its scores.`,
        );
  const manifest = { gold, submissions, files: [...files.values()].map(({ ref }) => ref) };
  const blob = await writeArchive(
    PACK,
    { manifest, texts: [[PACK_YAML, record.yaml]], files: [...files.values()] },
    onProgress,
  );
  return { blob, warnings };
}

export async function readFullPack(
  archive: ArchiveReader<typeof PACK.schema>,
  onProgress: OnProgress,
): Promise<PackContent> {
  const { gold, submissions, files: listed } = await archive.manifest();
  const files: ImportedFile[] = [];
  for (const ref of listed) {
    onProgress({ stage: `Checking ${ref.name}`, fraction: files.length / listed.length });
    files.push({
      ...(await importBytes({ name: ref.name, bytes: await archive.file(ref) })),
      name: ref.name,
    });
  }
  const lacking = Object.values(gold).find(({ slot }) => !files.some(({ id }) => id === slot.file));
  if (lacking) throw archive.damaged(`${lacking.slot.name} is missing`);
  return { yaml: await archive.text(PACK_YAML), gold, submissions, files };
}
