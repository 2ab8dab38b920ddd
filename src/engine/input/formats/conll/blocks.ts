import { checkSentence } from '../../../problems/limits.ts';
import { cleanup, type ProblemKind } from '../../../problems/notice.ts';
import type { ProblemLog } from '../../../problems/problem-log.ts';
import type { Line, LineCursor } from '../lines.ts';
import type { Layout } from './layout.ts';
import { parseRow, respelled } from './rows.ts';
import { DATE_RANGE, withRangeRestored } from './sheet.ts';

const EXTRA_BLANK = cleanup('extra-blank-line', 'Extra blank lines were skipped.');
export const INNER_BLANK = cleanup(
  'blank-line-in-sentence',
  'A blank line inside a sentence was skipped: the numbering goes on after it.',
);
const MISSING_BLANK = cleanup('missing-blank-line', 'The blank line after a sentence is missing.');
const WHITE_LINE = cleanup('white-space-line', 'A line of only white space was read as a blank line.');
const STRAY_COMMENT = cleanup('stray-comment', 'A comment inside a sentence was skipped.');

export interface Row {
  /** The ten columns of CoNLL-U. The ID is empty in a layout that has none. */
  fields: string[];
  spans?: string;
  line: Line;
}

/** The lines of one sentence. */
export interface Block {
  comments: string[];
  rows: Row[];
  /** One of its lines was refused, so its numbering says nothing. */
  damaged: boolean;
}

/** A block as first read. Its problems are logged only once it is kept. */
interface Paragraph extends Block {
  problems: [problem: ProblemKind, line: Line, count?: number][];
}

/** More than the log shows of one kind. */
const MAX_LISTED = 1000;

/** Past `MAX_LISTED`, lines skipped before the first row are only counted, so that millions of them cost no memory. */
function note({ problems, rows }: Paragraph, problem: ProblemKind, line: Line, count = 1): void {
  if (rows.length === 0 && problems.length >= MAX_LISTED) {
    for (let at = MAX_LISTED; at < problems.length; at++) {
      if (problems[at][0].kind !== problem.kind) continue;
      problems[at][2] = (problems[at][2] ?? 1) + count;
      return;
    }
  }
  problems.push([problem, line, count]);
}

const heldLines = ({ comments, rows, problems }: Paragraph): number =>
  Math.max(comments.length, rows.length, problems.length - rows.length);
const isWord = (row: Row): boolean => !/[-.]/.test(row.fields[0]);
const hasRoot = (rows: Row[]): boolean => rows.some((row) => row.fields[6].trim() === '0');
const numberOf = (row: Row): number => parseInt(row.fields[0], 10);

/** Cuts a file into sentences, whatever has happened to its blank lines. */
export class BlockReader {
  constructor(
    private readonly cursor: LineCursor,
    private readonly layout: Layout,
    private readonly log: ProblemLog,
    private readonly fromSheet: boolean,
  ) {}

  /** The next block, which has no rows only at the end of the file. Null if it needs more of a stream. */
  next(): Block | null {
    const { cursor } = this;
    const start = { offset: cursor.offset, number: cursor.number };
    const block = this.readParagraph();
    let rooted = hasRoot(block.rows);
    let previous = [...block.rows];

    while (!cursor.done && this.nextLineContinues(previous)) {
      const { offset, number } = cursor;
      const more = this.readParagraph(block);
      // IDs that run on through a whole file must not fuse its sentences.
      const headless = more.rows.every((row) => !/\d/.test(row.fields[6])) && !rooted;
      const belongs = headless
        ? numberOf(block.rows[0]) === 1 && (start.number > 1 || previous.length === 1)
        : !(rooted && hasRoot(more.rows));
      if (!belongs || more.rows.length === 0) {
        Object.assign(cursor, { offset, number });
        break;
      }
      block.problems.push([INNER_BLANK, more.rows[0].line]);
      for (const problem of more.problems) block.problems.push(problem);
      for (const row of more.rows) block.rows.push(row);
      block.damaged ||= more.damaged;
      rooted ||= hasRoot(more.rows);
      previous = more.rows;
    }
    if (cursor.sawCut) {
      Object.assign(cursor, start);
      return null;
    }
    for (const [problem, line, count] of block.problems) this.log.add(problem, line.number, line.text, count);
    return block;
  }

  private nextLineContinues(rows: Row[]): boolean {
    const last = rows.at(-1);
    if (!last || this.layout.columns[0] !== 'ID') return false;
    const { offset, number } = this.cursor;
    const line = this.cursor.nextFilled();
    Object.assign(this.cursor, { offset, number });
    const isRange = last.fields[0].includes('-');
    const id = /^ *(\d+)(\.\d)?/.exec(line?.text ?? '');
    return (
      id !== null &&
      Number(id[1]) === numberOf(last) + (isRange || id[2] ? 0 : 1) &&
      (isRange || id[1] !== '1' || !!id[2])
    );
  }

  /** Reads up to a blank line, or to where the numbering starts again. It may go on from an `earlier` one. */
  private readParagraph(earlier?: Paragraph): Paragraph {
    const { cursor, layout } = this;
    const block: Paragraph = { comments: [], rows: [], damaged: false, problems: [] };
    // The place after the last row: what follows it may belong to the next sentence.
    let afterRow = { offset: cursor.offset, number: cursor.number };
    let problemsAfterRow = 0;
    let words = 0;

    for (let line = cursor.next(); line; line = cursor.next()) {
      const { text } = line;
      checkSentence(heldLines(block) + (earlier ? heldLines(earlier) : 0), this.log, line.number, text);
      if (text.trim() === '') {
        if (text !== '') note(block, WHITE_LINE, line);
        if (block.rows.length > 0) return block;
        const skipped = text === '' && block.problems.length >= MAX_LISTED ? cursor.skipEmptyLines() : 0;
        if (text === '') note(block, EXTRA_BLANK, line, 1 + skipped);
      } else if (this.isComment(text)) {
        if (block.rows.length > 0) block.problems.push([STRAY_COMMENT, line]);
        else block.comments.push(text.endsWith('\t') ? text.trim() : text.trimStart());
      } else {
        const restored = this.fromSheet ? withRangeRestored(text, words + 1) : null;
        const repairs: ProblemKind[] = [];
        const plain = restored ?? respelled(text, layout, (repair) => repairs.push(repair));
        const row = parseRow(plain, layout, cursor.unterminated);
        const { fields, problem = restored ? DATE_RANGE : undefined } = row;
        if (fields && words > 0 && /^ *0*1(-\d+)? *$/.test(fields[0])) {
          Object.assign(cursor, afterRow);
          block.problems.length = problemsAfterRow;
          block.problems.push([MISSING_BLANK, line]);
          return block;
        }
        for (const repair of repairs) note(block, repair, line);
        if (problem) note(block, problem, line);
        block.damaged ||= problem?.severity === 'error';
        if (!fields) continue;
        block.rows.push({ fields, line });
        if (isWord({ fields, line })) words++;
        afterRow = { offset: cursor.offset, number: cursor.number };
        problemsAfterRow = block.problems.length;
      }
    }
    const last = block.rows.at(-1);
    if (last) block.problems.push([MISSING_BLANK, last.line]);
    return block;
  }

  private isComment(text: string): boolean {
    if (!/^ *#/.test(text)) return false;
    // Where ID is not the first column, a row may begin with the token "#".
    const { columns } = this.layout;
    return (
      columns[0] === 'ID' ||
      (columns.length > 1 ? text.split('\t').length !== columns.length : /^# /.test(text))
    );
  }
}
