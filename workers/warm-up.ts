import { evaluatePair } from '../src/engine/evaluation.ts';
import { readFlawless } from '../src/engine/formats/flawless-conllu.ts';
import { encodeUtf8 } from '../src/engine/formats/utf8.ts';
import { buildReport } from '../src/engine/report/report.ts';

/** Rows as "ID FORM UPOS HEAD DEPREL". The pair has a multi-word token, a split, a merge and wrong labels. */
const GOLD = [
  '1-2 Its _ _ _',
  '1 It PRON 4 nsubj',
  '2 s AUX 4 cop',
  '3 a DET 4 det',
  '4 warm-up NOUN 0 root',
  '5 N NUM 4 nummod',
  '6 . PUNCT 4 punct',
];
const SYSTEM = [
  '1 Its PRON 3 nmod:poss',
  '2 a DET 3 det',
  '3 warm ADJ 0 root',
  '4 -up NOUN 3 compound',
  '5 N. NUM 3 obj',
];
const SENTENCES = 1500;

function fileOf(rowsOf: (sentence: number) => string[]): Uint8Array {
  const sentences = Array.from({ length: SENTENCES }, (_, i) => {
    const rows = rowsOf(i).map((row) => {
      const [id, form, upos, head, deprel] = row.replace(/ N\b/, ` ${i}`).split(' ');
      const deps = head === '_' ? '_' : `${head}:${deprel}`;
      return [id, form, form, upos, upos, 'Number=Sing', head, deprel, deps, 'SpaceAfter=No\n'].join('\t');
    });
    return `# sent_id = ${i}\n${rows.join('')}\n`;
  });
  return encodeUtf8(sentences.join(''));
}

/** Scores a made-up pair and drops the result. On one treebank, compiling the code takes longer than running it. */
export function warmUp(): void {
  const gold = readFlawless({ name: '', bytes: fileOf(() => GOLD) }, 'gold');
  const system = readFlawless({ name: '', bytes: fileOf((i) => (i % 4 ? GOLD : SYSTEM)) }, 'system');
  if (gold && system) buildReport(evaluatePair(gold, system, {}), '');
}
