import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { countsOf, GOLD, SENTENCES, table } from '../support/entities.ts';

const RIGHT = [2, 4, 3];
const tagged = (spell: (tag: string) => string, side: 'gold' | 'guess' = 'guess') =>
  table((row) => `${row.word}\t${spell(row[side])}`);
const lines = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join('\n');

test.each(['0', '-', '*', '_', '', 'X', '-100', '[PAD]'])('"%s" is outside any span', (mark) => {
  const spell = (tag: string) => (tag === 'O' ? mark : tag);
  expect(countsOf(tagged(spell))).toEqual(RIGHT);
  expect(countsOf(tagged(String), tagged(spell, 'gold'))).toEqual(RIGHT);
});

test('bare types, with nothing outside them, are spans', () => {
  expect(countsOf(tagged((tag) => tag.slice(2) || '_'))).toEqual(RIGHT);
});

test.each(['0', '-', ''])('bare types beside "%s" are spans', (mark) => {
  const spell = (tag: string) => tag.slice(2) || mark;
  expect(countsOf(tagged(spell))).toEqual(RIGHT);
  expect(countsOf(tagged(spell), tagged(spell, 'gold'))).toEqual(RIGHT);
});

describe('where few words are in a span', () => {
  const padded = (file: string, row: string) => `${row}\n`.repeat(40) + `\n${file}`;
  const gold = padded(GOLD, 'la\tO');

  test.each(['\t', ''])('the others may end in %j', (end) => {
    const file = table(({ word, guess }) => (guess === 'O' ? word + end : `${word}\t${guess}`));
    expect(countsOf(padded(file, `la${end}`), gold)).toEqual(RIGHT);
  });
  test.each(['0', 'X', ''])('a prediction with "%s" for O is not passed over for gold’s column', (mark) => {
    const both = table((row) => `${row.word}\t${row.gold}\t${row.guess === 'O' ? mark : row.guess}`);
    expect(countsOf(padded(both, `la\tO\t${mark}`), gold)).toEqual(RIGHT);
  });
});

test('XPOS in CoNLL-U is never respelled', () => {
  const file = table(({ id, word }) => `${id}\t${word}\t_\t_\t${id === 1 ? 'S-1' : 'X'}${'\t_'.repeat(5)}`);
  expect(evaluate(file, file).metrics.XPOS).toMatchObject({ correct: 14, status: 'scored' });
});

describe('tags in MISC', () => {
  const conllu = (side: 'gold' | 'guess') =>
    table((row) => `${row.id}\t${row.word}\t_\t_\t_\t_\t_\t_\t_\tGloss=U-turn|NER=${row[side]}`);

  test('are read beside a file with spans', () => {
    expect(countsOf(conllu('guess'))).toEqual(RIGHT);
    expect(countsOf(tagged(String), conllu('gold'))).toEqual(RIGHT);
  });
  test('are read from two CoNLL-U files once that column has the role', () => {
    const [gold, system] = [conllu('gold'), conllu('guess')];
    expect(evaluate(gold, system).metrics.Spans.status).toBe('not-annotated');
    const columns = 'id,form,-,-,-,-,-,-,-,spans';
    expect(countsOf(system, gold, { goldColumns: columns, systemColumns: columns })).toEqual(RIGHT);
  });
  test('are read among comments, multi-word tokens and words without one', () => {
    const rest = '\t_'.repeat(7);
    const rows = [
      `1-2\tal${rest}\t_`,
      `1\ta${rest}\t_`,
      `2\tel${rest}\t_`,
      `3\tEbro${rest}\tner=S-LOC|SpaceAfter=No`,
      `4\t.${rest}\t_`,
    ];
    expect(countsOf(`# text = al Ebro.\n${rows.join('\n')}\n\n`, 'al\tO\nEbro\tB-LOC\n.\tO\n\n')).toEqual([
      1, 1, 1,
    ]);
  });
});

describe('class ids', () => {
  const NAMES = ['O', 'B-PER', 'I-PER', 'B-LOC', 'I-LOC', 'B-ORG'];

  test('under ner_tags are refused, and are spans by a label map', () => {
    const [gold, system] = (['gold', 'guess'] as const).map((side) =>
      lines(
        SENTENCES.map((words) => ({
          tokens: words.map(({ word }) => word),
          ner_tags: words.map((word) => NAMES.indexOf(word[side])),
        })),
      ),
    );
    const labelMap = NAMES.map((name, id) => [String(id), name]);
    for (const pair of [
      [system, gold],
      [system, GOLD],
      [tagged(String), gold],
    ]) {
      expect(() => countsOf(pair[0], pair[1])).toThrow('class ids');
      expect(countsOf(pair[0], pair[1], { labelMap })).toEqual(RIGHT);
    }
  });

  test('in two unnamed columns are no empty score', () => {
    const [padding, id] = ['so\t0\t0\n'.repeat(20), (tag: string) => NAMES.indexOf(tag)];
    const system = table(({ word, gold, guess }) => `${word}\t${id(gold)}\t${id(guess)}`);
    expect(() => countsOf(system + padding, GOLD + 'so\tO\n'.repeat(20))).toThrow('no layer took');
  });

  describe.each(['', 'LABEL_'])('written as %s1', (prefix) => {
    const [gold, system] = (['gold', 'guess'] as const).map((side) =>
      tagged((tag) => prefix + NAMES.indexOf(tag), side),
    );
    const labelMap = NAMES.map((name, id) => [prefix + id, name]);

    test('get no accuracy by word, and no empty score', () => {
      expect(() => countsOf(system, gold)).toThrow(/class ids|no layer took/);
      expect(() => countsOf(system)).toThrow(/class ids|no layer took/);
    });
    test('are spans by a label map', () => {
      const columns = { systemColumns: 'form,tag', goldColumns: 'form,tag' };
      expect(countsOf(system, gold, { labelMap, ...columns })).toEqual(RIGHT);
      expect(countsOf(system, GOLD, { labelMap })).toEqual(RIGHT);
      expect(countsOf(system, gold, { labelMap: Object.entries(NAMES), ...columns })).toEqual(RIGHT);
      expect(countsOf(system, GOLD, { labelMap: Object.entries(NAMES) })).toEqual(RIGHT);
    });
    test('are refused in gold alone, in a column of spans, and where the map misses one', () => {
      expect(() => countsOf(tagged(String), gold)).toThrow('class ids');
      const columns = { systemColumns: 'form,spans', goldColumns: 'form,spans' };
      expect(() => countsOf(system, gold, columns)).toThrow('class ids');
      expect(() => countsOf(system, GOLD, { labelMap: labelMap.toSpliced(2, 1) })).toThrow('class ids');
    });
    test('are scored word by word on request', () => {
      const { XPOS } = evaluate(gold, system, {
        systemColumns: 'form,xpos',
        goldColumns: 'form,xpos',
      }).metrics;
      expect([XPOS.correct, XPOS.gold]).toEqual([12, 14]);
    });
  });
});

describe('types of other names', () => {
  test('are renamed by a label map', () => {
    const system = tagged((tag) => tag.replace('LOC', 'GPE'));
    expect(countsOf(system)).toEqual([1, 4, 3]);
    expect(countsOf(system, GOLD, { labelMap: [['GPE', 'LOC']] })).toEqual(RIGHT);
    expect(countsOf(system, GOLD, { labelMap: [['GPE', 'O']] })).toEqual([1, 4, 1]);
  });
  test('are renamed by the letter-case fix', () => {
    const system = tagged((tag) => tag.replace('LOC', 'Loc'));
    expect(countsOf(system, GOLD, { fixLabelCase: true })).toEqual(RIGHT);
  });
});

test('y_hat names a prediction, wherever it stands', () => {
  const file = `token\ty_hat\ty_true\n${table(({ word, gold, guess }) => `${word}\t${guess}\t${gold}`)}`;
  expect(countsOf(file, file)).toEqual(RIGHT);
});

test('of three like columns without names, none is taken for the prediction', () => {
  const file = table(({ word, gold, guess }) => `${word} ${gold} ${guess} ${guess.replace('PER', 'LOC')}`);
  expect(() => countsOf(file, file)).toThrow(/could/);
});

test('a chat answer keeps a type that gold lacks', () => {
  const answer = SENTENCES.map((words, i) =>
    [
      `Sentence ${i + 1}:`,
      ...words.map(({ word, guess }) => `- ${word}: ${guess.replace('PER', 'WHO')}`),
    ].join('\n'),
  );
  expect(countsOf(`Here you are.\n\n${answer.join('\n\n')}\n`)).toEqual([1, 4, 3]);
});

describe('offsets', () => {
  const TEXTS = SENTENCES.map((words) => words.map(({ word }) => word).join(' '));
  const FOUND = [
    [
      ['Ann Lee', 'PER'],
      ['New', 'LOC'],
    ],
    [],
    [['Oslo', 'LOC']],
  ];
  const written = (entry: (text: string, label: string, start: number, end: number) => unknown) =>
    lines(
      TEXTS.map((text, i) => ({
        text,
        entities: FOUND[i].map(([own, label]) =>
          entry(own, label, text.indexOf(own), text.indexOf(own) + own.length),
        ),
      })),
    );

  test('are read under Flair’s names', () => {
    const system = written((text, type, start_pos, end_pos) => ({ text, type, start_pos, end_pos }));
    expect(countsOf(system)).toEqual(RIGHT);
    const flair = written((text, value, start_pos, end_pos) => ({
      text,
      start_pos,
      end_pos,
      labels: [{ value, confidence: 0.9 }],
    }));
    expect(countsOf(flair)).toEqual(RIGHT);
  });
  test('that end on their last character are refused', () => {
    const system = written((text, label, start, end) => ({ text, label, start, end: end - 1 }));
    expect(() => countsOf(system)).toThrow('do not point at its text');
  });
  test.each([
    [0, -1],
    [1, 0],
    [1, 1],
  ])('without their text are refused if starts are off by %i and ends by %i', (from, to) => {
    const system = written((_, label, start, end) => [start + from, end + to, label]);
    expect(() => countsOf(system)).toThrow(to > 0 ? 'outside its text' : 'lacks one letter');
  });
  test('may leave out a suffix in Korean', () => {
    const record = { text: '서울에 부산에 대구에 간다', spans: [0, 4, 8].map((at) => [at, at + 2, 'LOC']) };
    expect(countsOf(lines([record]), lines([record]))).toEqual([3, 3, 3]);
  });
  test('that are missing are refused', () => {
    expect(() => countsOf(written((text, label) => ({ text, label })))).toThrow('lacks a start');
    expect(() => countsOf(written((text, label) => [text, label]))).toThrow('lacks a start');
  });
  test('are checked against a pipeline’s word', () => {
    const system = written((word, entity_group, start, end) => ({ word, entity_group, start, end: end - 1 }));
    expect(() => countsOf(system)).toThrow('do not point at its text');
  });
  test('with class ids are spans by a label map', () => {
    const system = written((_, type, start, end) => [start, end, type === 'PER' ? 'LABEL_1' : 'LABEL_3']);
    expect(() => countsOf(system)).toThrow('class ids');
    const labelMap = [
      ['LABEL_1', 'B-PER'],
      ['LABEL_3', 'B-LOC'],
    ];
    expect(countsOf(system, GOLD, { labelMap })).toEqual(RIGHT);
  });
  test('of a pipeline count in a text without spaces', () => {
    const gold = '我\tO\n住\tO\n在\tO\n北\tB-LOC\n京\tI-LOC\n\n他\tO\n叫\tO\n小\tB-PER\n明\tI-PER\n\n';
    const lists = [
      [{ entity_group: 'LOC', word: '北 京', start: 3, end: 5 }],
      [{ entity_group: 'LOC', word: '小 明', start: 2, end: 4 }],
    ];
    expect(countsOf(lines(lists), gold)).toEqual([1, 2, 2]);
  });
});
