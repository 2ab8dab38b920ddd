import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../src/engine/analysis/findings.ts';
import { evaluate } from '../../src/engine/index.ts';
import { inProcess } from '../support/in-process.ts';
import { hasShared, SHARED, sharedPath } from '../support/shared.ts';

const read = (path: string) => readFileSync(sharedPath(path), 'utf8');
const REFERENCE = hasShared
  ? JSON.parse(read('expected/analysis.json'))
  : { agreement: [], suspects: [], withoutPunctuation: [] };
const json = async (...args: string[]) =>
  JSON.parse((await inProcess([...args, '--json'], { cwd: SHARED })).stdout);

describe.skipIf(!hasShared)('by scikit-learn, statsmodels, NLTK and udtools', () => {
  test.each(REFERENCE.agreement)(
    'agreement $report.words',
    async ({ files, report: { layers, ...counts } }) => {
      const found = await json('agree', ...files);
      expect(found).toMatchObject({ schema: 1, ...counts });
      for (const layer in layers)
        for (const figure in layers[layer])
          expect(found.layers[layer][figure]).toBeCloseTo(layers[layer][figure], 10);
    },
  );

  test.each(REFERENCE.suspects)('suspects in $gold', async ({ gold, systems, unanimous }) => {
    const { counts, suspects } = await json('audit', gold, ...systems);
    expect(counts).toMatchObject(unanimous);
    const lines = read(gold).split('\n');
    const tags = suspects.filter(({ layer }) => layer === 'UPOS');
    expect(tags).toHaveLength(unanimous.UPOS);
    for (const { line, form, gold: tag } of tags)
      expect(lines[line - 1].split('\t')).toMatchObject({ 1: form, 3: tag });
  });

  test.each(REFERENCE.withoutPunctuation)('$system without punctuation', async ({ gold, system, report }) => {
    expect(await json('eval', gold, system)).toMatchObject(report);
  });

  test('the findings on a weak parser lead with its heads', () => {
    const report = evaluate(
      read('data/conll18/gold/ga_idt.conllu'),
      read('data/conll18/systems/HUJI/ga_idt.conllu'),
    );
    expect(findingsOf(report)[0].text).toMatch(/^LAS is the weakest layer\. Wrong heads .* 3,563 words/);
  });

  test('the ceiling of the Penn map is what a perfect tagger scores', () => {
    const gold = read('data/ud/UD_English-EWT/r2.16/en_ewt-ud-test.conllu');
    const perfect = gold.replace(/^((?:[^\t\n]*\t){3})[^\t]*\t([^\t]*)/gm, '$1$2\t$2');
    const { metrics, notices } = evaluate(gold, perfect, { labelMap: 'penn' });
    const score = (100 * metrics.UPOS.f1).toFixed(2);
    expect(score).toBe('90.89');
    expect(notices.find(({ kind }) => kind === 'label-map-ceiling')?.message).toContain(score);
  });

  test('spaCy’s English model is said to follow another scheme, and no team of the shared task is', () => {
    const warns = (gold: string, system: string) =>
      evaluate(read(gold), read(system)).notices.some(({ kind }) => kind === 'other-scheme');
    expect(warns('data/formats/spacy-gold.conllu', 'data/formats/spacy-en_core_web_sm.json')).toBe(true);
    for (const { gold, systems } of REFERENCE.suspects)
      expect(systems.filter((system) => warns(gold, system))).toEqual([]);
  });
});
