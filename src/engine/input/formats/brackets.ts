import { plainToken, type Sentence } from '../../corpus/sentence.ts';
import { checkSentence } from '../../problems/limits.ts';
import { cleanup, fault } from '../../problems/notice.ts';
import { PROSE_AROUND } from './item-lines.ts';
import { type FileSample, type Format, shareOf } from './format.ts';
import { LineCursor } from './lines.ts';

const ONLY_LEAVES = cleanup(
  'tree-leaves',
  'The file holds bracketed trees. Their words and tags were read, but phrases are not scored.',
);
const EMPTY_ELEMENT = cleanup('empty-element', 'An empty element (-NONE-) is no word, and was left out.');
const UNBALANCED = fault(
  'malformed',
  'unbalanced-tree',
  'The brackets of this tree do not balance.',
  'Close every bracket, and write a bracket that is a word as -LRB- or -RRB-.',
);
const BARE_WORD = fault(
  'malformed',
  'bare-leaf',
  'A word of this tree has no tag of its own.',
  'Write each word as (TAG word), on one line.',
);

const ATOM = String.raw`[^\s()]+`;
/** A leaf, an opening bracket with its label, a closing bracket, or anything else. */
const PIECE = new RegExp(
  String.raw`\((${ATOM}|[()](?= [()]\)))\s+(${ATOM}|[()])\)|\(\s*(?:${ATOM})?|\)|${ATOM}`,
  'g',
);
/** A tree opens with a phrase or two, and then a leaf. Tokenized text has a space after its bracket. */
const OPENING = /^\s*\(\s*(?:[^\s()]+\s*)?\([^\s()\d][^\s()]*\s/m;

/** Some writers put a space before each closing bracket. */
const piecesOf = (text: string): RegExpExecArray[] => [
  ...text.replace(/(?<=\s[^\s()]+)(?<!\([^\s()]*) +\)/g, ')').matchAll(PIECE),
];

function recognises({ text, lines }: FileSample): boolean {
  if (!OPENING.test(text.slice(0, 2000))) return false;
  const words = piecesOf(lines.slice(0, 200).join('\n').slice(0, 8000)).filter(
    ([piece, tag]) => tag || !/^[()]/.test(piece),
  );
  return shareOf(words, ([, tag]) => tag !== undefined && !/^['"].*,$/.test(tag)) >= 0.7;
}

export const brackets: Format = {
  id: 'brackets',
  name: 'Bracketed trees',
  recognises,
  *sentences(input) {
    const { log, traits } = input;
    traits.loneTags = true;
    let sentence: Sentence = { tokens: [] };
    let opening = { text: '', number: 1 };
    let depth = 0;
    for (const line of new LineCursor(input)) {
      if (depth === 0 && !/^\s*(?:[()]|$)/.test(line.text)) {
        log.add(PROSE_AROUND, line.number, line.text);
        continue;
      }
      for (const [piece, tag, form] of piecesOf(line.text)) {
        if (depth === 0) opening = line;
        if (tag === '-NONE-') log.add(EMPTY_ELEMENT, line.number, piece);
        else if (tag) sentence.tokens.push(plainToken({ form, upos: tag, line: line.number }));
        else if (piece.startsWith('(')) depth++;
        else if (piece !== ')') log.add(BARE_WORD, line.number, piece);
        else if (--depth < 0) throw log.refusal(UNBALANCED, line.number, line.text);
        checkSentence(sentence.tokens.length, log, opening.number, opening.text);
        if (depth > 0 || sentence.tokens.length === 0) continue;
        log.addOnce(ONLY_LEAVES, opening.number, opening.text);
        yield sentence;
        sentence = { tokens: [] };
      }
    }
    if (depth > 0) log.add(UNBALANCED, opening.number, opening.text);
  },
};
