/** A run of words. `opens[i]` is 1 where a sentence starts before word i; it has one more entry than `forms`. */
export interface WordRun {
  forms: Int32Array;
  opens: Uint8Array;
}

const MATCH = 8;
/** More than a match, so that a stray "the" does not tie a sentence to its dropped neighbour. */
const BOUNDARY_MISSED = 13;
const BOUNDARY_SHARED = 1;
const [BOTH, GOLD_ONLY, SYSTEM_ONLY] = [0, 1, 2];

/**
 * Aligns two short runs of words exactly, by dynamic programming. It matches as many words as it
 * can, prefers long ones, and keeps sentence boundaries together. Gives the places, in order, that
 * border a match or are a sentence boundary on both sides.
 */
export function agreedPlaces(gold: WordRun, system: WordRun, names: readonly string[]): [number, number][] {
  const rows = gold.forms.length;
  const width = system.forms.length + 1;
  const moves = new Uint8Array((rows + 1) * width);
  let above = new Int32Array(width);
  let scores = new Int32Array(width);

  for (let i = 0; i <= rows; i++, [above, scores] = [scores, above]) {
    const goldOpens = gold.opens[i];
    const form = i > 0 ? gold.forms[i - 1] : -1;
    const worth = i > 0 ? MATCH + Math.min(4, names[form].length) : 0;
    for (let j = i === 0 ? 1 : 0; j < width; j++) {
      const systemOpens = system.opens[j];
      const missed = goldOpens === systemOpens ? 0 : BOUNDARY_MISSED;
      let best = -(2 ** 30);
      let move = BOTH;
      if (i > 0 && j > 0)
        best =
          above[j - 1] +
          (form === system.forms[j - 1] ? worth : -missed) +
          goldOpens * systemOpens * BOUNDARY_SHARED;
      if (i > 0 && above[j] - goldOpens * missed > best) {
        best = above[j] - goldOpens * missed;
        move = GOLD_ONLY;
      }
      if (j > 0 && scores[j - 1] - systemOpens * missed > best) {
        best = scores[j - 1] - systemOpens * missed;
        move = SYSTEM_ONLY;
      }
      scores[j] = best;
      moves[i * width + j] = move;
    }
  }

  const places: [number, number][] = [];
  for (let i = rows, j = width - 1; i > 0 || j > 0;) {
    const move = moves[i * width + j];
    const matches = move === BOTH && gold.forms[i - 1] === system.forms[j - 1];
    if (matches || (gold.opens[i] && system.opens[j])) places.push([i, j]);
    if (move !== SYSTEM_ONLY) i--;
    if (move !== GOLD_ONLY) j--;
    if (matches) places.push([i, j]);
  }
  return places.reverse();
}
