import { baseName } from '../primitives/file-names.ts';
import { METRICS } from '../scoring/metrics/metric.ts';
import { DEFAULT_PAGE_TITLES } from './config-schema.ts';
import { goldFileSpecs, type GoldFileSpec } from './gold.ts';
import type { Config, Dataset, Tagset } from './model.ts';

/** `text` is Markdown, written by whoever wrote the file: sanitise it before it is shown. */
export interface Page {
  title: string;
  text: string;
}

/** Text that Markdown shows as it is. */
const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&]/g, '\\$&');
const nameOf = ({ id, name }: Tagset | Dataset): string => plain(name ?? id);
const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');

function tasksPage({ language, tagsets, missing }: Config): string[] {
  const datasets = tagsets.flatMap((tagset) => tagset.datasets);
  return [
    `A system gets raw text (language: ${plain(language)}) and returns its analysis. It is scored on these tasks:`,
    bullets(
      METRICS.filter(({ name }) => datasets.some(({ tasks }) => tasks.includes(name))).map(
        ({ name, description }) => `**${name}.** ${plain(description)}`,
      ),
    ),
    '## What to submit',
    'A zip or folder with one file for each data set of the tagset that you enter:',
    bullets(
      tagsets.flatMap((tagset) =>
        tagset.datasets.map(
          ({ id, optional }) => `${plain(`${tagset.id}/${id}/test.conllu`)}${optional ? ' (optional)' : ''}`,
        ),
      ),
    ),
    missing === 'zero'
      ? 'A required data set that is left out scores 0.'
      : 'A submission that leaves out a required data set is refused.',
  ];
}

function devLine({ url, source }: GoldFileSpec): string {
  if (!url) return `Development gold: ${plain(source.file ?? '')}`;
  const name = baseName(url) || url;
  return `Development gold: [${plain(name)}](<${url.replace(/[<>\\\s]/g, encodeURIComponent)}>)`;
}

/** Pages go to participants, so this never says where test gold is. */
function datasetsPage(config: Config): string[] {
  const specs = goldFileSpecs(config);
  const tests = new Set(specs.flatMap(({ split, url }) => (split === 'test' && url) || []));
  const devs = specs.filter(({ split, url }) => split === 'dev' && !(url && tests.has(url)));
  return config.tagsets.flatMap((tagset) => [
    `## ${nameOf(tagset)}`,
    ...tagset.datasets.flatMap((dataset) => [
      `### ${nameOf(dataset)}${dataset.optional ? ' (optional)' : ''}`,
      bullets([
        `Tasks: ${dataset.tasks.join(', ')}`,
        `Licence: ${plain(dataset.licence ?? 'not stated')}`,
        ...devs.filter((dev) => dev.dataset === dataset).map(devLine),
      ]),
    ]),
  ]);
}

function metricsPage({ metrics }: Config): string[] {
  return [
    'The system’s words are first aligned with gold’s, as in the CoNLL 2018 shared task, so its segmentation may differ.',
    bullets([
      '**F1** is 2 × correct ÷ (gold + system). A word that was segmented wrongly counts against every task.',
      '**Aligned accuracy** is correct ÷ aligned: the score on just those words that were segmented correctly. Tokens, Sentences and Words have none.',
    ]),
    '## Averages',
    'A data set’s **Average** is the mean of its tasks. Across data sets, each task is the mean over those that score it, and Average is the mean of their Averages. Optional data sets stay outside it.',
    'A submission that skips a task, or does not predict its layer, has no Average, and is ranked on the other tasks. A task whose layer the gold lacks does not count.',
    ...(metrics.length > 0 ? ['## Custom metrics', bullets(metrics.map(({ name }) => plain(name)))] : []),
  ];
}

const WRITERS = { Tasks: tasksPage, 'Data sets': datasetsPage, Metrics: metricsPage };

/** What a file without `pages` stands for. */
export const DEFAULT_PAGES = DEFAULT_PAGE_TITLES.map((title) => ({ default: title }));

/** A benchmark's pages, with the default ones written from its setup. */
export function pagesOf(config: Config): Page[] {
  return (config.pages ?? DEFAULT_PAGES).map((page) =>
    'default' in page
      ? { title: page.default, text: `${WRITERS[page.default](config).join('\n\n')}\n` }
      : page,
  );
}
