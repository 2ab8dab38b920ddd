import { readCorpus } from '../../engine/input/read.ts';
import { encodeUtf8 } from '../../engine/primitives/utf8.ts';
import { evaluatePair } from '../../engine/scoring/evaluation.ts';
import { buildReport } from '../../engine/scoring/report/report.ts';
import { importBytes } from '../import/import-files.ts';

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
export async function warmUp(): Promise<void> {
  const [gold, system] = [() => GOLD, (i: number) => (i % 4 ? GOLD : SYSTEM)].map((rowsOf) => ({
    name: '',
    bytes: fileOf(rowsOf),
  }));
  await importBytes(gold);
  buildReport(evaluatePair(readCorpus(gold, 'gold'), readCorpus(system, 'system'), {}), '');
}
