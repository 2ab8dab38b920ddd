import {
  renumber,
  OUTSIDE,
  plainToken,
  type Sentence,
  type Token,
  type Word,
  saysNoSpace,
  spanTagIn,
} from '../../../corpus/sentence.ts';
import { cleanup, fault, warning, CHECK_COMPLETE } from '../../../problems/notice.ts';
import type { ProblemLog } from '../../../problems/problem-log.ts';
import type { Block, Row } from './blocks.ts';
import { BAD_ID } from './rows.ts';

const RENUMBERED = cleanup(
  'renumbered',
  'Word IDs do not run 1, 2, 3. They were renumbered, and the heads with them.',
  'Check that no line went missing here.',
);
const ODD_RANGE = warning(
  'odd-range',
  'odd-range',
  'A range does not name the words after it. As in the official scorer, it took as many of the following words as it spans.',
  'Put the range line just before its first word, with the lower number first.',
);
const BROKEN_RANGE = fault(
  'malformed',
  'broken-range',
  'A multi-word token overlaps another or runs past the end of its sentence.',
  'Make the range name exactly the word lines that follow it.',
);
const CUT_IN_RANGE = warning(
  'truncated',
  'cut-in-range',
  'The file ends among the words of a multi-word token, so it was probably cut short. That token was left out.',
  CHECK_COMPLETE,
);
const ZERO_ID = fault(
  'malformed',
  'zero-id',
  'A word has ID 0, so HEAD 0 could mean that word or the root.',
  'Number the words from 1, and keep HEAD 0 for the root.',
);
const NO_WORDS = fault(
  'malformed',
  'no-words',
  'This sentence has no word line.',
  'Add its words, or remove it.',
);

const KEY = /^# *(sent_id|newdoc|newpar)\b(?: +id\b)? *=?/;

function readComment(comment: string, sentence: Sentence): void {
  const match = KEY.exec(comment);
  if (!match) return;
  const value = comment.slice(match[0].length).trim();
  if (match[1] === 'sent_id') sentence.id = value;
  else if (match[1] === 'newdoc') sentence.newDocument = value;
  else sentence.newParagraph = true;
}

function toWord({ fields, spans = spanTagIn(fields[9]), line }: Row): Word {
  const [, form, lemma, upos, xpos, feats, head, deprel, deps, misc] = fields;
  const position = /\d/.test(head) ? Math.max(Number(head), OUTSIDE) : undefined;
  return { form, lemma, upos, xpos, feats, head: position, deprel, deps, misc, spans, line: line.number };
}

/** An ID that is used twice names no single word. */
function positionsOf(ids: number[]): Map<number, number> {
  const positions = new Map<number, number>();
  ids.forEach((id, index) => positions.set(id, positions.has(id) ? OUTSIDE : index + 1));
  return positions;
}

/** A spreadsheet may show a date as its count of days since 1900, which would pass for a word's ID. */
function isDayCount({ fields }: Row, next: Row | undefined): boolean {
  return fields[6] === '_' && /^[3-6]\d{4}$/.test(fields[0]) && parseInt(next?.fields[0] ?? '', 10) < 32;
}

export function blockToSentence(block: Block, endsFile: boolean, log: ProblemLog): Sentence | null {
  if (block.damaged || block.rows.length === 0) return null;
  const sentence: Sentence = { tokens: [], comments: block.comments, emptyNodes: [] };
  for (const comment of block.comments) readComment(comment, sentence);

  const ids: number[] = [];
  let misnumbered: Row | undefined;
  let range: { token: Token; row: Row; missing: number } | undefined;
  for (let index = 0; index < block.rows.length; index++) {
    const row = block.rows[index];
    const { fields, line } = row;
    if (isDayCount(row, block.rows[index + 1])) log.add(BAD_ID, line.number, line.text);
    const id = fields[0].trim() || String(ids.length + 1);
    const noSpaceAfter = saysNoSpace(fields[9]);
    if (id.includes('.')) sentence.emptyNodes?.push({ after: ids.length, fields });
    else if (id.includes('-')) {
      if (range?.missing) log.add(BROKEN_RANGE, line.number, line.text);
      const [first, last] = id.split('-').map(Number);
      const expected = (ids.at(-1) ?? first - 1) + 1;
      if (first !== expected || last < first) log.add(ODD_RANGE, line.number, line.text);
      const token = {
        form: fields[1],
        words: [],
        multiword: true,
        noSpaceAfter,
        feats: fields[5],
        misc: fields[9],
      };
      sentence.tokens.push(token);
      range = { token, row, missing: Math.max(0, last - first + 1) };
    } else {
      if (Number(id) === 0) log.add(ZERO_ID, line.number, line.text);
      if (ids.push(Number(id)) !== Number(id)) misnumbered ??= row;
      if (range?.missing) {
        range.token.words.push(toWord(row));
        range.missing--;
      } else sentence.tokens.push(plainToken(toWord(row), noSpaceAfter));
    }
  }
  if (range?.missing) {
    // A file that was cut short may stop among the words of its last token.
    const cut =
      endsFile &&
      range.token === sentence.tokens.at(-1) &&
      parseInt(range.row.fields[0], 10) === ids.length - range.token.words.length + 1;
    log.add(cut ? CUT_IN_RANGE : BROKEN_RANGE, range.row.line.number, range.row.line.text);
    if (cut) sentence.tokens.pop();
    if (sentence.tokens.length === 0) return null;
  } else if (ids.length === 0) log.add(NO_WORDS, block.rows[0].line.number, block.rows[0].line.text);

  if (misnumbered) {
    log.add(RENUMBERED, misnumbered.line.number, misnumbered.line.text);
    const positions = positionsOf(ids);
    renumber(sentence, (id) => positions.get(id) ?? OUTSIDE);
  }
  return sentence;
}
