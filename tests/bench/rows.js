import { joinedPair, rewrittenPair } from './inputs.js';

const TREEBANKS = ['en_ewt', 'pl_lfg', 'pl_sz', 'ga_idt', 'zh_gsd', 'he_htb'];

/**
 * The benchmarks, by the name that selects them. `input(repeat)` writes a pair and gives its files and gold
 * words; `repeat` is --repeat, or undefined. `flags` go to both commands. `udeval: false` times ours alone.
 * `against` names a row whose input is timed again, to give a ratio.
 */
export const ROWS = {
  million: { flags: ['-v'], input: (repeat = 12) => joinedPair(TREEBANKS, 'HIT-SCIR-18', repeat) },
  rewritten: {
    flags: ['-v'],
    udeval: false,
    input: (repeat) => rewrittenPair(ROWS.million.input(repeat), 0.01),
    against: 'million',
  },
  treebank: { flags: ['-v'], input: (repeat = 1) => joinedPair(['en_ewt'], 'HIT-SCIR-18', repeat) },
};
