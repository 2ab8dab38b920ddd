import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutPage, withPage } from '../../src/engine/benchmark/edit-pages.ts';
import { editYaml } from '../../src/engine/benchmark/edit-yaml.ts';
import { goldEntry, goldFileSpecs, loadedGold } from '../../src/engine/benchmark/gold.ts';
import type { Benchmark } from '../../src/engine/benchmark/model.ts';
import { pagesOf } from '../../src/engine/benchmark/pages.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import {
  leaderboardCsv,
  leaderboardHtml,
  leaderboardJson,
} from '../../src/engine/export/leaderboard-formats.ts';
import { changeSetup } from '../../src/engine/library/change-setup.ts';
import { NO_RECORDS } from '../../src/engine/library/records.ts';
import * as API from '../../src/services/api.ts';
import { publicLeaderboard } from '../../src/services/benchmark/leaderboard.ts';
import { bytesOf } from '../../src/services/blobs.ts';
import { tagged } from '../support/conllu.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, sampleText } from '../support/samples.ts';
import { benchmarkOf, blobs, context, imported, submitZip } from '../support/services.ts';

const GA = readFileSync('public/presets/nlpre-ga.yaml', 'utf8');
const GA_TEST = 'raw.githubusercontent.com/UniversalDependencies/UD_Irish-IDT/r2.9/ga_idt-ud-test.conllu';

function saved({ record, submissions }: Benchmark, yaml: string): Benchmark {
  const records = changeSetup('b', yaml)({ ...NO_RECORDS, benchmarks: [record], submissions });
  return {
    record: records.benchmarks[0],
    config: parseConfig(yaml).config,
    submissions: records.submissions,
  };
}

function withLine(benchmark: Benchmark, index: number, line: string): Benchmark {
  const { title = 'New', text = '' } = pagesOf(benchmark.config)[index] ?? {};
  const edit = { index, from: title, base: text, page: { title, text: `${text}\n${line}\n` } };
  return saved(benchmark, withPage(benchmark.record.yaml, edit));
}

async function packText(benchmark: Benchmark): Promise<string> {
  const { blob } = await API.writeParticipantPack(benchmark, blobs, () => {});
  return Object.values(unzipSync(await bytesOf(blob)))
    .map((bytes) => strFromU8(bytes))
    .join('\n');
}

test.each([0, 1, 2])(
  'the pack of NLPre-GA has no link to its test gold after page %i is edited',
  async (index) => {
    const pack = await packText(withLine(await benchmarkOf(GA, {}), index, 'Good luck.'));
    expect(pack).toContain('Good luck.');
    expect(pack).not.toContain('-test.conllu');
  },
);

test.each([
  `Test gold: [ga\\_idt-ud-test.conllu](<https://${GA_TEST}>)`,
  `See ${GA_TEST.replaceAll('_', '\\_')}.`,
  '[Here](https://github.com/UniversalDependencies/UD_Irish-IDT/blob/r2.9/ga_idt-ud-test.conllu)',
])('a pack is not saved while a page says %s', async (line) => {
  await expect(packText(withLine(await benchmarkOf(GA, {}), 1, line))).rejects.toThrow(
    /not saved.*page “Data sets”, remove the address/,
  );
});

test('a page may quote a test sentence, but not with its annotation', async () => {
  const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
  for (const name of ['english-gold', 'polish-gold']) {
    const [, sentence] = sampleText(name).split('\n\n');
    const rows = sentence
      .split('\n')
      .filter((line) => /^\d+\t/.test(line))
      .map((line) => line.split('\t'));
    const words = rows.map((row) => row[1]).join(' ');
    expect(await packText(withLine(benchmark, 0, words))).toContain(words);
    for (const quote of [sentence, rows.map((row) => `${row[1]}/${row[3]}`).join(' ')])
      await expect(packText(withLine(benchmark, 0, quote))).rejects.toThrow(
        /page “Tasks”.*annotated sentence/,
      );
  }
});

test('a pack is not saved while its dev gold names the test gold’s address', async () => {
  const url = 'https://example.org/english-gold.conllu';
  const yaml = SAMPLE_YAML.replace(
    'file: english-gold.conllu }',
    `url: '${url}' }\n        dev: { file: dev.conllu }`,
  );
  const dev = `# source = ${url}\n${tagged('Cats/NOUN purr/VERB')}`;
  await expect(packText(await benchmarkOf(yaml, { ...SAMPLE_GOLD, 'dev.conllu': dev }))).rejects.toThrow(
    'file dev.conllu, remove the address',
  );
});

test('a page’s bullets are not taken for a test sentence of dashes', async () => {
  const dashes = '1\t-\t-\tPUNCT\t_\t_\t0\troot\t_\t_\n2\t-\t-\tPUNCT\t_\t_\t1\tpunct\t_\t_\n\n';
  const benchmark = await benchmarkOf(SAMPLE_YAML, { ...SAMPLE_GOLD, 'english-gold.conllu': dashes });
  expect(await packText(withLine(benchmark, 0, '- a\n- b\n- c'))).toContain('- a');
});

test('a leaderboard is not saved while a submission links to the test gold', async () => {
  const url = 'https://example.org/english-gold.conllu';
  const benchmark = await benchmarkOf(
    SAMPLE_YAML.replace('file: english-gold.conllu', `url: '${url}'`),
    SAMPLE_GOLD,
  );
  await submitZip(benchmark, sampleSubmission('hasty'), 'hasty');
  benchmark.submissions[0].details.url = `${url}.html`;
  await publicLeaderboard(benchmark, blobs, context);
  benchmark.submissions[0].details.url = url;
  await expect(publicLeaderboard(benchmark, blobs, context)).rejects.toThrow(
    'details of hasty, remove the address',
  );
});

/** Data set `n` has `n + 2` words, of which the system gets the first right. Its licence says which it is, and plays no part in following it. */
const wordsOf = (n: number) => Array.from({ length: n + 2 }, (_, i) => `w${n}x${i}`);
const goldOf = (n: number) =>
  tagged(
    wordsOf(n)
      .map((word) => `${word}/SECRET`)
      .join(' '),
  );
const outputOf = (n: number) =>
  tagged(
    wordsOf(n)
      .map((word, i) => `${word}/${i ? 'X' : 'SECRET'}`)
      .join(' '),
  );
const datasetOf = (n: number) => ({
  id: `d${n}`,
  licence: `${n}`,
  tasks: ['UPOS'],
  test: n % 3 === 2 ? { url: `https://example.org/hidden/${n}` } : { file: 'test.conllu' },
});

const KINDS = [
  ...['id', 'id and file', 'free id', 'tagset', 'add', 'remove', 'reverse', 'load', 'dev'],
  ...['page', 'delete page', 'link', 'quote', 'title'],
];
const steps = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(11)), { minLength: 4, maxLength: 12 });

test('after any edits, the exports hide the test gold, and each data set has its own gold and results', async () => {
  const golds = await Promise.all(
    Array.from({ length: 16 }, async (_, n) => (await imported('test.conllu', goldOf(n))).ref),
  );
  const tagsets = [{ id: 't', datasets: [0, 1, 2, 3].map(datasetOf) }];
  const start = await benchmarkOf(
    editYaml('title: T\nlanguage: L\nmissing: zero', [['tagsets'], tagsets]),
    {},
  );
  const specs = goldFileSpecs(start.config);
  for (const [n, spec] of specs.entries()) Object.assign(start.record.gold, goldEntry(spec, golds[n]));
  await submitZip(start, Object.fromEntries(specs.map((_, n) => [`t/d${n}/test.conllu`, outputOf(n)])));
  delete start.record.gold[specs[1].key];

  await fc.assert(
    fc.asyncProperty(steps, async (edits) => {
      let benchmark = structuredClone(start);
      const loaded = new Set([0, 2, 3]);
      const freed: string[] = [];
      let mayLeak = false;
      for (const [step, [kind, pick]] of edits.entries()) {
        const { record, config } = benchmark;
        const { datasets } = config.tagsets[0];
        const [list, d] = [['tagsets', 0, 'datasets'], pick % datasets.length];
        const [dataset, n, pages] = [datasets[d], Number(datasets[d].licence), pagesOf(config).length];
        const change = (...changes) => (benchmark = saved(benchmark, editYaml(record.yaml, ...changes)));
        const load = () => {
          const spec = goldFileSpecs(benchmark.config).find((each) => each.dataset.licence === `${n}`);
          Object.assign(benchmark.record.gold, goldEntry(spec, golds[n]));
          loaded.add(n);
        };
        if (kind === 'id') change([[...list, d, 'id'], `e${step}`]);
        if (kind === 'free id' && freed.length > 0) change([[...list, d, 'id'], freed.pop()]);
        if (kind === 'id and file' && dataset.test.file) {
          change([[...list, d, 'id'], `e${step}`], [[...list, d, 'test'], { file: `${step}.conllu` }]);
          load();
        }
        if (kind === 'tagset') change([['tagsets', 0, 'id'], `t${step}`]);
        if (kind === 'add') change([[...list, datasets.length], datasetOf(4 + step)]);
        if (kind === 'remove' && datasets.length > 1) {
          change([[...list, d], undefined]);
          freed.push(dataset.id);
        }
        if (kind === 'reverse') change([list, datasets.toReversed()]);
        if (kind === 'load') load();
        if (kind === 'dev' && dataset.test.url) change([[...list, d, 'dev'], dataset.test]);
        if (kind === 'page') benchmark = withLine(benchmark, pick % (pages + 1), 'Good luck.');
        if (kind === 'delete page' && pages > 0)
          benchmark = saved(benchmark, withoutPage(record.yaml, config, pick % pages));
        if (kind === 'link' && dataset.test.url) benchmark = withLine(benchmark, 0, `<${dataset.test.url}>`);
        if (kind === 'quote' && loaded.has(n)) benchmark = withLine(benchmark, 0, goldOf(n));
        if (kind === 'title' && dataset.test.url) change([['title'], `On ${dataset.test.url}`]);
        mayLeak ||= ['link', 'quote', 'title'].includes(kind) && benchmark.record !== record;
      }

      const [tagset] = benchmark.config.tagsets;
      const [submission] = benchmark.submissions;
      const refusal = (error: Error) => {
        expect([mayLeak, error.message]).toEqual([true, expect.stringContaining('not saved')]);
        return '';
      };
      const exported =
        (await packText(benchmark).catch(refusal)) +
        (await publicLeaderboard(benchmark, blobs, context).then(
          (board) => [leaderboardJson, leaderboardCsv, leaderboardHtml].map((write) => write(board)).join(),
          refusal,
        ));
      expect(submission.tagset).toBe(tagset.id);
      for (const dataset of tagset.datasets) {
        const n = Number(dataset.licence);
        expect(exported).not.toMatch(new RegExp(`hidden/${n}\\b|w${n}x0.*SECRET`));
        expect(loadedGold(benchmark.record, tagset, dataset)?.file).toBe(
          loaded.has(n) ? golds[n].file : undefined,
        );
        expect(submission.results[dataset.id]?.scores.UPOS.value).toEqual(
          n < 4 ? expect.closeTo(1 / (n + 2), 9) : undefined,
        );
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
