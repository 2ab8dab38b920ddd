import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/run.js';
import { seededRandom } from '../support/random.js';
import { inEachFormat } from './formats.js';

const CONLL18 = join(ROOT, '../shared/data/conll18');
const MILLION = join(ROOT, '../shared/data/million');
const CACHE = join(ROOT, '.cache/bench');
/** Otherwise the system writes the file out during the first runs, on the cores that they need. */
const FLUSHED = { flush: true };

/** Latin, Hebrew and Han letters, each as its first code point and its length. */
const ALPHABETS = [
  [0x41, 26],
  [0x61, 26],
  [0x5d0, 27],
  [0x4e00, 0x5200],
];

/** Moves each letter of FORM and LEMMA on within its alphabet, so that a copy of a treebank passes for another one. */
function rotated(conllu, places) {
  const rotate = (letter) => {
    const code = letter.charCodeAt(0);
    const [first, length] = ALPHABETS.find(([first, length]) => code >= first && code < first + length) ?? [];
    return first ? String.fromCharCode(first + ((code - first + places) % length)) : letter;
  };
  return conllu.replace(/^[\d.-]+\t[^\t]*\t[^\t]*/gm, (columns) => columns.replace(/\p{L}/gu, rotate));
}

/** Writes a pair in a folder that git ignores. */
function writtenPair(textOf) {
  mkdirSync(CACHE, { recursive: true });
  const [gold, system] = ['gold', 'system'].map((role) => {
    const [path, text] = [join(CACHE, `${role}.conllu`), textOf(role)];
    writeFileSync(path, text, FLUSHED);
    return { path, words: text.match(/^\d+\t/gm).length };
  });
  return { files: [gold.path, system.path], words: gold.words };
}

export function millionPair() {
  const gzipOf = (role) => join(MILLION, `${role}.conllu.gz`);
  const pair = writtenPair((role) => gunzipSync(readFileSync(gzipOf(role))).toString());
  return { ...pair, gzipped: ['gold', 'system'].map(gzipOf) };
}

/** Test sets of CoNLL 2018 and one team's output for them, joined `repeat` times over. */
export function joinedPair(treebanks, repeat = 1) {
  const folders = { gold: 'gold', system: 'systems/HIT-SCIR-18' };
  return writtenPair((role) =>
    treebanks
      .map((name) => readFileSync(join(CONLL18, folders[role], `${name}.conllu`), 'utf8'))
      .join('')
      .repeat(repeat),
  );
}

/** The same pair, with this share of the system's tokens rewritten by a seeded choice. */
export function rewrittenPair({ files: [gold, system], words }, share) {
  const random = seededRandom(1);
  const path = join(CACHE, 'rewritten.conllu');
  const rewrite = (row, id, form) => (random.chance(share) ? `${id}${[...form].reverse().join('')}q` : row);
  writeFileSync(path, readFileSync(system, 'utf8').replace(/^([\d-]+\t)([^\t]+)/gm, rewrite), FLUSHED);
  return { files: [gold, path], words };
}

/** A pair in each of several formats, CoNLL-U first. */
export function pairsByFormat({ files, words }) {
  const [golds, systems] = files.map((path, side) =>
    inEachFormat(readFileSync(path, 'utf8')).map(([name, text]) => {
      const copy = join(CACHE, `${side ? 'system' : 'gold'}-${name}`);
      writeFileSync(copy, text, FLUSHED);
      return { format: name.split('.')[0], path: copy };
    }),
  );
  return golds.map(({ format, path }, i) => ({ format, files: [path, systems[i].path], words }));
}

/** So many copies of a pair for en_ewt, each with a checksum of its own. */
export function differentPairs(count) {
  mkdirSync(CACHE, { recursive: true });
  const texts = ['gold', 'systems/HIT-SCIR-18'].map((folder) =>
    readFileSync(join(CONLL18, folder, 'en_ewt.conllu'), 'utf8'),
  );
  return Array.from({ length: count }, (_, k) =>
    texts.map((text, side) => {
      const path = join(CACHE, `${side ? 'system' : 'gold'}-${k}.conllu`);
      writeFileSync(path, `# copy = ${k}\n${text}`);
      return path;
    }),
  );
}

export function allTeams() {
  const names = readdirSync(join(CONLL18, 'gold'));
  const folder = join(CONLL18, 'systems');
  const pairs = readdirSync(folder).flatMap((team) =>
    names.map((name) => [join(CONLL18, 'gold', name), join(folder, team, name)]),
  );
  return { golds: names.map((name) => join(CONLL18, 'gold', name)), folder, pairs };
}

/**
 * A tree like the CoNLL 2018 archive, with a folder of gold and one of raw inputs among the teams. Its treebanks are
 * the eight real ones, rotated. No two files are alike. The whole archive has 78 treebanks and 26 teams. To match
 * it, teams past the 22nd lack some outputs, and with `doubles` some treebanks are doubled, which gives its 2.3 GB.
 */
export function sharedTaskTree({ treebanks, teamCount, doubles }) {
  const tree = join(CACHE, `shared-task-${treebanks}x${teamCount}`);
  if (existsSync(tree)) return tree;
  const draft = `${tree}-draft`;
  rmSync(draft, { recursive: true, force: true });
  const write = (path, text) => {
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    writeFileSync(join(draft, path), text);
  };
  const [names, teams] = ['gold', 'systems'].map((folder) => readdirSync(join(CONLL18, folder)));
  for (let treebank = 0; treebank < treebanks; treebank++) {
    const [source, copy] = [names[treebank % names.length], Math.floor(treebank / names.length)];
    const name = source.replace('.conllu', String(copy));
    const [gold, ...outputs] = ['gold', ...teams.map((team) => join('systems', team))].map((folder) =>
      (doubles && treebank % 7 < 3 ? [copy, copy + 10] : [copy])
        .map((places) => rotated(readFileSync(join(CONLL18, folder, source), 'utf8'), places))
        .join(''),
    );
    write(`00-gold-standard/${name}.conllu`, gold);
    write(
      `raw-input/${name}.txt`,
      Array.from(gold.matchAll(/^\d+\t([^\t]+)/gm), ([, form]) => form).join(' '),
    );
    for (let team = 0; team < teamCount; team++)
      if (team < 22 || (treebank + team) % 3 > 0)
        write(`team${team + 1}/${name}.conllu`, `# team = ${team}\n${outputs[team % outputs.length]}`);
  }
  renameSync(draft, tree);
  return tree;
}
