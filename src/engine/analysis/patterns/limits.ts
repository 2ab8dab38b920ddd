/** The outermost bins of the histogram take every surplus beyond them. */
export const MAX_SURPLUS = 5;
