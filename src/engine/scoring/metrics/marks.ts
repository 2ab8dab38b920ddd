/** What can be right about a gold word, as bits. Every mark but `content` implies `aligned`. */
export const MARK = {
  aligned: 1,
  upos: 2,
  xpos: 4,
  feats: 8,
  lemma: 16,
  head: 32,
  relation: 64,
  /** Its functional children pair up with the system word's, each with the same relation, UPOS and features. */
  children: 128,
  /** Its own relation is a content relation. The only mark that system words carry too. */
  content: 256,
} as const;
