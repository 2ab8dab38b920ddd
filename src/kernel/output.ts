/** What one run has read. The host takes these by name; words and tokens are numbered as in the whole corpus. */

import { Values } from './values';
import { integers, WINDOW_BYTES } from './window';

/** No line that is kept is shorter than `#newdoc`. */
const LINES = WINDOW_BYTES / 8;

export const form = integers(LINES);
export const lemma = integers(LINES);
export const upos = integers(LINES);
export const xpos = integers(LINES);
export const feats = integers(LINES);
export const deprel = integers(LINES);
export const deps = integers(LINES);
export const head = integers(LINES);
export const token = integers(LINES);
export const line = integers(LINES);

export const tokenForm = integers(LINES);
export const tokenFirstWord = integers(LINES);
export const tokenFlags = integers(LINES);

/** For each sentence, how many words, tokens and comments the run has read by its end. */
export const wordsBy = integers(LINES);
export const tokensBy = integers(LINES);
export const commentsBy = integers(LINES);

/** The comments that name a sentence or a document, as offsets in the window. */
export const commentFrom = integers(LINES + 1);
export const commentTo = integers(LINES + 1);

export const forms = new Values(false);
export const lemmas = new Values(true);
export const uposTags = new Values(true);
export const xposTags = new Values(true);
export const features = new Values(true);
export const relations = new Values(true);
export const edges = new Values(true);

/** In the order of `WORD_COLUMNS`. */
export const VALUES: StaticArray<Values> = [forms, lemmas, uposTags, xposTags, features, relations, edges];
