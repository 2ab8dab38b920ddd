import { expose } from 'comlink';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { readPassages, type CorpusFile } from '../src/engine/split/passages.ts';
import { splitCorpus, type Split, type SplitSettings } from '../src/engine/split/split.ts';
import { accept } from './accept.ts';
import { blobOf, bytesOf } from './blobs.ts';
import { containersOf, explainRefusal, plainFilesIn } from './offered.ts';
import type { Accepted, Offered } from './protocol.ts';
import { ZipBlob } from './zip-blob.ts';

/** One unreadable file stops it all, since a split of part of a corpus would pass for the whole. */
async function readAll(offered: Offered[], onProgress: OnProgress): Promise<CorpusFile[]> {
  const files: CorpusFile[] = [];
  for (const [container, contents] of containersOf(offered)) {
    const log = new ProblemLog('gold');
    try {
      for await (const file of plainFilesIn(contents, log)) {
        const stage = `Reading ${file.name}`;
        onProgress({ stage, fraction: null });
        files.push(readPassages(file, log, (fraction) => onProgress({ stage, fraction })));
      }
    } catch (error) {
      throw new Error(explainRefusal(container, error), { cause: error });
    }
  }
  return files;
}

async function split(
  offered: Offered[],
  settings: SplitSettings,
  onProgress: OnProgress,
): Promise<Split<Blob>> {
  // The order in which files were picked must not change the split.
  const files = await readAll(
    offered.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
    onProgress,
  );
  onProgress({ stage: 'Dealing', fraction: null });
  const { summary, parts } = splitCorpus(files, settings);
  return {
    summary,
    parts: { train: blobOf([parts.train]), dev: blobOf([parts.dev]), test: blobOf([parts.test]) },
  };
}

async function pack(files: Offered[]): Promise<Blob> {
  const zip = new ZipBlob();
  for (const { name, blob } of files) zip.add(name, await bytesOf(blob));
  return zip.finish();
}

async function takeIn({ name, blob }: Offered): Promise<Accepted> {
  return accept({ name, bytes: await bytesOf(blob) });
}

const splitterApi = { split, pack, takeIn };
export type SplitterApi = typeof splitterApi;

expose(splitterApi);
