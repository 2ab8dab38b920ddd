import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { toCsv } from '../../src/engine/export/table-formats.ts';
import { toHtml } from '../../src/engine/export/html.ts';
import { intervalsTable, pairedTestsTable } from '../../src/engine/export/score-formats.ts';
import { escapeLatex, toLatex } from '../../src/engine/export/latex.ts';
import { suitsPdf, toTikz } from '../../src/engine/export/picture-formats.ts';
import { toMarkdown } from '../../src/engine/export/table-formats.ts';
import { matrixSvg } from '../../src/engine/export/matrix-picture.ts';
import { scoresTable } from '../../src/engine/export/report-tables.ts';
import { sideBySideTable, tableChoices } from '../../src/engine/export/report-tables.ts';
import { countCell, decimalCell, type ExportTable } from '../../src/engine/export/table.ts';
import { evaluate } from '../../src/engine/index.ts';
import type { Cell } from '../../src/engine/scoring/metrics/tag-rows.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';
import { scoreTags } from '../../src/engine/scoring/metrics/tag-scores.ts';
import { dogsBark, tagged } from '../support/conllu.ts';

const HOSTILE = ['<script>', 'a|b', '`x`', '\\&_%#$^~{}<>', '"a",b;c', '[1]', '*', "''", 'שלום'];

function tableOf(texts: string[], notes: string[] = []): ExportTable {
  return {
    title: 'Title',
    header: ['Tag', 'Count'],
    rows: texts.map((text) => [text, countCell(1234)]),
    notes,
  };
}

const parseCsv = (table: ExportTable) =>
  Papa.parse<string[]>(toCsv(table), { delimiter: ',', skipEmptyLines: true }).data;

/** The pieces of text in well-formed XML. */
function textsOf(xml: string): string[] {
  const texts: string[] = [];
  const parser = new SaxesParser();
  parser.on('text', (text) => texts.push(text));
  parser.write(xml).close();
  return texts;
}

describe('CSV', () => {
  test('text comes back unchanged, and notes keep the table rectangular', () => {
    const texts = [...HOSTILE, 'a\nb', 'a\r\nb'];
    expect(parseCsv(tableOf(texts, ['=a,b']))).toEqual([
      ['Tag', 'Count'],
      ...texts.map((text) => [text, '1234']),
      ['# Title', ''],
      ['# =a,b', ''],
    ]);
  });

  test.each(['=1+1', '+1', '-LRB-', '@a', '\t1', '\r1', ' =1'])(
    '%j is no formula, but a figure is a number',
    (text) => {
      const rows = parseCsv({ ...tableOf([]), rows: [[text, decimalCell(-1.5, 2)]] });
      expect(rows[1]).toEqual([`'${text}`, '-1.50']);
    },
  );
});

describe('Markdown', () => {
  test.each([
    ['<script>&lt;', '&lt;script&gt;&amp;lt;'],
    ['a\\|b', 'a\\\\\\|b'],
    ['`*_$~', '\\`\\*\\_\\$\\~'],
    ['![a](b)', '!\\[a\\](b)'],
    ['a\r\nb', 'a b'],
  ])('%j stays text in one cell', (text, escaped) => {
    expect(toMarkdown(tableOf([text]))).toContain(`| :--- | ---: |\n| ${escaped} | 1,234 |\n`);
  });

  test('a note opens no list or heading', () => {
    expect(toMarkdown(tableOf([], ['- a', '1. b', '# c']))).toContain('\\- a\n\n1\\. b\n\n\\# c');
  });
});

describe('LaTeX', () => {
  test.each([
    ['\\&_%#${}', '\\textbackslash{}\\&\\_\\%\\#\\$\\{\\}'],
    ['^~<>|', '\\textasciicircum{}\\textasciitilde{}\\textless{}\\textgreater{}\\textbar{}'],
    ['[1]*', '{[}1{]}{*}'],
    ["`'", '\\textasciigrave{}\\textquotesingle{}'],
    ['---', '-\\kern0pt{}-\\kern0pt{}-'],
    ['a\n\nb', 'a  b'],
    ['κ, κακά', '$\\kappa$, κακά'],
  ])('%j stays text', (text, escaped) => {
    expect(escapeLatex(text)).toBe(escaped);
  });

  test('title, header and notes are escaped too', () => {
    expect(toLatex({ title: 'a_', header: ['b_'], rows: [['c_']], notes: ['d_'] })).not.toMatch(/[^\\]_/);
  });

  test.each([
    ['Łódź', '[T1]{fontenc}'],
    ['名詞', 'LuaLaTeX'],
    ['名詞', 'XeLaTeX'],
    ['。', 'LuaLaTeX'],
    ['Tiếng', 'LuaLaTeX'],
  ])('a table or a drawing with %s names %s', (text, need) => {
    const picture = { width: 9, height: 9, shapes: [{ text, at: [0, 0] }] };
    for (const latex of [toLatex(tableOf([text])), toTikz(picture)])
      expect(latex.split('\n')[0]).toContain(need);
    expect(suitsPdf(picture)).toBe(false);
  });

  test('the comment gives a serif and a sans-serif font for each script that is used, and the direction', () => {
    const names = ['中文', 'Русская', 'نظام عربي'];
    const picture = { width: 9, height: 9, shapes: names.map((text) => ({ text, at: [0, 0] })) };
    for (const latex of [toLatex(tableOf(names)), toTikz(picture)]) {
      expect(latex).toMatch(/^% .*bidi=basic\]\{babel\}$/m);
      expect(latex.match(/(?<=^% \\babelprovide\S+ fonts\]\{)\w+(?=.*\{rm\}.*\{sf\})/gm)).toEqual([
        'arabic',
        'russian',
        'chinese',
      ]);
    }
  });

  test('a right-to-left cell is boxed, so that it stays in line with its column', () => {
    expect(toLatex(tableOf(['نظام عربي', '中文']))).toMatch(/^\\mbox\{نظام عربي\} & .*\n中文 & /m);
  });

  // A number such as 84.57 is 22.5 pt in Times, so a pair with 3 pt on each side takes 57 pt. A column has 219, a page 455.
  test.each([
    [3, 'table', 1],
    [7, 'table*', 1],
    [8, 'table*', 2],
  ])('%i pairs of scores make one unscaled %s of %i blocks', (pairs, float, blocks) => {
    const groups = Array.from({ length: 2 * pairs }, (_, i) => `d${i >> 1}`);
    const latex = toLatex({
      title: 'UAS and LAS',
      header: ['System', ...groups.map((_, i) => (i % 2 ? 'LAS' : 'UAS'))],
      groups: ['', ...groups],
      rows: [['a', ...groups.map(() => ({ plain: '84.57', shown: '84.57' }))]],
      notes: [],
    });
    expect(latex.match(/(?<=\\begin\{)table\*?/g)).toEqual([float]);
    expect(latex.match(/\\cmidrule\(lr\)\{2-3\}/g)).toHaveLength(blocks);
    expect(latex.match(/84\.57/g)).toHaveLength(2 * pairs);
    expect(latex).toContain('\\label{tab:uas-and-las}');
    expect(latex).not.toContain('resizebox');
  });

  test('a table too long for a page may break', () => {
    expect(toLatex(tableOf(['a']))).toContain('\\begin{tabular}{@{}lr@{}}');
    const floats = toLatex(tableOf(new Array<string>(60).fill('a')))
      .split('\\begin{table}')
      .slice(1);
    expect(floats.map((float) => float.match(/^a &/gm)?.length)).toEqual([30, 30]);
  });
});

test('HTML keeps text as text', () => {
  const texts = textsOf(toHtml({ ...tableOf(HOSTILE, ['</p>']), title: '"><b>' }));
  expect(texts).toEqual(expect.arrayContaining([...HOSTILE, '</p>', '"><b>']));
});

test('the matrix is well-formed XML whatever the tags', () => {
  const cells = [...HOSTILE, '\u0001\uFFFF', '__proto__'].map((tag): Cell => [tag, null, 1]);
  const svg = matrixSvg({ title: 'M', cells, mode: 'rows', perTag: scoreTags(cells).perTag, notes: ['<&>'] });
  expect(textsOf(svg)).toEqual(expect.arrayContaining([...HOSTILE, '<&>', 'unaligned']));
});

describe('the tables of a report', () => {
  const systems = [
    { name: 'parser', report: evaluate(dogsBark(), dogsBark()) },
    { name: 'tagger', report: evaluate(dogsBark(), tagged('Dogs/NOUN bark/NOUN')) },
  ];

  const experiment = {
    datasets: [{ name: 'd' }],
    systems: systems.map(({ name, report }) => ({
      id: name,
      name,
      runs: [''],
      outputs: [[{ result: report }]],
    })),
  };
  const ranking = { experiment, rankedBy: metricNamed('UPOS') };
  const resampled = {
    metric: ranking.rankedBy,
    sampling: { resamples: 9999, seed: 7 },
    standings: [
      { system: systems[0], score: { mean: 1, sd: null, marks: [] }, interval: [0.9, 1] },
      { system: systems[1], score: { mean: 0.5, sd: null, marks: ['unfair'] }, interval: [0.25, 0.625] },
    ],
    test: () => ({ difference: 0.5, p: 0.0002, test: 'bootstrap' }),
    interval: () => [-0.0125, 0.75],
  };

  test('intervals and tests are numbers, and say how they were resampled', () => {
    expect(parseCsv(intervalsTable(resampled)).slice(1, 3)).toEqual([
      ['parser', '100.00', '90.00', '100.00', ''],
      ['tagger¶', '50.00', '25.00', '62.50', '0.00020'],
    ]);
    const latex = toLatex(pairedTestsTable(resampled));
    expect(latex).toContain(
      '\\midrule\nparser & tagger\\P{} & 50.00 & $-$1.25 & 75.00 & $<$0.001 & bootstrap \\\\\n\\bottomrule',
    );
    expect(latex).toContain('9,999 resamples, seed 7');
  });

  test('a missing layer says so in place of a score', () => {
    expect(scoresTable(systems[1].report).rows).toContainEqual([
      'LAS',
      'Not predicted by the system',
      '',
      '',
      '',
    ]);
    const { header, rows } = sideBySideTable(ranking, 'latex');
    expect(rows[1][header.indexOf('LAS')]).toBe('not predicted');
    expect(rows.map((row) => row[header.indexOf('UPOS')])).toMatchObject([
      { plain: '100.00', strong: true },
      { plain: '50.00', strong: false },
    ]);
  });

  test('a paper’s table has only the layers that were scored', () => {
    const [scores] = tableChoices({ outputs: [systems[1]], coverage: {} });
    const layers = (format: string) => scores.build(format).rows.map(([name]) => name);
    expect(layers('latex')).toContain('UPOS');
    expect(layers('latex')).not.toContain('LAS');
    expect(layers('csv')).toContain('LAS');
  });

  test('every row is as long as its header', () => {
    for (const choice of [{ outputs: systems, ranking }, { outputs: [systems[1]] }].flatMap((content) =>
      tableChoices({ ...content, coverage: {} }),
    )) {
      const { header, rows } = choice.build('csv', resampled);
      for (const row of rows) expect(row).toHaveLength(header.length);
    }
  });
});
