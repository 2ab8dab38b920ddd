import { evaluate } from '../../src/engine/index.ts';

// Of gold's four spans, the system has Ann Lee and Oslo, cuts New York short and misses Siemens: 2 right of 3.
const TEXT = `Ann,NNP,B-NP,B-PER,B-PER Lee,NNP,I-NP,I-PER,I-PER saw,VBD,B-VP,O,O New,NNP,B-NP,B-LOC,B-LOC York,NNP,I-NP,I-LOC,O
Nobody,NN,B-NP,O,O came,VBD,B-VP,O,O to,TO,B-PP,O,O Siemens,NNP,B-NP,B-ORG,O
We,PRP,B-NP,O,O flew,VBD,B-VP,O,O home,RB,O,O,O to,TO,B-PP,O,O Oslo,NNP,B-NP,B-LOC,B-LOC`;
export const SENTENCES = TEXT.split('\n').map((line) =>
  line.split(' ').map((item, i) => {
    const [word, pos, chunk, gold, guess] = item.split(',');
    return { id: i + 1, word, pos, chunk, gold, guess };
  }),
);
export const table = (row: (word: (typeof SENTENCES)[0][0]) => string) =>
  SENTENCES.map((words) => `${words.map(row).join('\n')}\n\n`).join('');
export const GOLD = table(({ word, gold }) => `${word}\t${gold}`);

export function countsOf(system: string, gold = GOLD, options = {}) {
  const { correct, gold: wanted, system: found } = evaluate(gold, system, options).metrics.Spans;
  return [correct, wanted, found];
}
