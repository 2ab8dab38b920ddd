import { gzipSync, zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../src/engine/corpus/sentence.ts';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { plainSentences, read } from '../support/read.ts';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const all = plainSentences();
const conllu = (sentences) =>
  sentences
    .map(
      (words) =>
        `${words.map((w, i) => [i + 1, w.form, w.lemma, w.upos, w.xpos, '_', '_', '_', '_', '_'].join('\t')).join('\n')}\n\n`,
    )
    .join('');
const codeOf = (gold, system, options?) => {
  const outcome = attempt(() => evaluate(gold, system, options));
  return outcome.ok ? 'scored' : outcome.notices.find(({ severity }) => severity === 'error')?.kind;
};

test('a corpus printed in a random layout gives the right counts or a refusal', () => {
  let seed = 7;
  const below = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
  const oneOf = (items) => items[below(items.length)];
  const wrong = [];
  let scored = 0;
  for (let round = 0; round < 100; round++) {
    const from = below(all.length - 3);
    const gold = all.slice(from, from + 3 + below(12));
    // Every fifth word gets the tag of a word with another.
    const flat = gold.flat();
    const system = gold.map((words) =>
      words.map((word, i) =>
        i % 5 === 2
          ? {
              ...flat.find(({ upos, xpos }) => upos !== word.upos && xpos !== word.xpos),
              form: word.form,
              lemma: word.lemma,
            }
          : word,
      ),
    );
    const layer = oneOf(['upos', 'xpos']);
    const extras = [oneOf(['lemma', 'none']), oneOf(['copy', 'none']), oneOf(['confidence', 'none'])].filter(
      (each) => each !== 'none',
    );
    const fields = ['form', layer, ...extras]
      .map((field) => [below(1000), field])
      .sort((a, b) => a[0] - b[0])
      .map(([, field]) => field);
    const cells = (word, s, i) =>
      fields.map(
        (field) => ({ copy: gold[s][i][layer], confidence: `0.${10 + below(89)}` })[field] ?? word[field],
      );
    const asTable = below(2) === 0;
    const joiner = oneOf(asTable ? ['\t', ' ', ',', ';', ' :: '] : ['/', '|', '_', '#', '~', '\\']);
    const [open, close] = asTable
      ? ['', '']
      : oneOf([
          ['', ''],
          ['', ''],
          ['<', '>'],
          ['{', '}'],
        ]);
    const printed = system
      .map(
        (words, s) =>
          `${words.map((word, i) => open + cells(word, s, i).join(joiner) + close).join(asTable ? '\n' : ' ')}\n`,
      )
      .join(asTable ? '\n' : '');

    const outcome = attempt(() => evaluate(conllu(gold), printed));
    const errors = gold.reduce((sum, words) => sum + words.filter((_, i) => i % 5 === 2).length, 0);
    const found = outcome.ok
      ? [
          outcome.value.metrics.Words.system,
          outcome.value.metrics.Words.correct,
          outcome.value.metrics[layer.toUpperCase()].correct,
        ].join()
      : outcome.notices.find(({ severity }) => severity === 'error')?.code;
    if (outcome.ok) scored++;
    if (
      ![
        [flat.length, flat.length, flat.length - errors].join(),
        'unknown-format',
        'ambiguous',
        ...(open === '<' ? ['malformed', 'truncated'] : []),
      ].includes(found)
    )
      wrong.push(`${found} for ${flat.length}, ${flat.length - errors}: ${printed.slice(0, 70)}`);
  }
  expect(wrong, wrong.join('\n')).toEqual([]);
  expect(scored).toBeGreaterThan(50);
});

test.each([
  ['score form upos', (i) => ['0.99', '1.0', '0.531'][i % 3]],
  ['upos score form', (i) => ['0.99', '1.0', '2.5e-05'][i % 3]],
  ['upos score form', () => '1.000000'],
  ['score form upos', (i) => (i === 3 ? '0.63' : '1')],
  ['score form upos', (i) => (i === 3 ? '0.0' : '1.0')],
  ['score form upos', (i) => ['0.14', '', '0.87'][i % 3]],
  ['score upos form', (i) => ['-0.02', '-1.375'][i % 2]],
  ['upos score form', (i) => ['98.5', '61.0'][i % 2]],
])('with no gold to compare, a score is not taken for the token in "%s"', (order, score) => {
  const sentences = all.slice(0, 6);
  const row = (word, i) => order.split(' ').map((field) => word[field] ?? score(i));
  const text = sentences.map((words) => words.map((word, i) => `${row(word, i).join('\t')}\n`).join(''));
  const pairs = (words) => words.map(({ form, upos }) => [form, upos]);
  expect(read(text.join('\n')).sentences.map(wordsOf).map(pairs)).toEqual(sentences.map(pairs));
});

test('of two columns, a score is the token only beside tags', () => {
  const forms = (text) =>
    read(text)
      .sentences.flatMap(wordsOf)
      .map(({ form }) => form);
  expect(forms('0.98\tOwls\n0.71\thoot\n\n0.55\tOtters\n0.93\tnap\n')).toEqual([
    'Owls',
    'hoot',
    'Otters',
    'nap',
  ]);
  expect(forms('0.98\tNUM\n\n0.71\tNUM\n')).toEqual(['0.98', '0.71']);
});

test('sentence numbers that pandas wrote as decimals end sentences, from 0.0 on', () => {
  const sentences = all.slice(0, 6);
  const rows = sentences.flatMap((words, s) => words.map(({ form, upos }) => `${s}.0\t${form}\t${upos}\n`));
  const forms = (words) => words.map(({ form }) => form);
  expect(read(rows.join('')).sentences.map(wordsOf).map(forms)).toEqual(sentences.map(forms));
});

describe('a layout', () => {
  const gold = 'The/DET dog/NOUN barks/VERB loudly/ADV\nIt/PRON sleeps/VERB\n';

  test.each([
    [
      { systemItem: '<{tag}~{form}>' },
      '<DET~The> <NOUN~dog> <NOUN~barks> <ADV~loudly>\n<PRON~It> <VERB~sleeps>\n',
    ],
    [
      { systemColumns: 'upos,form', systemSeparator: '::' },
      'DET::The\nNOUN::dog\nNOUN::barks\nADV::loudly\n\nPRON::It\nVERB::sleeps\n',
    ],
    [
      { systemColumns: 'form=w,upos=mine' },
      '{"w":["The","dog","barks","loudly"],"mine":["DET","NOUN","NOUN","ADV"]}\n{"w":["It","sleeps"],"mine":["PRON","VERB"]}\n',
    ],
  ])('is followed, and is in the signature: %j', (options, system) => {
    const { metrics, signature } = evaluate(gold, system, options);
    expect(metrics.UPOS).toMatchObject({ gold: 6, system: 6, correct: 5 });
    expect(signature).toContain(Object.values(options)[0]);
  });

  test('with a mistake is explained', () => {
    expect(() => evaluate(gold, gold, { systemColumns: 'word,upos' })).toThrow('"word" is not a role');
    expect(codeOf(gold, 'token,a\nThe,DET\n', { systemColumns: 'form=token,upos=b' })).toBe('no-such-column');
  });

  test('of gold and prediction is both sides by itself, and is ambiguous if neither is gold', () => {
    const both =
      'The DET DET\ndog NOUN NOUN\nbarks VERB NOUN\nloudly ADV ADV\n\nIt PRON PRON\nsleeps VERB VERB\n';
    expect(evaluate(both, both).metrics.UPOS).toMatchObject({ gold: 6, correct: 5 });
    expect(codeOf(gold, both.replace('dog NOUN', 'dog ADV'))).toBe('twin-columns');
  });

  test('that is unknown is refused, against itself too', () => {
    const stream = '^The/the<det>$ ^dog/dog<n>$ ^barks/bark<vblex>$ ^loudly/loudly<adv>$\n';
    expect(codeOf(stream, stream)).toBe('unknown-layout');
  });
});

describe('beside the layouts', () => {
  const sentences = all.slice(0, 8);
  const gold = conllu(sentences);
  const words = sentences.flat().length;
  const isPerfect = (system) => {
    const { comparable, metrics } = evaluate(gold, system);
    expect({ comparable, ...metrics.Words }).toMatchObject({
      comparable: true,
      system: words,
      correct: words,
    });
  };
  const padded = (bytes) => Uint8Array.from([...bytes, ...new Uint8Array(512)]);

  test('a chat answer without fences', () => {
    const lines = sentences.map(
      (each, i) => `${i + 1}. ${each.map(({ form, upos }) => `${form}/${upos}`).join(' ')}`,
    );
    isPerfect(`Sure! Here is the tagged text:\n\n${lines.join('\n')}\n\nLet me know if you need more.\n`);
  });
  test('an id before each line of tagged words', () =>
    isPerfect(
      sentences
        .map((each, i) => `s${i}\t${each.map(({ form, upos }) => `${form}/${upos}`).join(' ')}\n`)
        .join(''),
    ));
  test.each([
    ['words', (each, i) => `${i}\t${each.map(({ form }) => form).join(' ')}`],
    ['quoted words', (each, i) => `${i},"${each.map(({ form }) => form).join(' ')}"`],
  ])('a table with an id and a sentence of %s in each row is refused', (_, row) => {
    expect(codeOf(gold, `${sentences.map(row).join('\n')}\n`)).toBe('unknown-layout');
  });
  test('gold and predicted lemmas in one file are lemmas', () => {
    const rows = sentences
      .flat()
      .map(({ form, lemma }, i) => `${form}\t${lemma}\t${i === 0 ? 'wrong' : lemma}\n`);
    const both = `word\tgold\tpred\n${rows.join('')}`;
    expect(evaluate(both, both).metrics.Lemmas).toMatchObject({ status: 'scored', correct: words - 1 });
  });
  test('a gzipped tar', () =>
    isPerfect(
      gzipSync(
        createTar([
          { name: 'a/README.md', data: 'About' },
          { name: 'a/out.conllu', data: gold },
        ]),
      ),
    ));
  test('a whole treebank as gold names the split that has no output', () => {
    const treebank = gzipSync(
      createTar([
        { name: 'dev.conllu', data: conllu(all.slice(8, 14)) },
        { name: 'test.conllu', data: gold },
      ]),
    );
    expect(
      evaluate(treebank, gold)
        .notices.map(({ message }) => message)
        .join(),
    ).toContain('no output for dev.conllu');
  });
  test('a gzip padded with zeros', () => isPerfect(padded(gzipSync(bytesOf(gold)))));
  test('a zip with a configuration and a log', () =>
    isPerfect(
      zipSync({
        'config.json': bytesOf('{"epochs": 3}'),
        'out.conllu': bytesOf(gold),
        'run.txt': bytesOf('It went well today'),
      }),
    ));
  test('sentences in another order', () =>
    expect(codeOf(gold, conllu(sentences.toReversed()))).toBe('other-order'));
  test('an xz archive is named', () =>
    expect(() => evaluate(gold, Uint8Array.of(0xfd, 0x37, 0x7a, 0x58, 0x5a, 0))).toThrow('xz'));

  test('a treebank without text, whose multi-word tokens are __', () => {
    const row = (id) => `${id}\t${id.includes('-') ? '__' : '_'}${'\t_'.repeat(8)}\n`;
    expect(codeOf(`${['1-2', '1', '2'].map(row).join('')}\n`, gold)).toBe('no-text');
  });

  test.each(['9:dep', 'root'])('DEPS of %s is no official score', (deps) => {
    const file = (value) => `1\tHi\thi\tINTJ\t_\t_\t0\troot\t${value}\t_\n\n`;
    expect(evaluate(file('0:root'), file(deps)).comparable).toBe(false);
  });

  test('a string that pprint wrapped', () => {
    const { sentences: found } = read(
      "[{'text': 'one long '\n          'line',\n  'tokens': ['one', 'long', 'line']}]",
    );
    expect(wordsOf(found[0]).map(({ form }) => form)).toEqual(['one', 'long', 'line']);
  });

  test('Concraft gold with a split probability', () => {
    const row = (node, form, tag, p) => `${node}\t${node + 1}\t${form}\t${form}\t${tag}\t\t\t${p}\t\t\t\n`;
    const { sentences: found } = read(
      row(0, 'Kot', 'subst:m1', '0.500') + row(0, 'Kot', 'subst:m2', '0.500') + row(1, 'śpi', 'fin', '1.000'),
    );
    expect(wordsOf(found[0]).map(({ xpos }) => xpos)).toEqual(['subst:m1', 'fin']);
  });
});
