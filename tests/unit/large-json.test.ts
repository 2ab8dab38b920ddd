import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';

test('a JSON list too long to hold is read whole, with the line of a late mistake', () => {
  // 320,000 words of ten members each: the last sentences are folded, and parsed again when they are read.
  const word = (id) =>
    `{"id":${id},"text":"w${id}","lemma":"w","upos":"X","xpos":"x","feats":"_","head":${id - 1},"deprel":"dep","ner":"O"}`;
  const sentence = `[${Array.from({ length: 100 }, (_, i) => word(i + 1))}]`;
  const file = (last) => `[\n${`${sentence},\n`.repeat(3199)}${last}]`;
  const row = (id) => `${id}\tw${id}\tw\tX\tx\t_\t${id - 1}\tdep\t_\t_\n`;
  const gold = `${Array.from({ length: 100 }, (_, i) => row(i + 1)).join('')}\n`.repeat(3200);
  const { metrics, notices } = evaluate(gold, file(sentence.replace('"head":7,', '"head":700,')));
  expect(metrics.UAS).toMatchObject({ gold: 320_000, system: 320_000, correct: 319_999 });
  expect(notices.find(({ code }) => code === 'broken-tree')).toMatchObject({ file: 'system', line: 3201 });
});
