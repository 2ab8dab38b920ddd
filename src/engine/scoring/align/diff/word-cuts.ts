import { rangeHolding, type Corpus } from '../../../corpus/corpus.ts';
import { wordRanges, type Pair, type Ranges } from '../alignment.ts';
import { sharedForms, type Labels, type SharedLabels } from '../shared-labels.ts';
import type { Cut } from './cuts.ts';
import { runsOf, SubsequenceFinder } from './subsequence.ts';
import { agreedPlaces, type WordRun } from './word-table.ts';

/** The exact method is used while its table has at most this many cells a word, which keeps it linear. */
const CELLS_PER_WORD = 64;
/** Shorter runs of equal words can be chance. */
const TELLING_RUN = 4;

function runOf({ sentences: { firstWord } }: Corpus, labels: Labels, from: number, to: number): WordRun {
  const opens = new Uint8Array(to - from + 1);
  for (let s = rangeHolding(firstWord, from); firstWord[s] <= to; s++)
    if (firstWord[s] >= from) opens[firstWord[s] - from] = 1;
  return { forms: new Int32Array(to - from).map((_, i) => labels.at(from + i)), opens };
}

/** The token that starts with this word, or -1. */
function tokenAt({ words, tokens }: Corpus, word: number): number {
  if (word === words.count) return tokens.count;
  return tokens.firstWord[words.token[word]] === word ? words.token[word] : -1;
}

/** Finds cuts by comparing words, so that a multi-word token finds its words even without its range line. */
export class WordCutter {
  private readonly forms: SharedLabels;
  private readonly finder: SubsequenceFinder;

  constructor(private readonly pair: Pair) {
    this.forms = sharedForms(pair).words;
    this.finder = new SubsequenceFinder(this.forms.names.length);
  }

  /** A rough pass cuts a long stretch in the middle of its runs of equal words, and leaves their edges to the exact one. */
  cuts(tokens: Ranges, pass: 'rough' | 'exact'): Cut[] {
    const { pair, forms } = this;
    const { goldFrom, goldTo, systemFrom, systemTo } = wordRanges(pair, tokens);
    const [rows, columns] = [goldTo - goldFrom, systemTo - systemFrom];
    const isShort = rows * columns <= CELLS_PER_WORD * (rows + columns);
    if (isShort && pass === 'rough') return [];
    const gold = runOf(pair.gold, forms.gold, goldFrom, goldTo);
    const system = runOf(pair.system, forms.system, systemFrom, systemTo);
    const offsetsIn = (length: number): number[] => {
      if (pass === 'exact') return [...Array(length + 1).keys()];
      return length >= TELLING_RUN ? [(length >> 1) - 1, length >> 1] : [];
    };
    const places = isShort
      ? agreedPlaces(gold, system, forms.names)
      : runsOf(this.finder.find(gold.forms, system.forms)).flatMap((run) =>
          offsetsIn(run.goldTo - run.goldFrom).map((i): Cut => [run.goldFrom + i, run.systemFrom + i]),
        );
    return places
      .map(([i, j]): Cut => [tokenAt(pair.gold, goldFrom + i), tokenAt(pair.system, systemFrom + j)])
      .filter(([g, s]) => g >= 0 && s >= 0);
  }
}
