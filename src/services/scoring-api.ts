/** The part of `api.ts` that a worker starts with. */

export { bootstrap } from '../engine/experiment/bootstrap.ts';
export { findOwnFiles } from './archive/own-files.ts';
export { convert, describeFile, givenAway, readOptionChoices, sample } from './import/file-tools.ts';
export { asOneFile, importCorpora, importFile, importFiles, importVerified } from './import/import-files.ts';
export { glanceAtLarge } from './import/glance.ts';
export { countKnownSentences } from './import/known-sentences.ts';
export { previewReading } from './import/preview.ts';
export { agreement } from './scoring/agreement.ts';
export { baseline, labOutputs } from './scoring/baseline.ts';
export { importAndRead, keepRead, preloadGold, statistics, textHolds } from './scoring/corpora.ts';
export { prompt, promptChoices, scorePasted } from './scoring/prompts.ts';
export { query } from './scoring/queries.ts';
export { bleuOverCharacters, score, scorePair } from './scoring/score.ts';
export { tokenize } from './scoring/tokenizers.ts';
export { warmUp } from './scoring/warm-up.ts';
