import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';

test('a CSV with the columns of CoNLL-U and IDs such as 1.0, as pandas writes them, is read', () => {
  const rows = ['1,Owls,owl,NOUN,NNS,_,2,nsubj', '2,hunt,hunt,VERB,VBP,_,0,root'];
  const gold = `${rows.map((row) => `${row.replaceAll(',', '\t')}\t_\t_\n`).join('')}\n`;
  const csv = [
    'id,form,lemma,upos,xpos,feats,head,deprel',
    ...rows.map((row) => row.replace(',', '.0,')),
  ].join('\n');
  expect(evaluate(gold, csv).metrics.LAS).toMatchObject({ correct: 2, gold: 2, system: 2 });
});
