import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { seededRandom } from '../support/random.js';

const CONLL18 = join(ROOT, '../shared/data/conll18');
const CACHE = join(ROOT, '.cache/bench');
/** Otherwise the system writes the file out during the first runs, on the cores that they need. */
const FLUSHED = { flush: true };

/** Joins test sets of CoNLL 2018 and one team's output for them, `repeat` times over, in a folder that git ignores. */
export function joinedPair(treebanks, team, repeat) {
  mkdirSync(CACHE, { recursive: true });
  function write(role, folder) {
    const once = treebanks
      .map((name) => readFileSync(join(CONLL18, folder, `${name}.conllu`), 'utf8'))
      .join('');
    const path = join(CACHE, `${role}.conllu`);
    writeFileSync(path, once.repeat(repeat), FLUSHED);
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
