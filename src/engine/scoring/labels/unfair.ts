import { valueAt, valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { layersOf, type Layer } from '../../corpus/layers.ts';
import { baseRelations } from '../../corpus/ud.ts';
import { percent } from '../../primitives/numbers.ts';
import { warning } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import { MARK } from '../metrics/marks.ts';
import { sum } from '../metrics/scores.ts';
import type { WordMarks } from '../metrics/word-marks.ts';
import { caseTwinIn, labelCounts, wordsWith } from './label-use.ts';

/** The code of every warning that a score says less about the system than it seems to. */
export const UNFAIR = 'unfair-comparison';

/** The layer on which each kind of such a warning bears. */
export const UNFAIR_LAYERS: Record<string, Layer> = { 'label-map-ceiling': 'upos', 'other-scheme': 'head' };

/** Where gold has the tags that a map starts from, it shows what a tagger without a fault would score. */
export function checkMapCeiling(
  gold: Corpus,
  map: ReadonlyMap<string, string>,
  log: ProblemLog,
  line: number,
): void {
  const { upos, xpos, count } = gold.words;
  if (2 * wordsWith(labelCounts(gold, 'xpos'), (tag) => map.has(tag)) < count) return;
  const mapped = valuesOf(xpos).map((tag) => map.get(tag) ?? tag);
  const correct = xpos.ids.reduce((total, id, word) => total + +(mapped[id] === valueAt(upos, word)), 0);
  if (correct === count) return;
  const message = `A perfect tagger would score only ${percent(correct / count)} UPOS through this label map. That is the score of gold's own XPOS tags, once they are mapped.`;
  const remedy = 'Compare on XPOS, or report this ceiling beside the UPOS score.';
  log.add(warning(UNFAIR, 'label-map-ceiling', message, remedy), line);
}

/** Relations that gold never uses must cover this share of the words to stand for a scheme. */
const SCHEME_SHARE = 0.05;
/** Relations that are only named otherwise keep most of their heads. */
const SCHEME_HEADS = 0.5;

/** `written` is the system's file before any label map, which would hide the signs of its scheme. */
export function checkScheme(
  { gold, alignment }: AlignedPair,
  written: Corpus,
  marks: WordMarks,
  log: ProblemLog,
): void {
  const known = labelCounts(gold, 'deprel');
  const twinOf = caseTwinIn(known);
  const stray = new Map(
    [...labelCounts(written, 'deprel')].filter(([label]) => !known.has(label) && !twinOf(label)),
  );
  const { deprel, count, line } = written.words;
  if (known.size === 0 || wordsWith(stray, () => true) < SCHEME_SHARE * count) return;
  if (!layersOf(gold).head || !layersOf(written).head) return;
  const tallies = new Map([...stray.keys()].map((label) => [label, { label, aligned: 0, attached: 0 }]));
  const tallyOf = baseRelations(valuesOf(deprel)).map((label) => tallies.get(label));
  alignment.goldWordOf.forEach((partner, word) => {
    const tally = tallyOf[deprel.ids[word]];
    if (!tally || partner === UNALIGNED) return;
    tally.aligned++;
    tally.attached += +((marks.gold[partner] & MARK.head) !== 0);
  });
  const foreign = [...tallies.values()]
    .filter(({ aligned, attached }) => attached < SCHEME_HEADS * aligned)
    .sort((a, b) => b.aligned - a.aligned);
  if (sum(foreign.map(({ aligned }) => aligned)) < SCHEME_SHARE * count) return;
  const labels = foreign.slice(0, 3).map(({ label }) => label);
  const message = `The system seems to follow another annotation scheme: words with relations that gold never uses (${labels.join(', ')}) mostly have other heads too. A label map cannot repair heads, so UAS and LAS understate this parser.`;
  const remedy = 'Convert its trees to the scheme of gold, or score it against gold in its own scheme.';
  const first = deprel.ids.findIndex((id) => tallyOf[id] === foreign[0]);
  log.add(warning(UNFAIR, 'other-scheme', message, remedy), line[first]);
}
