/** Prints the processor time to load a tokenizer, and to cut a folder of treebanks and place the pieces. Saves their sentences for `encode.py`. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readCorpus } from '../../src/engine/input/read.ts';
import { sentenceText } from '../../src/engine/scoring/subwords/evaluate.ts';
import { placePieces } from '../../src/engine/scoring/subwords/place.ts';
import { loadTokenizer } from '../../src/engine/scoring/subwords/tokenizer/load.ts';

const [path, folder, saved] = process.argv.slice(2);
const texts = readdirSync(folder).flatMap((name) => {
  const { corpus } = readCorpus({ name, bytes: readFileSync(join(folder, name)) }, 'gold');
  return Array.from({ length: corpus.sentences.count }, (_, s) => sentenceText(corpus, s));
});
writeFileSync(saved, JSON.stringify(texts));
const bytes = gunzipSync(readFileSync(path));

const now = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const start = now();
const tokenizer = loadTokenizer([{ name: path, bytes }]);
const loaded = now();
let pieces = 0;
for (const text of texts) pieces += placePieces(text, tokenizer.encode(text)).ends.length;
console.log(JSON.stringify({ loading: loaded - start, encoding: now() - loaded, pieces }));
