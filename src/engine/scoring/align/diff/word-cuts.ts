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

  /** Breaks a long stretch up in the middle of its runs of equal words, leaving their edges to `exactCuts`. */
  roughCuts(tokens: Ranges): Cut[] {
    return this.cuts(tokens, null, (run) => {
      const half = (run.goldTo - run.goldFrom) >> 1;
      return half >= TELLING_RUN / 2 ? [half - 1, half] : [];
    });
  }

  exactCuts(tokens: Ranges): Cut[] {
    const exact = (gold: WordRun, system: WordRun): Cut[] => agreedPlaces(gold, system, this.forms.names);
    return this.cuts(tokens, exact, (run) =>
      Array.from({ length: run.goldTo - run.goldFrom + 1 }, (_, i) => i),
    );
  }

  private cuts(
    tokens: Ranges,
    whenShort: ((gold: WordRun, system: WordRun) => Cut[]) | null,
    offsetsIn: (run: Ranges) => number[],
  ): Cut[] {
    const { pair, forms } = this;
    const { goldFrom, goldTo, systemFrom, systemTo } = wordRanges(pair, tokens);
    const [rows, columns] = [goldTo - goldFrom, systemTo - systemFrom];
    const isShort = rows * columns <= CELLS_PER_WORD * (rows + columns);
    if (isShort && !whenShort) return [];
    const gold = runOf(pair.gold, forms.gold, goldFrom, goldTo);
    const system = runOf(pair.system, forms.system, systemFrom, systemTo);
    const places =
      isShort && whenShort
        ? whenShort(gold, system)
        : runsOf(this.finder.find(gold.forms, system.forms)).flatMap((run) =>
            offsetsIn(run).map((i): Cut => [run.goldFrom + i, run.systemFrom + i]),
          );
    return places
      .map(([i, j]): Cut => [tokenAt(pair.gold, goldFrom + i), tokenAt(pair.system, systemFrom + j)])
      .filter(([g, s]) => g >= 0 && s >= 0);
  }
}
