import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordsOf, type Word } from '../../src/engine/corpus/sentence.ts';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { outline, read, refusalOf } from '../support/read.ts';

type Row = Record<'form' | 'lemma' | 'upos' | 'xpos' | 'spans', string>;

const ENTITIES = { PROPN: 'B-NAME', NUM: 'B-NUM', PRON: 'B-REF' };
const ALL: Row[][] = read(readFileSync(new URL('../../public/samples/english-gold.conllu', import.meta.url)))
  .sentences.map(wordsOf)
  .map((words) => words.map((word: Word) => ({ ...word, spans: ENTITIES[word.upos!] ?? 'O' }) as Row));
const GOLD = ALL.slice(0, 40);

/** Every fifth word gets another tag, and loses its span. */
const isWrong = (i: number): boolean => i % 5 === 2;
const predict = (gold: Row[][]): Row[][] =>
  gold.map((words) =>
    words.map((word, i) => {
      if (!isWrong(i)) return word;
      const xpos = word.xpos === 'NN' ? 'JJ' : 'NN';
      return { ...word, upos: word.upos === 'NOUN' ? 'ADJ' : 'NOUN', xpos, spans: 'O' };
    }),
  );
const SYSTEM = predict(GOLD);
const COUNT = GOLD.flat().length;
const RIGHT = GOLD.flatMap((words) => words.filter((_, i) => !isWrong(i))).length;

const lines = (sentences: Row[][], line: (word: Row, i: number, s: number) => string): string =>
  sentences.map((words, s) => `${words.map((word, i) => line(word, i, s)).join('\n')}\n\n`).join('');
const inline = (item: (word: Row) => string, lead = (_: number) => ''): string =>
  SYSTEM.map((words, s) => `${lead(s + 1)}${words.map(item).join(' ')}\n`).join('');
const conllu = (sentences: Row[][]): string =>
  lines(sentences, (w, i) => `${i + 1}\t${w.form}\t${w.lemma}\t${w.upos}\t${w.xpos}\t_\t_\t_\t_\t_`);
const scored = (system: string) => evaluate(conllu(GOLD), system);
function expectCounts(system: string, metric: 'UPOS' | 'XPOS' = 'UPOS'): void {
  const { metrics, comparable } = scored(system);
  expect(metrics[metric]).toMatchObject({ status: 'scored', gold: COUNT, system: COUNT, correct: RIGHT });
  expect(comparable).toBe(true);
}

test('copied columns, unknown names and any order give the known counts, or are ambiguous', () => {
  let seed = 23;
  const below = (n: number): number => (seed = (seed * 48271) % 2147483647) % n;
  const shuffled = <T>(items: T[]): T[] =>
    items
      .map((item) => [below(1e6), item] as const)
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  const UNKNOWN = ['w', 'mine', 'Run2', 'SYS_B', 'col_7', 'Klasse', 'étiquette', 'my tagger', 'AAA', 'v3'];
  const wrong: string[] = [];
  let scoredRounds = 0;
  for (let round = 0; round < 150; round++) {
    const from = below(ALL.length - 15);
    const gold = ALL.slice(from, from + 4 + below(10));
    const system = predict(gold);
    const layer = (['upos', 'xpos', 'spans'] as const)[below(3)];
    const spans = (sentences: Row[][]): number =>
      sentences.flat().filter((word) => word.spans !== 'O').length;
    if (layer === 'spans' && spans(gold) === 0) continue;
    const copies = (['form', 'lemma', 'upos', 'xpos', layer] as const).filter(() => below(3) === 0);
    const names = shuffled(UNKNOWN);
    const columns = shuffled([
      { name: below(2) ? 'token' : names[0], of: gold, field: 'form' as const },
      { name: below(4) ? names[1] : 'pred', of: system, field: layer },
      ...copies.map((field, i) => ({ name: names[i + 2], of: gold, field })),
    ]);
    const cells = (s: number, i: number): string[] => columns.map(({ of, field }) => of[s][i][field]);
    const table = lines(gold, (_, i, s) => cells(s, i).join('\t'));
    const object = (values: unknown[]) => Object.fromEntries(columns.map(({ name }, c) => [name, values[c]]));
    const printed = [
      table,
      `${columns.map(({ name }) => name).join('\t')}\n${table}`,
      JSON.stringify(gold.map((words, s) => words.map((_, i) => object(cells(s, i))))),
      gold
        .map((_, s) =>
          JSON.stringify(object(columns.map(({ of, field }) => of[s].map((word) => word[field])))),
        )
        .join('\n'),
    ][below(4)];

    const goldFile = layer === 'spans' ? lines(gold, (word) => `${word.form}\t${word.spans}`) : conllu(gold);
    const outcome = attempt(() => evaluate(goldFile, printed));
    const [all, right] = [
      gold.flat().length,
      gold.flatMap((words) => words.filter((_, i) => !isWrong(i))).length,
    ];
    const expected = layer === 'spans' ? [spans(gold), spans(system), spans(system)] : [all, all, right];
    const metric = outcome.ok && outcome.value.metrics[layer === 'spans' ? 'Spans' : layer.toUpperCase()];
    const found = outcome.ok
      ? [metric?.gold, metric?.system, metric?.correct].join()
      : outcome.notices.find(({ severity }) => severity === 'error')?.code;
    if (outcome.ok) scoredRounds++;
    if (found !== expected.join() && found !== 'ambiguous')
      wrong.push(`${layer} ${found} for ${expected}: ${printed.slice(0, 130)}`);
  }
  expect(wrong, wrong.join('\n')).toEqual([]);
  expect(scoredRounds).toBeGreaterThan(100);
});

describe.each(['upos', 'xpos'] as const)('a chat answer or a print loop with %s', (layer) => {
  const metric = layer === 'upos' ? 'UPOS' : 'XPOS';
  test.each<[string, () => string]>([
    ['bullets', () => lines(SYSTEM, (w) => `- ${w.form}: ${w[layer]}`)],
    ['brackets', () => lines(SYSTEM, (w) => `${w.form} (${w[layer]})`)],
    ['numbers and bold', () => lines(SYSTEM, (w, i) => `${i + 1}. **${w.form}** – ${w[layer]}`)],
    ['field names', () => lines(SYSTEM, (w) => `word: ${w.form}  tag: ${w[layer]}`)],
    ['a lemma between', () => lines(SYSTEM, (w) => `word: ${w.form} lemma: ${w.lemma} tag: ${w[layer]}`)],
    ['two lines a word', () => lines(SYSTEM, (w) => `Word: ${w.form}\nTag: ${w[layer]}`)],
    [
      'headings',
      () => lines(SYSTEM, (w, i, s) => `${i === 0 ? `Sentence ${s + 1}\n` : ''}${w.form} ${w[layer]}`),
    ],
    [
      'labelled lines',
      () =>
        inline(
          (w) => `${w.form}/${w[layer]}`,
          (s) => `Sentence ${s}: `,
        ),
    ],
    ['angle brackets', () => inline((w) => `${w.form} <${w[layer]}>`)],
    ['Flair’s tokens', () => lines(SYSTEM, (w, i) => `Token[${i}]: "${w.form}" → ${w[layer]} (0.9${i})`)],
  ])('%s', (_, write) => {
    expectCounts(write(), metric);
    expectCounts(`Sure! Here are the UPOS tags:\n\n${write()}\nLet me know if you need more.\n`, metric);
  });
});

describe('a chat answer', () => {
  const bullets = (sentences: Row[][]): string => lines(sentences, (w) => `- ${w.form}: ${w.upos}`);
  test('that drops one word and adds another loses only those', () => {
    const changed = SYSTEM.with(3, SYSTEM[3].slice(1)).with(9, [
      { ...SYSTEM[9][0], form: 'Well' },
      ...SYSTEM[9],
    ]);
    expect(scored(bullets(changed))).toMatchObject({
      comparable: false,
      metrics: { UPOS: { system: COUNT, correct: RIGHT - 1 } },
    });
  });
  test.each([
    ['two labels a word', lines(SYSTEM, (w, i, s) => `${w.form} is ${GOLD[s][i].upos}, I said ${w.upos}`)],
    ['the label first', inline((w) => `${w.upos} for "${w.form}";`)],
  ])('with %s gives no other number', (_, system) => {
    const outcome = attempt(() => scored(system));
    const found = outcome.ok ? outcome.value.metrics.UPOS.correct : outcome.notices[0].code;
    expect([RIGHT, 'ambiguous', 'unknown-format']).toContain(found);
  });
});

describe('tagged pieces are words', () => {
  const pieces = ({ form }: Row): string[] =>
    /^\p{L}{6,}$/u.test(form) ? [form.slice(0, 3), form.slice(3)] : [form];
  test.each([
    ['##', (piece: string, i: number) => (i > 0 ? `##${piece}` : piece)],
    ['▁', (piece: string, i: number) => (i > 0 ? piece : `▁${piece}`)],
  ])('%s', (_, mark) => {
    const rows = (word: Row): string[] =>
      pieces(word).map((piece, i) => `${mark(piece, i)}\t${i > 0 ? 'X' : word.upos}`);
    expectCounts(SYSTEM.map((words) => `[CLS]\tX\n${words.flatMap(rows).join('\n')}\n[SEP]\tX\n\n`).join(''));
    const printed = (word: Row): string[] =>
      pieces(word).map(
        (piece, i) =>
          `{'entity': '${word.upos}', 'score': np.float32(0.99), 'word': ${JSON.stringify(mark(piece, i))}}`,
      );
    expectCounts(SYSTEM.map((words) => `[${words.flatMap(printed).join(', ')}]\n`).join(''));
  });
});

describe('words are paired by position', () => {
  const normal = ({ form, upos }: Row, i: number): string =>
    `${i % 9 === 4 ? '<unk>' : form.toLowerCase().replace(/\d/g, '0')}\t${upos}`;
  test.each([
    ['normal forms', lines(SYSTEM, normal)],
    ['tags alone', inline(({ upos }) => upos)],
    [
      'tags alone in JSON',
      SYSTEM.map((words) => JSON.stringify({ predictions: words.map(({ upos }) => upos) })).join('\n'),
    ],
  ])('%s', (_, system) => {
    expectCounts(system);
    expect(scored(system).metrics.Tokens.status).toBe('not-predicted');
  });
  test.each([normal, ({ upos }: Row) => upos])('and a sentence of another length is named', (line) => {
    expect(() => scored(lines(SYSTEM.with(6, SYSTEM[6].slice(1)), line))).toThrow('Sentence 7 has');
  });
});

test('a table without a header whose heads count from 0 is refused, and the column is named', () => {
  const gold = readFileSync(new URL('../../public/samples/english-gold.conllu', import.meta.url));
  const rows = read(gold)
    .sentences.map(wordsOf)
    .map((words) =>
      words.map((w, i) => `${i}\t${w.form}\t${w.upos}\t${w.head ? w.head - 1 : i}\t${w.deprel}\n`).join(''),
    );
  expect(() => evaluate(gold, rows.join('\n'))).toThrow('Column 4 holds');
  expect(evaluate(gold, rows.join('\n'), { systemColumns: 'id,form,upos,head,deprel' }).metrics.LAS.f1).toBe(
    1,
  );
});

test('JSON with ids and texts keeps its tags', () => {
  expectCounts(
    JSON.stringify(SYSTEM.map((words) => words.map((w, i) => ({ id: i + 1, text: w.form, label: w.upos })))),
  );
});

test('CoreNLP’s ROOT is root', () => {
  const arc = (dep, governor, dependent) => ({ dep, governor, dependent });
  const tokens = ['Owls', 'hoot'].map((word, i) => ({ index: i + 1, word, originalText: word }));
  const system = JSON.stringify({
    sentences: [{ tokens, basicDependencies: [arc('ROOT', 0, 2), arc('nsubj', 2, 1)] }],
  });
  const gold = '1\tOwls\t_\t_\t_\t_\t2\tnsubj\t_\t_\n2\thoot\t_\t_\t_\t_\t0\troot\t_\t_\n\n';
  expect(evaluate(gold, system).metrics.LAS.correct).toBe(2);
});

describe('Japanese and Thai', () => {
  const TAGGED = '猫_名詞 が_助詞 寝る_動詞 。_補助記号\n犬_名詞 も_助詞 走っ_動詞 た_助動詞 ！_補助記号\n';
  test('word_TAG keeps every word, alone and beside plain gold', () => {
    expect(outline(read(TAGGED))[0]).toBe('猫/名詞 が/助詞 寝る/動詞 。/補助記号');
    expect(evaluate(TAGGED.replace(/_\S+/g, ''), TAGGED).metrics.Words).toMatchObject({
      system: 9,
      correct: 9,
    });
  });
  test('Sudachi’s lemma is its dictionary form', () => {
    const row = '附属し\t動詞,一般,*,*,サ行変格,連用形-一般\t付属する\t附属する\tフゾクシ\t0\nEOS\n';
    expect(wordsOf(read(row).sentences[0])[0].lemma).toBe('附属する');
  });
  test('and never its normalized form', () => {
    const rows =
      '勉強\t名詞,普通名詞,サ変可能,*,*,*\t勉強\nし\t動詞,非自立可能,*,*,サ行変格,連用形-一般\t為る\nEOS\n';
    expect(wordsOf(read(rows).sentences[0]).map(({ lemma = '_' }) => lemma)).toEqual(['_', '_']);
  });
  test('a space between two bars is inside a word', () => {
    const { sentences } = read('เด็ก ๆ|ชอบ|กิน|ข้าว|มาก\nแมว|นอน| |บน|โต๊ะ|ใหญ่\n');
    expect(sentences.map(({ tokens }) => tokens.length)).toEqual([5, 5]);
  });
});

test('WebAnno’s escapes are undone', () => {
  const system =
    '#FORMAT=WebAnno TSV 3.3\n\n#Text=[ a_b ]\n1-1\t0-1\t\\[\tPUNCT\n1-2\t2-5\ta\\_b\tX\n1-3\t6-7\t\\]\tPUNCT\n';
  const { metrics } = evaluate('[ a_b ]\n', system, { systemColumns: 'id,-,form,upos' });
  expect(metrics.Words).toMatchObject({ system: 3, correct: 3 });
});

test('a constraint-grammar stream is refused by name', () => {
  const stream = '"<Owls>"\n\t"owl" N Pl\n"<hoot>"\n\t"hoot" V Pres\n\t"hoot" N Sg\n';
  expect(refusalOf(stream)?.message).toContain('constraint-grammar');
});
