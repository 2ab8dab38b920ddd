import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { deepestMetric, usualMetrics } from '../../src/engine/experiment/choose-metrics.ts';
import { experimentOf } from '../../src/engine/experiment/experiment.ts';
import { undecidedFiles } from '../../src/engine/experiment/guess-gold.ts';
import { jointTable } from '../../src/engine/experiment/paper-tables.ts';
import { resultsOf } from '../../src/engine/experiment/ranking.ts';
import { compare, evaluate } from '../../src/engine/index.ts';
import { loadTokenizer } from '../../src/engine/scoring/subwords/tokenizer/load.ts';
import * as API from '../../src/services/api.ts';
import { FirstPage } from '../support/first-page.ts';
import { imported } from '../support/services.ts';

const utf8 = (text: string) => new TextEncoder().encode(text);
const vocabOf = (labels: string[]) => Object.fromEntries(labels.map((label, id) => [label, id]));
const wordPiece = (labels: string, more = {}) =>
  JSON.stringify({
    normalizer: { type: 'BertNormalizer', lowercase: true },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: vocabOf(['[UNK]', ...labels.split(' ')]),
    },
    ...more,
  });

/** A word is `form` or `form/lemma`. No space stands before a full stop. */
const treebank = (...sentences: string[]) =>
  sentences
    .map((text, s) => {
      const words = text.split(' ').map((word) => word.split('/'));
      const rows = words.map(([form, lemma = form], i) =>
        [i + 1, form, lemma, 'X', ...'_____', words[i + 1]?.[0] === '.' ? 'SpaceAfter=No' : '_'].join('\t'),
      );
      return `# sent_id = s${s}\n${rows.join('\n')}\n\n`;
    })
    .join('');

const ENGLISH = treebank('Otters/otter walked/walk home .', 'Cats/cat nap .');
const POLISH = treebank('Wydry poszły do domu .', 'Koty śpią .');
const SMALL = wordPiece('otter ##s wal ##ked home . cats nap');
const LETTERS = wordPiece(
  [...'abcdefghijklłmnopqrstuvwxyz.'].flatMap((each) => [each, `##${each}`]).join(' '),
);

// otter ##s wal ##ked home . / cats nap .
const COUNTS = {
  pieces: 9,
  tokens: 7,
  continued: 2,
  bytes: 'Otters walked home.Cats nap.'.length,
  unknown: 0,
  characters: 25,
  boundaries: { gold: 5, system: 7, correct: 5 },
  stems: { gold: 3, whole: 1, system: 2, correct: 1 },
};

describe('a tokenizer as a system', () => {
  test('is counted alike as a file, gzipped, and in a zip of its model’s folder', () => {
    const folder = {
      'bert/tokenizer.json': SMALL,
      'bert/vocab.txt': 'a\nb\n',
      'bert/config.json': '{}',
      'bert/model.safetensors': '\0',
    };
    const zip = zipSync(Object.fromEntries(Object.entries(folder).map(([path, text]) => [path, utf8(text)])));
    for (const system of [SMALL, gzipSync(SMALL), zip]) {
      const report = evaluate(ENGLISH, system);
      expect(report).toMatchObject({ comparable: true, notices: [], subwords: COUNTS });
      expect([report.scores.Fertility.value, report.scores.Stems.value]).toEqual([9 / 7, 1 / 2]);
    }
  });

  test('has no boundaries on gold that does not record its spacing', () => {
    const report = evaluate('Otters walked home .\n', SMALL);
    expect([report.subwords?.boundaries, report.scores.Boundaries.status]).toEqual([null, 'not-annotated']);
  });

  test('runs on every data set, and takes no rank if it loses text on any', () => {
    const { systems, premiums } = compare(
      [
        { path: 'pl.conllu', content: POLISH },
        { path: 'xx_en.conllu', content: ENGLISH },
      ],
      [
        { path: 'small/tokenizer.json', content: SMALL },
        { path: 'letters.json', content: LETTERS },
      ],
    );
    expect(systems).toMatchObject([
      {
        name: 'letters',
        rank: 1,
        macro: { Fertility: { mean: (27 / 8 + 25 / 7) / 2 }, Unknown: { mean: 0 } },
      },
      { name: 'small', rank: null, comparable: false },
    ]);
    expect(premiums?.filter(({ dataset }) => dataset === 'pl')).toEqual([
      { system: 'letters', dataset: 'pl', reference: 'xx_en', premium: 27 / 25 },
      { system: 'small', dataset: 'pl', reference: 'xx_en', premium: 8 / 9, marks: ['unofficial'] },
    ]);
  });

  test('shows its precision beside Stems, which cutting everywhere wins', () => {
    const { systems } = compare(
      [{ path: 'gold.conllu', content: ENGLISH }],
      [{ path: 'letters.json', content: LETTERS }],
      { metrics: ['Stems'] },
    );
    // Otters, walked and Cats have 5 + 5 + 3 cuts.
    expect(systems[0].macro).toMatchObject({ Stems: { mean: 1 }, StemPrecision: { mean: 3 / 13 } });
  });

  test('names the data set on which it loses text', () => {
    const golds = [{ path: 'data/pl.conllu', content: POLISH }];
    const { notices } = compare(golds, [{ path: 'small.json', content: SMALL }]);
    expect(notices[0].message).toMatch(/^On pl, /);
  });

  test('raises the question of gold for each treebank that came with it as a system', async () => {
    const page = await new FirstPage().drop({ 'en.conllu': ENGLISH, 'a.json': LETTERS }, 'system');
    const asked = () => undecidedFiles(page.setup, page.describe).map(({ name }) => name);
    expect(asked()).toEqual(['en.conllu']);
    await page.drop({ 'pl.conllu': POLISH, 'b.json': LETTERS }, 'system');
    page.choose('en.conllu');
    expect(asked()).toEqual(['pl.conllu']);
    page.choose('pl.conllu');
    expect([asked(), page.golds]).toEqual([[], ['en.conllu', 'pl.conllu']]);
    expect(experimentOf(page.setup).identical).toHaveLength(1);
  });

  test('is not comparable if it drops text without an unknown token', () => {
    const report = evaluate(
      ENGLISH,
      JSON.stringify({ model: { type: 'BPE', vocab: vocabOf([...'ter.']), merges: [] } }),
    );
    expect(report).toMatchObject({
      comparable: false,
      subwords: { unknown: 0, pieces: 'tteree.t.'.length, dropped: 25 - 9 },
    });
  });

  test('is left out where it only lies in the folder of a tagger’s output', () => {
    const { systems } = compare(
      [{ path: 'gold.conllu', content: ENGLISH }],
      [
        { path: 'bert/tokenizer.json', content: SMALL },
        { path: 'bert/tagged.conllu', content: ENGLISH.replace('X', 'NOUN') },
      ],
    );
    expect(systems.map(({ macro }) => Object.keys(macro!))).toEqual([['UPOS']]);
  });

  test.each([
    ['[PAD]\n[UNK]\nthe\n', /vocab\.txt.*tokenizer\.json/],
    ['#version: 0.2\nt h\n', /merges\.txt/],
    ['IQ== 0\nIg== 1\n', /tiktoken/],
    [JSON.stringify(vocabOf([...'abcdefghijklmnopqrstuvwxyz'])), /vocab\.json/],
    [wordPiece('a', { normalizer: { type: 'Nmt' } }), /Normalizer "Nmt"/],
    [wordPiece('a', { pre_tokenizer: { type: 'UnicodeScripts' } }), /PreTokenizer "UnicodeScripts"/],
    [wordPiece('a', { model: { type: 'Novel', vocab: {} } }), /model type "Novel"/],
    [SMALL.slice(0, -20), /tokenizer cannot be used/],
  ])('refuses by name: %#', (system, message) => expect(() => evaluate(ENGLISH, system)).toThrow(message));

  test('is refused as gold', () =>
    expect(() => evaluate(SMALL, ENGLISH)).toThrow(/gold file.*is a tokenizer/));

  test('gives the page each sentence’s pieces, and cuts any text', async () => {
    const [gold, file] = [await imported('gold.conllu', ENGLISH), await imported('small.json', SMALL)];
    const system = { ...file, ref: { ...file.ref, isTokenizer: true } };
    const ask = (name, ...rest) => API.query({ gold, system, options: {} }, name, rest);
    // Otter ##s wal ##ked home . / Cats nap .
    const opened = (of) => ask('examplePage', { selection: { kind: 'subwords', of }, page: 0 });
    expect(await opened('Fertility')).toMatchObject({ hits: 9, sentences: 2 });
    expect(await opened('Continued')).toMatchObject({
      hits: 2,
      examples: [
        {
          rows: [
            [{ hit: true }, { hit: true }, { hit: false }, { hit: false }],
            [5, 6, 9, 12, 16, 17].map((end) => ({ end })),
          ],
        },
      ],
    });
    expect(await ask('subwordGroups', 'script')).toEqual([
      { group: 'Latin', tokens: 5, pieces: [7], unknown: [0] },
      { group: 'No letters', tokens: 2, pieces: [2], unknown: [0] },
    ]);
    expect(await ask('subwordGroups', 'form')).toMatchObject([{ group: 'Otters' }, { group: 'walked' }]);
    expect(await API.tokenize([system], 'Ötters żółw')).toMatchObject([
      { value: [{ end: 5 }, { label: '##s', end: 6 }, { kind: 'unknown', text: '[UNK]', end: 10 }] },
    ]);
  });
});

test('a space put before the text breaks no character of two UTF-16 units', () => {
  const spec = {
    pre_tokenizer: { type: 'ByteLevel', add_prefix_space: true },
    model: { type: 'BPE', vocab: vocabOf([...'ĠaðŁĺĢ']), merges: [] },
  };
  const { encode } = loadTokenizer([{ name: '', bytes: utf8(JSON.stringify(spec)) }]);
  expect(
    encode('a😀')
      .map(({ label }) => label)
      .join(''),
  ).toBe('ĠaðŁĺĢ');
});

describe('a tokenizer beside outputs of words', () => {
  const [gold, tokenizer] = [
    { path: 'en.conllu', content: ENGLISH },
    { path: 'small.json', content: SMALL },
  ];

  test.each([
    ['UPOS', ENGLISH],
    ['Words', 'Otters walked home.\nCats nap .\n'],
  ])('is not ranked on %s, and keeps its Fertility', (metric, content) => {
    const { systems } = compare([gold], [tokenizer, { path: 'mine.txt', content }]);
    expect(systems.map(({ name, rank }) => [name, rank])).toEqual([
      ['mine', 1],
      ['small', null],
    ]);
    expect(systems[1].macro).toEqual({
      [metric]: null,
      Fertility: { mean: 9 / 7, sd: null },
      Unknown: { mean: 0, sd: null },
    });
  });

  test('gets no score as words even where what is missing counts as 0', () => {
    const outputs = [tokenizer, { path: 'mine.txt', content: ENGLISH }];
    const { systems } = compare([gold], outputs, { metrics: ['Words', 'Sentences'], missing: 'zero' });
    expect(systems[1]).toMatchObject({ name: 'small', macro: { Words: null, Sentences: null } });
  });

  test('has no score as words in the table for a paper', async () => {
    const page = await new FirstPage().drop({
      'gold.conllu': ENGLISH,
      'mine.conllu': ENGLISH,
      'small.json': SMALL,
    });
    const experiment = await page.scored();
    const rankedBy = deepestMetric(resultsOf(experiment.systems));
    const { columns, rows } = jointTable(experiment, rankedBy, usualMetrics(experiment, rankedBy));
    const scoredOn = rows.map(({ cells }) =>
      columns.filter((_, c) => cells[c].score).map(({ label }) => label),
    );
    expect(scoredOn).toEqual([
      ['Tokens', 'Sentences', 'Words', 'UPOS', 'Lemmas'],
      ['Fertility', 'Unknown'],
    ]);
  });
});

describe('pieces that the user has cut', () => {
  test.each([
    '[CLS] otter ##s wal ##ked home . [SEP]\n[CLS] cats nap . [SEP]\n',
    'Otter@@ s wal@@ ked home .\nCats nap .\n',
    '▁Otter s ▁wal ked ▁home .\n▁Cats ▁nap .\n',
    '▁Otter <0x73> ▁wal ked ▁home . ▁Cats ▁nap .\n',
    '["Otter", "s", "Ġwal", "ked", "Ġhome", "."]\n["Cats", "Ġnap", "."]\n',
  ])('%j', (system) => {
    const report = evaluate(ENGLISH, system);
    expect(report).toMatchObject({
      comparable: true,
      subwords: COUNTS,
      metrics: { Tokens: { correct: 5, system: 9 } },
    });
  });

  test.each([
    ['[CLS] otter ##s wal ##ked home N . [SEP]', '[CLS] cats nap N . [SEP]'],
    ['[CLS] otter ##s wal ##ked home N . [SEP]', '[CLS] cats nap N . [SEP] [PAD] [PAD] [PAD]'],
    ['▁Otter s ▁wal ked ▁home ▁N .', '▁Cats ▁nap ▁N . <pad> <pad> <pad>'],
  ])('special tokens on many lines are no layout: %s / %s', (...lines) => {
    const many = (pair: string[]) =>
      [...'12345'].flatMap((n) => pair.map((line) => line.replace(/N \./, `${n} .`)));
    const gold = treebank(...many(['Otters walked home N .', 'Cats nap N .']));
    expect(evaluate(gold, many(lines).join('\n')).subwords).toMatchObject({ pieces: 5 * (7 + 4) });
  });

  test('unknown words never win', () => {
    const report = evaluate(ENGLISH, '[UNK] [UNK] home .\n[UNK] [UNK] .\n');
    expect(report).toMatchObject({ comparable: false, subwords: { fertility: 1, unknown: 4, continued: 0 } });
  });

  test('plain tokens, and pieces of another text, have no subwords', () => {
    expect(evaluate(ENGLISH, 'Otter s walked home .\nCats nap .\n').subwords).toBeUndefined();
    expect(() => evaluate(ENGLISH, 'Qui ##ck brown fox ##es jump\nby mid ##night\n')).toThrow(/text/);
  });
});

test('a tokenizer on morphs has the boundaries of the segments that spell their word', () => {
  const report = evaluate('otters\totter @@s\t100\nwalked\twalk @@ed\t100\ncats\tfeline @@s\t100\n', SMALL);
  expect(report.subwords).toMatchObject({
    tokens: 3,
    pieces: 5,
    boundaries: { gold: 2, system: 2, correct: 1 },
  });
  expect(report.metrics.Morphs).toMatchObject({ correct: 2, gold: 6, system: 5 });
});
