import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findingsOf } from '../../src/engine/analysis/findings.ts';
import { valueAt } from '../../src/engine/corpus/corpus.ts';
import { WRITERS } from '../../src/engine/corpus/writers/writers.ts';
import { FORMATS } from '../../src/engine/input/formats/registry.ts';
import { readCorpus, readSentences, type ReadCorpus } from '../../src/engine/input/read.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { attempt, type Outcome } from '../../src/engine/problems/refusal.ts';
import { evaluatePair, type Evaluation } from '../../src/engine/scoring/evaluation.ts';
import { buildReport } from '../../src/engine/scoring/report/report.ts';
import { QUERIES } from '../../src/services/scoring/queries.ts';
import { LINE_WRITERS } from '../support/line-writers.ts';
import { mutated } from '../support/mutations.ts';
import { read } from '../support/read.ts';
import { STRUCTURED_WRITERS } from '../support/structured-writers.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 20);
const SEED = Number(process.env.FUZZ_SEED ?? 2018);

const sample = readFileSync(new URL('../../public/samples/polish-gold.conllu', import.meta.url));
const sentences = read(sample).sentences.slice(0, 3);
const written = Object.fromEntries(
  Object.entries({ ...LINE_WRITERS, ...STRUCTURED_WRITERS }).map(([id, { write }]) => [id, write(sentences)]),
);
const pairs = sentences.map(({ tokens }) => tokens.map(({ form, words }) => [form, words[0].upos]));
const narrow = written.conllu.replace(/^((?:[^\t]*\t){4})(?:[^\t]*\t){2}(.*)\t_\t_$/gm, '$1$2');

const FILES: Record<string, string> = {
  ...written,
  'CoNLL-U with comments and enhanced edges': [...WRITERS.conllu.write(sentences)]
    .join('')
    .replace(/\t(\d+)\t(\S+)\t_\t/g, '\t$1\t$2\t$1:$2\t'),
  'CoNLL-U from a spreadsheet': written.conllu.replace(/[^\t\n]+/g, '"$&"').replaceAll('\t', ';'),
  'a chat reply': `Here it is:\n\`\`\`\n${written.conllu.replaceAll('\t', '  ')}\`\`\`\nAnything else?\n`,
  'a table with heads': narrow,
  'a Markdown table': `id\tform\tlemma\tpos\thead\tdeprel\n---\t---\n${narrow}`
    .replace(/^.+$/gm, '| $& |')
    .replaceAll('\t', ' | '),
  'pairs in Python notation': JSON.stringify(pairs).replaceAll('"', "'"),
  'word objects': JSON.stringify({
    sentences: pairs.map((each) => each.map(([word, tag]) => ({ word, tag }))),
  }),
};

/** Whether read or refused, every notice has a line of the file and a remedy. */
function checked<T extends { notices: ReadCorpus['notices'] }>(outcome: Outcome<T>, lines: number): T | null {
  const { notices } = outcome.ok ? outcome.value : outcome;
  expect(notices.some(({ severity }) => severity === 'error')).toBe(!outcome.ok);
  expect(notices.filter(({ line, remedy }) => !(line >= 1 && line <= lines && remedy))).toEqual([]);
  return outcome.ok ? outcome.value : null;
}

/** Computes the report and the detail behind it. */
function explore(evaluation: Evaluation): void {
  const report = buildReport(evaluation, '');
  const shown = [
    report,
    findingsOf(report),
    QUERIES.examplePage(evaluation, { selection: { kind: 'all' }, page: 0 }),
    QUERIES.commonestRegions(evaluation),
    QUERIES.filterChoices(evaluation),
    QUERIES.scoreSentences(evaluation, 'text', 0),
    QUERIES.scoreDocuments(evaluation),
    QUERIES.scoreGroups(evaluation, 'relation'),
    QUERIES.scoreFeatures(evaluation),
    QUERIES.lemmaErrors(evaluation, 10),
  ];
  const notFinite: string[] = [];
  JSON.stringify(shown, (key, value) => (Number.isNaN(value) && notFinite.push(key), value));
  expect(notFinite).toEqual([]);
  const impossible = Object.entries(report.metrics).filter(
    ([, { correct, gold, system }]) => correct > Math.min(gold, system),
  );
  expect(impossible.filter(([metric]) => !metric.startsWith('E'))).toEqual([]);
}

/** A word of a multi-word token may have an empty form, which is saved as `_`. */
const formsOf = ({ corpus: { words } }: ReadCorpus): string[] =>
  Array.from({ length: words.count }, (_, word) => valueAt(words.form, word) || '_');

test.each(Object.keys(FILES))(
  'whatever happens to %s, it is refused with a line, or is scored, explained and saved',
  { timeout: 120_000 + 100 * RUNS },
  (name) => {
    const original = readCorpus({ name: '', bytes: Buffer.from(FILES[name]) }, 'gold');
    // The user may name any format, whatever the file holds.
    const chosen = fc.oneof(
      { weight: 9, arbitrary: fc.constant(undefined) },
      fc.constantFrom(...FORMATS.map(({ id }) => id)),
    );
    const property = fc.property(mutated(FILES[name]), chosen, (bytes, format) => {
      const source = { name: '', bytes, format };
      const lines = `${bytes.toString('latin1')}${FILES[name]}`.split(/[\r\n]/).length;
      const changed = checked(
        attempt(() => readCorpus(source, 'system')),
        lines,
      );
      if (!changed) return;
      for (const [gold, system] of [
        [original, changed],
        [changed, original],
        [changed, changed],
      ]) {
        const evaluation = checked(
          attempt(() => evaluatePair(gold, system, {})),
          lines,
        );
        if (evaluation) explore(evaluation);
      }
      const saved = [...WRITERS.conllu.write(readSentences(source, new ProblemLog('system')))].join('');
      const again = readCorpus({ name: '', bytes: Buffer.from(saved), format: 'conllu' }, 'system');
      expect(formsOf(again)).toEqual(formsOf(changed));
    });
    fc.assert(property, { seed: SEED, numRuns: RUNS });
  },
);
