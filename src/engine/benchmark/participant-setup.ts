import type { Config, Dataset, GoldSource, Tagset } from './model.ts';
import { pagesOf, type Page } from './pages.ts';

/** The setup that participants get: the data sets and pages, with the pack's own files in place of gold. */

/** An id of only dots would lead out of the folder when the zip is unpacked. */
export function packFolder(tagset: Pick<Tagset, 'id'>, dataset: Pick<Dataset, 'id'>): string {
  return ['data', tagset.id, dataset.id].map((part) => part.replace(/^\.+$/, '_')).join('/');
}

const rawTextIn = (folder: string): GoldSource => ({ file: `${folder}/test.txt`, format: 'text' });

/** `devs` has the pack's dev files, by folder. */
export function participantSetup(config: Config, devs: ReadonlyMap<string, GoldSource>): Config {
  return {
    ...config,
    tagsets: config.tagsets.map((tagset) => ({
      ...tagset,
      datasets: tagset.datasets.map((dataset) => {
        const folder = packFolder(tagset, dataset);
        return { ...dataset, test: rawTextIn(folder), dev: devs.get(folder) };
      }),
    })),
    pages: pagesOf(config),
    metrics: [],
    published: undefined,
  };
}

/** The README of a participant pack, in Markdown. `remarks` say what the pack lacks. */
export function submissionNote({ title, tagsets, missing }: Config, remarks: readonly string[]): string {
  const files = tagsets.flatMap((tagset) =>
    tagset.datasets.map(
      ({ id, optional, tasks }) =>
        `- \`${tagset.id}/${id}/test.conllu\`${optional ? ' (optional)' : ''}: ${tasks.join(', ')}`,
    ),
  );
  const blocks = [
    `# ${title}`,
    '`pages/` describes the benchmark. `data/<tagset>/<dataset>/` holds the test set as raw text in `test.txt`, and the dev gold if there is one.',
    'Drop this pack on Goldlens to score on dev, and to check a submission before you send it.',
    '## What to submit',
    'Run your system on each `test.txt`, and leave its characters unchanged. Send the organiser one zip with these files, scored on these tasks:',
    files.join('\n'),
    `You need not enter every tagset or every task. ${
      missing === 'zero'
        ? 'A required data set that is missing scores 0.'
        : 'Every data set of a tagset that you enter is required, unless it is marked optional.'
    } Any other format that Goldlens reads will do in place of CoNLL-U.`,
    'Give the name of your model. You may add its embeddings, authors, web address, and speed in tokens per second on CPU and GPU.',
    ...(remarks.length > 0 ? ['## About this pack', remarks.map((remark) => `- ${remark}`).join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** A pack of the first release has no manifest, but its README lists the data sets. Null for any other README. */
export function setupInReadme(readme: string, paths: readonly string[], pages: Page[]): object | null {
  const listed = [...readme.matchAll(/^- `([^/]+)\/([^/]+)\/test\.conllu`( \(optional\))?: (.+)$/gm)];
  if (listed.length === 0 || !readme.includes('`pages/` describes the benchmark.')) return null;
  const datasetOf = ([, tagset, id, optional, tasks]: string[]): object => {
    const folder = packFolder({ id: tagset }, { id });
    const dev = paths.find((path) => path.replace(/\.\w+$/, '') === `${folder}/dev`);
    return {
      id,
      optional: !!optional,
      tasks: tasks.split(', '),
      test: rawTextIn(folder),
      dev: dev && { file: dev },
    };
  };
  return {
    title: /^# (.+)/.exec(readme)?.[1],
    language: 'Language not stated',
    missing: readme.includes('that is missing scores 0') ? 'zero' : 'refuse',
    tagsets: [...new Set(listed.map(([, tagset]) => tagset))].map((id) => ({
      id,
      datasets: listed.filter(([, tagset]) => tagset === id).map(datasetOf),
    })),
    pages,
  };
}
