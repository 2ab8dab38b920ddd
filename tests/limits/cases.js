/**
 * Each case writes one file, and expects a count of `words`, a count of ranked `systems` or a `refusal` that matches. A file that
 * is to be scored is scored against itself, unless the case has a `gold`.
 */
import { join } from 'node:path';
import { gzipped, writePlain, writeZip } from './files.js';
import { COLUMNS_HEADER, lone, opening, row, SENTENCE, WORDS, XCES_TOKEN } from './texts.js';

const MIB = 2 ** 20;
const FILE = 500 * MIB;
const ARCHIVE = 4096 * MIB;

const range = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const plain = (extension, recipe) => ({ extension, write: (path) => writePlain(path, recipe()) });
const zip = (entries) => ({ extension: 'zip', write: (path) => writeZip(path, entries()) });

/** As many sentences as fit in `size` bytes. */
function filled(extension, size, before, sentence, after = '') {
  const times = Math.floor((size - before.length - after.length) / sentence.length);
  const recipe = [before, [sentence, times], after].filter(Boolean);
  return { ...plain(extension, () => recipe), words: times * WORDS.length };
}

/** A sentence of one word, with comments that bring it to exactly `size` bytes. */
function padded(form, size) {
  const line = `# ${'x'.repeat(MIB - 3)}\n`;
  const rest = size - lone(form).length - 2;
  return [lone(form), [line + lone('a'), Math.floor(rest / (MIB + lone('a').length)) - 1]].concat(
    `#${'x'.repeat((rest % (MIB + lone('a').length)) + MIB)}\n${lone('a')}`,
  );
}
const paddedWords = (size) => 1 + Math.floor((size - lone(opening(0)).length - 2) / (MIB + lone('a').length));
const NINTH = Math.floor(ARCHIVE / 9);

const entries = (count) => range(count, (i) => [`${i}.conllu`, [lone(opening(i))]]);
const folder = (count) => ({
  extension: 'folder',
  write: (path) => entries(count).forEach(([name, recipe]) => writePlain(join(path, name), recipe)),
});

const outputs = (count) =>
  range(count, (i) => [`team${i}/out.conllu`, [`# system = ${i}\n`, [SENTENCE.conllu, 100]]]);

const region = (words, form) => () =>
  [`# sent_id = 1\n${row(`1-${words}`, 'abc')}`].concat(
    range(words, (i) => row(i + 1, form)),
    '\n',
  );
const chain = (words) => () => [
  `# sent_id = 1\n${range(words, (i) => row(i + 1, `w${i}`, { xpos: `T${i % 5000}`, head: i, deprel: i ? 'dep' : 'root' })).join('')}\n`,
];
const nestedJson = (depth) => () => ['{"tokens":["a"],"x":', ['[', depth - 1], [']', depth - 1], '}'];
const nestedXml = (depth) => () => [
  `<chunkList><chunk type="s">${XCES_TOKEN}`,
  ['<a>', depth - 2],
  ['</a>', depth - 2],
  '</chunk></chunkList>',
];
const nestedYaml = (depth) => () => ['title: ', ['[', depth - 1], [']', depth - 1]];
/** Lines of one length would be taken for a table. */
const distinct = (count) => () =>
  range(count / 1e5, (i) =>
    range(1e5, (j) => `w${i * 1e5 + j}${j % 40 === 16 || j % 40 === 39 ? '\n' : ' '}`).join(''),
  );
const escaped = (text) => JSON.stringify(text).slice(1, -1);
const TEI = ['<?xml version="1.0"?>\n<TEI><text><body><p>\n', SENTENCE.tei, '</p></body></text></TEI>\n'];

export const CASES = {
  'file-conllu': filled('conllu', FILE, '', SENTENCE.conllu),
  'file-columns': filled('csv', FILE, COLUMNS_HEADER, SENTENCE.columns),
  'file-stanza': filled('json', FILE, '[', `${SENTENCE.stanza},`, '[]]'),
  'file-udpipe': filled('json', FILE, '{"result":"', escaped(SENTENCE.conllu), '"}'),
  'file-pairs': filled('json', 150 * MIB, '{"sentences":[', `${SENTENCE.pairs},`, '[]]}'),
  'file-token-lists': filled('jsonl', 100 * MIB, '', `${SENTENCE.tokens}\n`),
  'file-spacy': filled('jsonl', FILE, '', `${SENTENCE.spacy}\n`),
  'file-brackets': filled('mrg', 100 * MIB, '', SENTENCE.brackets),
  'file-mecab': filled('txt', 100 * MIB, '', SENTENCE.mecab),
  'file-tei': filled('xml', 160e6, ...TEI),
  'file-over': { ...plain('conllu', () => padded('a', FILE + 1)), refusal: /500 MiB/ },
  'gzip-at': { ...plain('conllu.gz', () => [gzipped(padded(opening(0), FILE))]), words: paddedWords(FILE) },
  'gzip-over': { ...plain('conllu.gz', () => [gzipped(padded('a', FILE + 1))]), refusal: /500 MiB/ },

  'zip-entries-at': { ...zip(() => entries(10_000)), words: 10_000 },
  'zip-entries-over': { ...zip(() => entries(10_001)), refusal: /10,000 entries/ },
  'folder-entries-at': { ...folder(10_000), words: 10_000 },
  'folder-entries-over': { ...folder(10_001), refusal: /10,000 entries/ },
  'zip-output-at': {
    ...zip(() => range(9, (i) => [`${i}.conllu`, padded(opening(i), NINTH)])),
    gold: () => range(9, (i) => [lone(opening(i)), [lone('a'), paddedWords(NINTH) - 1]]).flat(),
    words: 9 * paddedWords(NINTH),
    browser: { refusal: /joins up to 2 GB/ },
  },
  'zip-output-over': {
    ...zip(() => range(9, (i) => [`${i}.conllu`, padded(opening(i), NINTH + 1)])),
    refusal: /4 GiB/,
  },
  'zip-output-over-in-gzips': {
    ...zip(() => range(9, (i) => [`${i}.conllu.gz`, [gzipped(padded(opening(i), NINTH + 1))]])),
    refusal: /4 GiB/,
  },
  'zip-packed-over': { ...plain('zip', () => ['PK\x03\x04', ['\0', 2e9 - 3]]), refusal: /2 GB/ },
  'zip-expands': { ...zip(() => [['a.conllu', [['a', 4e9]]]]), refusal: /500 MiB/ },
  'zip-false-size': { ...zip(() => [['a.conllu', [['a', 4e9]], 1000]]), refusal: /damaged/ },
  'zip-gzip': {
    ...zip(() => [['a.conllu.gz', [gzipped([lone('a')])]]]),
    gold: () => ['# gold\n', lone('a')],
    words: 1,
  },
  'zip-gzip-gzip': { ...zip(() => [['a.gz.gz', [gzipped([gzipped([lone('a')])])]]]), refusal: /one level/ },

  'experiment-folder': {
    extension: 'experiment',
    write: (path) => outputs(2000).forEach(([name, recipe]) => writePlain(join(path, name), recipe)),
    gold: () => [[SENTENCE.conllu, 100]],
    systems: 2000,
  },
  'experiment-zip': { ...zip(() => outputs(2000)), gold: () => [[SENTENCE.conllu, 100]], systems: 2000 },
  'experiment-data-sets': {
    extension: 'folder',
    write: (path) =>
      entries(1000).forEach(([name, recipe]) =>
        writePlain(join(path, 'team', name), ['# an output\n', ...recipe]),
      ),
    writeGold: folder(1000).write,
    systems: 1,
  },
  'line-at': { ...plain('txt', () => [['abcdefghijklmnopqrstuvwxyz01234 ', MIB]]), words: MIB },
  'line-over': { ...plain('txt', () => [['abcdefghijklmnopqrstuvwxyz01234 ', MIB], 'a']), refusal: /32 MiB/ },
  'line-only': { ...plain('txt', () => [['word ', FILE / 5]]), refusal: /32 MiB/ },
  'line-one-token': { ...plain('txt', () => [['a', 32 * MIB]]), words: 1 },
  'line-xml': {
    ...plain('xml', () => ['<chunkList><tok><orth>', ['a', 499 * MIB], '</orth></tok></chunkList>']),
    refusal: /32 MiB/,
  },
  'line-json': { ...plain('json', () => ['{"tokens":["', ['a', 499 * MIB], '"]}']), refusal: /32 MiB/ },
  'newlines-only': { ...plain('txt', () => [['\n', 499 * MIB]]), refusal: /empty/ },
  'newlines-conllu': { ...plain('conllu', () => [lone('a'), ['\n', 499 * MIB]]), words: 1 },
  'newlines-text': { ...plain('txt', () => [['\r\n', 249 * MIB], SENTENCE.text]), words: WORDS.length },
  'comments-only': { ...plain('conllu', () => [lone('a'), ['# c\n', 124 * MIB]]), refusal: /3 million/ },

  'sentence-at': { ...plain('tsv', () => [['herons\tNOUN\n', 3e6]]), words: 3e6 },
  'sentence-over': { ...plain('tsv', () => [['herons\tNOUN\n', 3e6 + 1]]), refusal: /3 million/ },
  'sentence-conllu': { ...plain('conllu', () => [lone('a'), [row(2, 'a'), 25e6]]), refusal: /3 million/ },
  'sentence-dag': { ...plain('dag', () => [['0\t1\ta\ta\tx\t\tdisamb\n', 25e6]]), refusal: /3 million/ },
  'sentence-xces': {
    ...plain('xml', () => ['<chunkList>', [XCES_TOKEN, 6e6], '</chunkList>']),
    refusal: /3 million/,
  },
  'sentence-json': { ...plain('json', () => ['{"tokens":[', ['"a",', 3e6], '"a"]}']), refusal: /3 million/ },
  'json-list-over': { ...plain('json', () => ['[', ['["a"],', 80e6], '["a"]]']), refusal: /10 million/ },
  'words-at': { ...plain('txt', () => [[SENTENCE.text, 3e6]]), words: 30e6 },
  'words-over': { ...plain('txt', () => [['a b c d e f g h i j\n', FILE / 20]]), refusal: /30 million/ },
  'sentences-at': { ...plain('txt', () => [['a b\n', 5e6]]), words: 10e6 },
  'sentences-over': { ...plain('txt', () => [['a b\n', FILE / 4]]), refusal: /5 million sentences/ },
  'distinct-at': { ...plain('txt', distinct(4.9e6)), words: 4.9e6 },
  'distinct-over': { ...plain('txt', distinct(20e6)), refusal: /5 million distinct/ },

  'region-at': { ...plain('conllu', region(5000, 'b')), gold: region(5000, 'a'), words: 5000 },
  'region-over': { ...plain('conllu', region(5001, 'b')), gold: region(5000, 'a'), refusal: /25 million/ },
  'chain-100k': { ...plain('conllu', chain(100_000)), words: 100_000 },
  'chain-1m': { ...plain('conllu', chain(1_000_000)), words: 1_000_000 },
  'json-depth-at': { ...plain('json', nestedJson(64)), words: 1 },
  'json-depth-over': { ...plain('json', nestedJson(65)), refusal: /64 levels/ },
  'json-depth-huge': { ...plain('json', nestedJson(100e6)), refusal: /64 levels/ },
  'xml-depth-at': { ...plain('xml', nestedXml(64)), words: 1 },
  'xml-depth-over': { ...plain('xml', nestedXml(65)), refusal: /64 levels/ },
  // No benchmark is this deep, so the one that is within the limit is refused for its content.
  'yaml-depth-at': { ...plain('yaml', nestedYaml(64)), refusal: /^(?![^]*64 levels)[^]*title/ },
  'yaml-depth-over': { ...plain('yaml', nestedYaml(65)), refusal: /64 levels/ },
  'yaml-depth-huge': { ...plain('yaml', nestedYaml(50_000)), refusal: /64 levels/ },
};
