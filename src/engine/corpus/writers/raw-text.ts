import type { Sentence, Token } from '../sentence.ts';

/** Han, kana, and their punctuation. Thai is left out: it does put a space between sentences. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff01-\uff60]/u;

/**
 * Files often leave SpaceAfter=No off the last token of a Chinese or Japanese sentence. A space
 * there would be the only one around, and so would give the boundary away.
 */
function runsOn(tokens: Token[]): boolean {
  if (tokens[tokens.length - 1].noSpaceAfter) return true;
  const joined = tokens.filter((token) => token.noSpaceAfter).length;
  return joined * 2 >= tokens.length - 1 && tokens.slice(-3).some((token) => UNSPACED.test(token.form));
}

/** Running text: a paragraph is one line, and a blank line parts paragraphs and documents. */
export function* writeRawText(sentences: Iterable<Sentence>): Iterable<string> {
  let gap: string | undefined;
  for (const { tokens, newParagraph, newDocument } of sentences) {
    if (tokens.length === 0) continue;
    const opensParagraph = gap !== undefined && (newParagraph || newDocument !== undefined);
    const text = tokens.map(
      ({ form, noSpaceAfter }, i) =>
        form.replace(/[\t\r\n]/g, ' ') + (noSpaceAfter || i === tokens.length - 1 ? '' : ' '),
    );
    yield (opensParagraph ? '\n\n' : (gap ?? '')) + text.join('');
    gap = runsOn(tokens) ? '' : ' ';
  }
  if (gap !== undefined) yield '\n';
}

/** The metrics that raw text gives away. Where it shows the tokens, only multi-word tokens hide the words. */
export function givenAwayByText(sentences: Iterable<Sentence>): ('Tokens' | 'Words')[] {
  let hidesWords = false;
  for (const sentence of sentences) {
    if (recordsSpacing([sentence])) return [];
    hidesWords ||= sentence.tokens.some(({ words }) => words.length > 1);
  }
  return hidesWords ? ['Tokens'] : ['Tokens', 'Words'];
}

/** Without any record of spacing, raw text has a space after every token, which gives the tokens away. */
export function recordsSpacing(sentences: Iterable<Sentence>): boolean {
  for (const { tokens } of sentences) if (tokens.some((token) => token.noSpaceAfter)) return true;
  return false;
}
