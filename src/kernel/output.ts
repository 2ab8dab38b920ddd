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

/** The first stop of each word's line, and of each token's. */
export const row = integers(LINES);
export const tokenRow = integers(LINES);

/** For each sentence, how many words and tokens the run has read by its end. */
export const wordsBy = integers(LINES);
export const tokensBy = integers(LINES);

/** For each sentence, the id in a comment that is spelled in the usual way, as offsets in the window. */
export const idFrom = integers(LINES);
export const idTo = integers(LINES);

/** The other comments that name a sentence or a document, as offsets in the window, each with its sentence. */
export const commentOf = integers(LINES + 1);
export const commentFrom = integers(LINES + 1);
export const commentTo = integers(LINES + 1);

export const forms = new Values();
export const lemmas = new Values();
export const uposTags = new Values();
export const xposTags = new Values();
export const features = new Values();
export const relations = new Values();
export const edges = new Values();

/** In the order of `WORD_COLUMNS`. */
export const VALUES: StaticArray<Values> = [forms, lemmas, uposTags, xposTags, features, relations, edges];
