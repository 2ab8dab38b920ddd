import { readFileSync } from 'node:fs';
import { gunzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { compare, evaluate } from '../../src/engine/index.ts';
import { unpack } from '../../src/engine/input/archives/unpack.ts';
import { readCorpus } from '../../src/engine/input/read.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { goldlens, inFolder } from '../support/command.ts';

/** `make.py` beside them shows what they hold. */
const fixture = (name: string) =>
  new Uint8Array(readFileSync(new URL(`../fixtures/packed/${name}`, import.meta.url)));
const read = (bytes: Uint8Array) => attempt(() => readCorpus({ name: '', bytes }, 'system'));
const noticesOf = (bytes: Uint8Array) => {
  const outcome = read(bytes);
  return outcome.ok ? outcome.value.notices : outcome.notices;
};

describe('a workbook', () => {
  const GOLD = 'The/DET dog/NOUN barks/VERB loudly/ADV\nIt/PRON sleeps/VERB well/ADV today/NOUN\n';
  const [output, report, summary] = ['output', 'report', 'summary'].map((name) => fixture(`${name}.xlsx`));
  const text = new TextEncoder().encode(GOLD.replace('barks/VERB', 'barks/NOUN'));

  test.each([
    ['as the output', GOLD, output],
    ['as gold', output, GOLD],
    ['in a zip, beside a report', GOLD, zipSync({ 'tagged.xlsx': output, 'report.xlsx': report })],
    ['beside the output', GOLD, zipSync({ 'a.xlsx': summary, 'out.txt': text, 'report.xlsx': report })],
  ])('%s: seven tags of eight, in two sentences', (_, gold, system) => {
    const { metrics } = evaluate(gold, system);
    expect([metrics.UPOS.f1, metrics.Sentences.correct]).toEqual([7 / 8, 2]);
  });

  test('names its other sheets', () =>
    expect(noticesOf(output).map(({ message }) => message)).toContain(
      'Only the sheet "Tags" was read, and not "About", "Old".',
    ));

  test('may hold ids and heads as numbers', () => {
    const gold = '1\tDogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tbark\tbark\tVERB\t_\t_\t0\troot\t_\t_\n\n';
    const { metrics, notices } = evaluate(gold, fixture('tree.xlsx'));
    expect(metrics.LAS.correct).toBe(2);
    expect(notices.filter(({ code }) => code === 'converted-cells')).toEqual([]);
  });

  test('names the row of each cell that Excel has changed', () => {
    const found = noticesOf(fixture('converted.xlsx')).find(({ code }) => code === 'converted-cells')!;
    expect(found.severity).toBe('warning');
    expect(found.places.map(({ line, excerpt }) => `${line} ${excerpt}`)).toEqual([
      '3 7',
      '5 TRUE',
      '7 2024-01-02',
      '8 =)',
      '8 #NAME?',
    ]);
  });

  test('is refused where a range has become a date', () =>
    expect(noticesOf(fixture('range.xlsx'))).toContainEqual(
      expect.objectContaining({ severity: 'error', line: 2 }),
    ));

  test('is refused if it is damaged, or an old .xls', () => {
    expect(() => evaluate(GOLD, output.with(100, output[100] ^ 1))).toThrow('damaged');
    expect(() => evaluate(GOLD, Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1))).toThrow(
      'old .xls',
    );
  });

  const teams = {
    'teams/ann/out.xlsx': output,
    'teams/ann/report.xlsx': report,
    'teams/bob/out.txt': text,
    'teams/bob/report.xlsx': report,
    'teams/bob/summary.xlsx': summary,
  };

  test('is an output among teams, unless it is a report', () => {
    const systems = Object.entries(teams).map(([path, content]) => ({ path, content }));
    const result = compare([{ path: 'gold.txt', content: GOLD }], systems);
    expect(result.systems.map(({ name, macro }) => [name, macro.UPOS?.mean])).toEqual([
      ['ann', 7 / 8],
      ['bob', 7 / 8],
    ]);
    expect(result.notices.filter(({ code }) => code === 'left-out').map(({ path }) => path)).toEqual(
      Object.keys(teams).filter((path) => !path.includes('out.')),
    );
  });

  test('is read by the command', () =>
    inFolder({ ...teams, 'gold.txt': GOLD }, (cwd) => {
      const printed = (...args: string[]) => goldlens(args, { cwd }).stdout;
      expect(printed('eval', '-v', 'gold.txt', 'teams/ann')).toMatch(/UPOS.*87\.50/);
      expect(printed('compare', 'gold.txt', 'teams')).toMatch(/ann.*87\.50[^]*bob.*87\.50/);
      expect(printed('convert', 'teams/ann/out.xlsx')).toContain('3\tbarks\t_\tNOUN');
    }));
});

describe('an archive', () => {
  const opened = (bytes: Uint8Array, log = new ProblemLog('system')) =>
    Object.fromEntries(
      Array.from(unpack({ name: '', bytes }, log), (file) => [
        file.name,
        new TextDecoder().decode(file.bytes),
      ]),
    );

  test.each(['gnu', 'pax', 'ustar', 'python'])('%s tar keeps long names and follows links', (kind) => {
    const [folder, content] = [`team é/${'lr=0.01 batch=32 '.repeat(5)}end`, 'Hi\tINTJ\n'];
    const log = new ProblemLog('system');
    expect(opened(fixture(`${kind}.tgz`), log)).toEqual({
      [`${folder}/a out.tsv`]: content,
      [`${folder}/soft.tsv`]: content,
      ...(kind !== 'ustar' && { 'the hard.tsv': content }),
      'broken.tsv': '',
    });
    expect(log.notices).toMatchObject([{ kind: 'broken-link', excerpt: 'broken.tsv' }]);
  });

  test('a tar that is cut short, or has a changed header, is refused', () => {
    const tar = gunzipSync(fixture('gnu.tgz'));
    for (const bytes of [tar.subarray(0, 1024), tar.subarray(0, 2600), tar.with(514, 33)])
      expect(() => opened(bytes)).toThrow('damaged');
  });

  test('zip names are read by the flag, the code page, the Unicode path field, or as UTF-8', () =>
    expect(Object.keys(opened(fixture('names.zip')))).toEqual(
      ['1 čeština', '2 Müller', '3 João', '4 Иван', '5 语'].map((name) => `${name}.tsv`),
    ));
});
