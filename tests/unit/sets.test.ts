import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { WRITERS } from '../../src/engine/corpus/writers/writers.ts';
import { evaluate } from '../../src/engine/index.ts';
import { readSentences } from '../../src/engine/input/read.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { tagged } from '../support/conllu.ts';

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

const TWO = { 'a.conllu': tagged('Otters/NOUN'), 'b.conllu': `# sent_id = 1\n${tagged('Kettle/NOUN')}` };

test('each file of a set is saved as a document', () => {
  const saved = (writer) =>
    [...WRITERS[writer].write(readSentences({ name: '', bytes: zipOf(TWO) }, new ProblemLog('gold')))].join(
      '',
    );
  expect(saved('text')).toBe('Otters\n\nKettle\n');
  expect(saved('conllu').match(/^#.*/gm)).toEqual([
    '# newdoc id = a.conllu',
    '# newdoc id = b.conllu',
    '# sent_id = 1',
  ]);
});

test('a file in another format than the rest of its set is pointed out', () => {
  const set = zipOf({ ...TWO, 'memo.conllu': 'Remember to run this again on Monday .\n' });
  expect(evaluate(set, set).notices).toContainEqual(
    expect.objectContaining({
      severity: 'warning',
      part: 'memo.conllu',
      message: expect.stringContaining('CoNLL-U'),
    }),
  );
});

test('only paperwork is left out of a set, not data whose name starts like it', () => {
  const paperwork = { 'README.md': 'Read me .\n', LICENSE: 'All rights .\n', 'stats.xml': '<stats/>' };
  const set = zipOf({
    ...TWO,
    ...paperwork,
    'license-news.conllu': tagged('Fees/NOUN'),
    'reply.md': tagged('Yes/INTJ'),
  });
  expect(evaluate(set, set).metrics.Words.gold).toBe(4);
});
