import { UNALIGNED, type Ranges } from '../alignment.ts';

/** Equal pairs that one step may examine: this many for each item, plus a floor that makes small cases exact. */
const PAIRS_PER_ITEM = 2;
const MIN_PAIRS = 20_000;
const MAX_DEPTH = 10;

/**
 * Finds a long common subsequence in near-linear time, by Hunt and Szymanski's method. Where equal
 * pairs are too many, it first matches the rarest symbols and then solves the gaps between them.
 */
export class SubsequenceFinder {
  private readonly inGold: Int32Array;
  private readonly inSystem: Int32Array;
  /** For each symbol, its last place on the system side, plus one. */
  private readonly lastPlace: Int32Array;

  /** Symbols are integers below `symbols`. */
  constructor(symbols: number) {
    this.inGold = new Int32Array(symbols);
    this.inSystem = new Int32Array(symbols);
    this.lastPlace = new Int32Array(symbols);
  }

  /** The subsequence as unbroken runs. */
  find(gold: Int32Array, system: Int32Array): Ranges[] {
    const partners = new Int32Array(gold.length).fill(UNALIGNED);
    const solve = ({ goldFrom, goldTo, systemFrom, systemTo }: Ranges, depth: number): void => {
      while (goldFrom < goldTo && systemFrom < systemTo && gold[goldFrom] === system[systemFrom])
        partners[goldFrom++] = systemFrom++;
      while (goldFrom < goldTo && systemFrom < systemTo && gold[goldTo - 1] === system[systemTo - 1])
        partners[--goldTo] = --systemTo;
      if (goldFrom === goldTo || systemFrom === systemTo || depth > MAX_DEPTH) return;

      const a = gold.subarray(goldFrom, goldTo);
      const b = system.subarray(systemFrom, systemTo);
      const { chosen, complete } = this.chooseSymbols(a, b);
      const pairs = chosen.size > 0 ? this.longestChain(a, b, chosen) : complete ? [] : pairInOrder(a, b);

      let gap = { goldFrom, systemFrom };
      for (const [i, j] of [...pairs, [a.length, b.length]]) {
        if (!complete) solve({ ...gap, goldTo: goldFrom + i, systemTo: systemFrom + j }, depth + 1);
        if (i < a.length) partners[goldFrom + i] = systemFrom + j;
        gap = { goldFrom: goldFrom + i + 1, systemFrom: systemFrom + j + 1 };
      }
    };
    solve({ goldFrom: 0, goldTo: gold.length, systemFrom: 0, systemTo: system.length }, 0);
    return runsOf(partners);
  }

  /** The rarest shared symbols whose equal pairs fit the budget, and whether that is all of them. */
  private chooseSymbols(a: Int32Array, b: Int32Array): { chosen: Set<number>; complete: boolean } {
    const { inGold, inSystem } = this;
    const shared: number[] = [];
    for (const symbol of a) inGold[symbol]++;
    for (const symbol of b) if (inSystem[symbol]++ === 0 && inGold[symbol] > 0) shared.push(symbol);
    const pairsOf = (symbol: number): number => inGold[symbol] * inSystem[symbol];
    let budget = MIN_PAIRS + PAIRS_PER_ITEM * (a.length + b.length);
    const chosen = new Set(
      shared.sort((x, y) => pairsOf(x) - pairsOf(y)).filter((symbol) => (budget -= pairsOf(symbol)) >= 0),
    );
    for (const symbol of a) inGold[symbol] = 0;
    for (const symbol of b) inSystem[symbol] = 0;
    return { chosen, complete: chosen.size === shared.length };
  }

  private longestChain(a: Int32Array, b: Int32Array, chosen: Set<number>): [number, number][] {
    const { lastPlace } = this;
    const earlierPlace = new Int32Array(b.length);
    b.forEach((symbol, j) => {
      if (!chosen.has(symbol)) return;
      earlierPlace[j] = lastPlace[symbol];
      lastPlace[symbol] = j + 1;
    });

    // ends[k] is the least system index at which a chain of k + 1 pairs can end, and tips[k] that chain's last link.
    const ends: number[] = [];
    const tips: number[] = [];
    const links: number[] = [];
    a.forEach((symbol, i) => {
      for (let j = lastPlace[symbol] - 1, high = ends.length; j >= 0; j = earlierPlace[j] - 1) {
        let low = 0;
        while (low < high) {
          const middle = (low + high) >> 1;
          if (ends[middle] < j) low = middle + 1;
          else high = middle;
        }
        if (ends[low] === j) continue;
        ends[low] = j;
        tips[low] = links.push(i, j, low > 0 ? tips[low - 1] : -1) - 3;
      }
    });
    for (const symbol of chosen) lastPlace[symbol] = 0;

    const chain: [number, number][] = [];
    for (let link = tips.at(-1) ?? -1; link >= 0; link = links[link + 2])
      chain.push([links[link], links[link + 1]]);
    return chain.reverse();
  }
}

/** For text so repetitive that no symbol is rare: walks both sides, and skips on the side with more left. */
function pairInOrder(a: Int32Array, b: Int32Array): [number, number][] {
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const surplus = a.length - i - (b.length - j);
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else {
      if (surplus >= 0) i++;
      if (surplus <= 0) j++;
    }
  }
  return pairs;
}

/** `partners` has the index of each gold item's system item. */
function runsOf(partners: Int32Array): Ranges[] {
  const runs: Ranges[] = [];
  partners.forEach((system, gold) => {
    if (system === UNALIGNED) return;
    const last = runs.at(-1);
    if (last?.goldTo === gold && last.systemTo === system) {
      last.goldTo++;
      last.systemTo++;
    } else runs.push({ goldFrom: gold, goldTo: gold + 1, systemFrom: system, systemTo: system + 1 });
  });
  return runs;
}
