import { locateLine, type Corpus, type Traits, valuesOf } from '../corpus/corpus.ts';
import { sentenceExcerpt, tokenStarts } from '../corpus/text.ts';
import { brokenTrees } from '../corpus/trees.ts';
import { universalFeatureSets } from '../corpus/ud.ts';
import type { ReadOptions } from '../input/read-options.ts';
import type { ReadCorpus } from '../input/read.ts';
import { ROLES, type Notice, type Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { align } from './align/align.ts';
import type { AlignedPair } from './align/alignment.ts';
import { type Covered, coveredPart } from './align/coverage.ts';
import { reconcileTexts } from './cleanup/reconcile-texts.ts';
import { checkLayers } from './labels/check-layers.ts';
import { labelCounts } from './labels/label-use.ts';
import { relabel, withBracketTagsOfGold } from './labels/relabel.ts';
import { checkSpans, refuseUnreadSpans } from './labels/span-checks.ts';
import { checkScheme } from './labels/unfair.ts';
import { countEnhancedEdges, type EdgeCounts, parsedEdges } from './metrics/enhanced.ts';
import type { ItemMetric } from './metrics/item-metrics.ts';
import { countBySentence, type SentenceCounts } from './metrics/sentence-counts.ts';
import { matchSpans, type SpanRow } from './metrics/spans.ts';
import { TAG_LAYERS } from './metrics/tag-rows.ts';
import { markWords, type WordMarks } from './metrics/word-marks.ts';
import type { ScoringOptions } from './options.ts';
import type { Subwords } from './subwords/count.ts';
import { answerTo, entitiesOn } from './cleanup/by-position.ts';

/** One system scored against gold. Reports, breakdowns and examples are all read from it. */
export interface Evaluation extends AlignedPair {
  /** Given only when known and unknown words are asked about. */
  training?: Corpus;
  /** Given only when several systems are asked about at once. Their gold has the same words. */
  others?: Evaluation[];
  /** Beside `others`: the system that this output is a run of. Without it, the output is a system by itself. */
  runOf?: string;
  options: ScoringOptions;
  /** With `coveredOnly`. The pair then holds those sentences alone. */
  covered?: Covered;
  formats: Record<Role, string>;
  readOptions: Record<Role, ReadOptions>;
  notices: Notice[];
  marks: WordMarks;
  edges: EdgeCounts;
  spans: SpanRow[];
  counts: Record<ItemMetric, SentenceCounts>;
  /** Given for a tokenizer, and for an output of subword pieces. */
  subwords?: Subwords;
}

/** Goes on from the notices of reading, so that a later refusal lists those too. */
function logOf(role: Role, { corpus, notices }: ReadCorpus): ProblemLog {
  const log = new ProblemLog(role, notices);
  log.locate = (line) => locateLine(corpus, line);
  return log;
}

/** An output names its first document so if its system was given gold's words, or gold's sentences. */
export const givenDocument = (given: Traits['given']): string => `given-gold-${given}`;

function withGiven(output: Corpus): Corpus {
  const given = (['words', 'sentences'] as const).find(
    (each) => output.documents[0]?.id === givenDocument(each),
  );
  return given ? { ...output, traits: { ...output.traits, given } } : output;
}

export function evaluatePair(gold: ReadCorpus, system: ReadCorpus, options: ScoringOptions): Evaluation {
  const logs = { gold: logOf('gold', gold), system: logOf('system', system) };
  const onGold = system.format === 'answer' ? answerTo : system.corpus.traits.entitiesAlone && entitiesOn;
  const output = onGold ? onGold(gold.corpus, system.corpus, logs.system) : withGiven(system.corpus);
  const isConllu = ['conllu', 'conllup', 'udpipe'].includes(system.format);
  const whole = { gold: gold.corpus, system: output };
  const part = options.coveredOnly ? coveredPart(whole, options.coveredByOthers ?? [], logs.system) : null;
  const reconciled = reconcileTexts(part?.pair ?? whole, logs, !isConllu);
  const relabelled = relabel(reconciled.pair, options, logs);
  // A pair that the official scorer accepts is scored as it does.
  const isOfficial = [gold, system].every(({ format }) => format.startsWith('conll'));
  const pair = isOfficial ? relabelled : withBracketTagsOfGold(relabelled, logs.system);
  if (!isOfficial) refuseUnreadSpans(pair, logs, !!options.labelMap);
  const aligned = { ...pair, alignment: align(pair, reconciled.differences) };
  for (const role of ROLES)
    for (const [problem, sentence, word] of brokenTrees(pair[role], options.multipleRootsOkay))
      if (role === 'gold' || !part?.covered.cut.has(sentence))
        logs[role].add(problem, pair[role].words.line[word], () => sentenceExcerpt(pair[role], sentence));
  checkLayers(pair, logs);
  const marks = markWords(aligned);
  checkScheme(aligned, reconciled.pair.system, marks, logs.system);
  const edges = countEnhancedEdges(aligned, logs);
  checkSpans(pair, logs);
  const spans = matchSpans(aligned);
  const counts = countBySentence(aligned, marks, edges, spans);
  return {
    ...aligned,
    options,
    covered: part?.covered,
    formats: { gold: gold.format, system: system.format },
    readOptions: { gold: gold.options ?? {}, system: system.options ?? {} },
    notices: [...logs.gold.notices, ...logs.system.notices],
    marks,
    edges,
    spans,
    counts,
  };
}

/** Does the part of scoring that needs no system, for a host that is waiting for one. All of it is remembered. */
export function prepareGold(gold: Corpus): void {
  tokenStarts(gold);
  brokenTrees(gold);
  for (const layer of TAG_LAYERS) labelCounts(gold, layer);
  universalFeatureSets(valuesOf(gold.words.feats));
  parsedEdges(valuesOf(gold.words.deps));
}
