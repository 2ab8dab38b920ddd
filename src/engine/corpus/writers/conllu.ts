import { SPAN_KEY, spanTagIn, wordsOf, type Sentence, type Word } from '../sentence.ts';

const NO_SPACE = 'SpaceAfter=No';

/** A value as a column: never empty, and without the characters that part columns and lines. */
function field(value: string | undefined): string {
  return value ? value.replace(/[\t\r\n]/g, ' ') : '_';
}

/** ID to DEPREL, which CoNLL-U and CoNLL-X share. A head that names no word stays outside the sentence. */
function sharedFields(word: Word, id: number, wordCount: number): string {
  const { form, lemma, upos, xpos, feats, head, deprel } = word;
  const position = head === undefined ? '_' : String(head < 0 || head > 2 ** 30 ? wordCount + 1 : head);
  return [String(id), form, lemma, upos, xpos, feats, position, deprel].map(field).join('\t');
}

/** MISC as it was read, unless it disagrees with the token about the space after it. */
function miscOf(misc: string | undefined, noSpaceAfter = false): string {
  const items = misc && misc !== '_' ? misc.split('|') : [];
  if (items.includes(NO_SPACE) === noSpaceAfter) return field(misc);
  return field((noSpaceAfter ? [...items, NO_SPACE] : items.filter((item) => item !== NO_SPACE)).join('|'));
}

function withSpanTag({ misc = '_', spans = '_' }: Word): string {
  if (spans === '_' || spanTagIn(misc)) return misc;
  return `${misc === '_' ? '' : `${misc}|`}${SPAN_KEY}${spans}`;
}

function commentsOf({ comments, id, newDocument, newParagraph }: Sentence): string[] {
  if (comments?.length) return [...comments];
  const lines: string[] = [];
  if (newDocument !== undefined) lines.push(newDocument ? `# newdoc id = ${field(newDocument)}` : '# newdoc');
  if (newParagraph) lines.push('# newpar');
  if (id) lines.push(`# sent_id = ${field(id)}`);
  return lines;
}

function linesOf(sentence: Sentence): string[] {
  const lines = commentsOf(sentence);
  const wordCount = wordsOf(sentence).length;
  const nodes = sentence.emptyNodes ?? [];
  let id = 0;
  let node = 0;
  const addEmptyNodes = (upTo: number): void => {
    for (; node < nodes.length && nodes[node].after <= upTo; node++)
      lines.push(nodes[node].fields.map(field).join('\t'));
  };

  addEmptyNodes(0);
  for (const token of sentence.tokens) {
    const { words, noSpaceAfter } = token;
    const isRange = token.multiword || words.length !== 1;
    if (isRange) {
      const range = `${id + 1}-${id + words.length}`;
      const misc = miscOf(token.misc, noSpaceAfter);
      lines.push(`${range}\t${field(token.form)}\t_\t_\t_\t${field(token.feats)}\t_\t_\t_\t${misc}`);
    }
    for (const word of words) {
      const misc = isRange ? field(withSpanTag(word)) : miscOf(withSpanTag(word), noSpaceAfter);
      lines.push(`${sharedFields(word, ++id, wordCount)}\t${field(word.deps)}\t${misc}`);
      addEmptyNodes(id);
    }
  }
  addEmptyNodes(Infinity);
  return lines;
}

/** One chunk a sentence. */
export function* writeConllu(sentences: Iterable<Sentence>): Iterable<string> {
  for (const sentence of sentences) yield `${linesOf(sentence).join('\n')}\n\n`;
}

/** Words only: the format has no place for comments, ranges, empty nodes, DEPS or MISC. */
export function* writeConllx(sentences: Iterable<Sentence>): Iterable<string> {
  for (const sentence of sentences) {
    const words = wordsOf(sentence);
    yield `${words.map((word, i) => `${sharedFields(word, i + 1, words.length)}\t_\t_\n`).join('')}\n`;
  }
}
