import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { seededRandom } from '../support/random.js';

const CONLL18 = join(ROOT, '../shared/data/conll18');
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

/** Moves each letter of FORM and LEMMA on within its alphabet, so that a copy has words of its own. */
function rotated(conllu, places) {
  const rotate = (letter) => {
    const code = letter.charCodeAt(0);
    const [first, length] = ALPHABETS.find(([first, length]) => code >= first && code < first + length) ?? [];
    return first ? String.fromCharCode(first + ((code - first + places) % length)) : letter;
  };
  return conllu.replace(/^[\d.-]+\t[^\t]*\t[^\t]*/gm, (columns) => columns.replace(/\p{L}/gu, rotate));
}

/**
 * Joins test sets of CoNLL 2018 and one team's output for them, `repeat` times over, in a folder that git
 * ignores. Plain copies would hide what a large vocabulary costs, so copy k has its letters rotated by k.
 */
export function joinedPair(treebanks, team, repeat) {
  mkdirSync(CACHE, { recursive: true });
  function write(role, folder) {
    const once = treebanks
      .map((name) => readFileSync(join(CONLL18, folder, `${name}.conllu`), 'utf8'))
      .join('');
    const path = join(CACHE, `${role}.conllu`);
    writeFileSync(path, Array.from({ length: repeat }, (_, k) => rotated(once, k)).join(''), FLUSHED);
    return { path, words: once.match(/^\d+\t/gm).length * repeat };
  }
  const gold = write('gold', 'gold');
  const system = write('system', join('systems', team));
  return { files: [gold.path, system.path], words: gold.words };
}

/** The same pair, with this share of the system's tokens rewritten by a seeded choice. */
export function rewrittenPair({ files: [gold, system], words }, share) {
  const random = seededRandom(1);
  const path = join(CACHE, 'rewritten.conllu');
  const rewrite = (row, id, form) => (random.chance(share) ? `${id}${[...form].reverse().join('')}q` : row);
  writeFileSync(path, readFileSync(system, 'utf8').replace(/^([\d-]+\t)([^\t]+)/gm, rewrite), FLUSHED);
  return { files: [gold, path], words };
}

export function allTeams() {
  const names = readdirSync(join(CONLL18, 'gold'));
  const folder = join(CONLL18, 'systems');
  const pairs = readdirSync(folder).flatMap((team) =>
    names.map((name) => [join(CONLL18, 'gold', name), join(folder, team, name)]),
  );
  return { golds: names.map((name) => join(CONLL18, 'gold', name)), folder, pairs };
}
