import { PARTS } from '../../engine/benchmark/split/assign.ts';
import { readPassages, type CorpusFile } from '../../engine/benchmark/split/passages.ts';
import { splitCorpus, type CorpusSplit, type SplitSettings } from '../../engine/benchmark/split/split.ts';
import { recordOf } from '../../engine/primitives/group-by.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import { blobOf } from '../blobs.ts';
import type { PickedFile } from '../files.ts';
import { explainRefusal, groupByFolder } from '../import/intake.ts';
import { plainFilesIn } from '../import/plain-files.ts';

async function readAll(picked: PickedFile[], onProgress: OnProgress): Promise<CorpusFile[]> {
  const files: CorpusFile[] = [];
  for (const source of groupByFolder(picked)) {
    const log = new ProblemLog('gold');
    try {
      for await (const file of plainFilesIn(source, log)) {
        const stage = `Reading ${file.name}`;
        onProgress({ stage, fraction: null });
        try {
          files.push(
            readPassages(file, new ProblemLog('gold'), (fraction) => onProgress({ stage, fraction })),
          );
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          files.push({
            name: file.name,
            isPlainText: false,
            passages: [],
            fault: explainRefusal(file.name, error),
          });
        }
      }
    } catch (error) {
      throw new Error(explainRefusal(source.name, error), { cause: error });
    }
  }
  return files;
}

export async function splitFiles(
  picked: PickedFile[],
  settings: SplitSettings,
  onProgress: OnProgress,
): Promise<CorpusSplit<Blob>> {
  // The order in which files were picked must not change the split.
  const files = await readAll(
    picked.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
    onProgress,
  );
  onProgress({ stage: 'Splitting', fraction: null });
  const { summary, parts } = splitCorpus(files, settings);
  return { summary, parts: recordOf(PARTS, (name) => blobOf([parts[name]])) };
}
