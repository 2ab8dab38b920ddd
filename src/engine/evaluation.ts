import { align } from './align/align.ts';
import { allTokens, type AlignedPair } from './align/alignment.ts';
import { isSameText } from './align/same-text.ts';
import { lineOfToken } from './corpus/corpus.ts';
import { writtenText } from './corpus/text.ts';
import { checkTrees } from './corpus/trees.ts';
import type { ReadCorpus } from './formats/read.ts';
import { countEnhancedEdges, type EdgeCounts } from './metrics/enhanced.ts';
import type { Metric } from './metrics/metric-names.ts';
import { countBySentence, type SentenceCounts } from './metrics/sentence-counts.ts';
import { markWords, type WordMarks } from './metrics/word-marks.ts';
import type { Options } from './options.ts';
import { fault, type Notice, type Role } from './problems/notice.ts';
import { ProblemLog } from './problems/problem-log.ts';

/** One system scored against gold. Reports, breakdowns and examples are all read from it. */
export interface Evaluation extends AlignedPair {
  options: Options;
  formats: Record<Role, string>;
  notices: Notice[];
  marks: WordMarks;
  edges: EdgeCounts;
  counts: Record<Metric, SentenceCounts>;
}

export function evaluatePair(gold: ReadCorpus, system: ReadCorpus, options: Options): Evaluation {
  const logs = { gold: new ProblemLog('gold'), system: new ProblemLog('system') };
  const pair = { gold: gold.corpus, system: system.corpus };
  if (!isSameText(pair, allTokens(pair))) {
    const token = pair.system.tokens.form.ids.findIndex(
      (_, i) => writtenText(pair.system, i, i + 1) !== writtenText(pair.gold, i, i + 1),
    );
    const problem = fault(
      'text-differs',
      'text-differs',
      'From here on the text is not the gold text.',
      'Run the system on the text of the gold file.',
    );
    throw logs.system.refusal(
      problem,
      lineOfToken(pair.system, token),
      writtenText(pair.system, token, Math.min(token + 10, pair.system.tokens.count)),
    );
  }
  const aligned = { ...pair, alignment: align(pair, []) };
  checkTrees(aligned.gold, options.multipleRootsOkay ?? false, logs.gold);
  checkTrees(aligned.system, options.multipleRootsOkay ?? false, logs.system);
  const marks = markWords(aligned);
  const edges = countEnhancedEdges(aligned, logs);
  return {
    ...aligned,
    options,
    formats: { gold: gold.format, system: system.format },
    notices: [...gold.notices, ...logs.gold.notices, ...system.notices, ...logs.system.notices],
    marks,
    edges,
    counts: countBySentence(aligned, marks, edges),
  };
}
