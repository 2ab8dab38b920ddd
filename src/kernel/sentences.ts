/** Reads flawless ten-column sentences from the window. It repairs nothing: the first oddity ends the run. */

import * as out from './output';
import { Table } from './table';
import { find, flagsOfMisc, HAS_SPAN, NOT_A_NUMBER, numberIn, spells } from './text';
import { byteAt, findStops, stops, window } from './window';

/** As in the engine's `corpus.ts`. */
const ROOT = -1;
const NO_HEAD = -2;
const HEAD_OUTSIDE = -3;
const MULTIWORD = 1;

const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 0x20;
const HASH = 0x23;
const DASH = 0x2d;
const DOT = 0x2e;
const ONE = 0x31;
const UNDERSCORE = 0x5f;

/** Where the next line starts, its first stop, and its number. */
let at = 0;
let stop = 0;
let lineNumber = 0;
/** Where the data ends, and whether the file does too. */
let end = 0;
let endsFile = false;
/** The corpus's counts before this run, and this run's so far. */
let wordsBefore = 0;
let tokensBefore = 0;
let words = 0;
let tokens = 0;
let comments = 0;
let takesDeps = true;

/** The offset and line number after the last whole sentence. */
export let nextOffset = 0;
export let nextLine = 0;
export let sawCarriageReturn = false;

/** Takes this many bytes, which the host has put in the window. */
export function open(length: i32, isLast: boolean): void {
  findStops(length);
  end = window + length;
  endsFile = isLast;
  stop = 0;
}

/** Reads sentences from an offset in the window on, and gives how many. */
export function run(offset: i32, line: i32, wordCount: i32, tokenCount: i32, withDeps: boolean): i32 {
  at = window + (nextOffset = offset);
  while (stop > 0 && stops[stop - 1] >= at) stop--;
  while (stops[stop] < at) stop++;
  lineNumber = nextLine = line;
  wordsBefore = wordCount;
  tokensBefore = tokenCount;
  takesDeps = withDeps;
  words = tokens = comments = 0;
  sawCarriageReturn = false;

  let sentences = 0;
  for (; readSentence(); sentences++) {
    out.wordsBy[sentences] = words;
    out.tokensBy[sentences] = tokens;
    out.commentsBy[sentences] = comments;
    nextOffset = at - window;
    nextLine = lineNumber;
  }
  return sentences;
}

/** Whether the run came so near the end of the window that the sentence after it may only have been cut. */
export function reachedEnd(): boolean {
  return stops[stop + 10] >= end;
}

function readSentence(): boolean {
  const firstWord = words;
  if (!readComments() || !readRows() || words === firstWord || !endLine(stop) || !sentenceMayStart())
    return false;
  for (let word = firstWord; word < words; word++) {
    const position = out.head[word];
    if (position === NO_HEAD) continue;
    const inside = position === 0 ? ROOT : wordsBefore + firstWord + position - 1;
    out.head[word] = position > words - firstWord ? HEAD_OUTSIDE : inside;
  }
  return true;
}

function readComments(): boolean {
  while (byteAt(at) === HASH) {
    let key = at + 1;
    while (byteAt(key) === SPACE) key++;
    if (spells(key, 'sent_id') || spells(key, 'newdoc')) {
      out.commentFrom[comments] = at - window;
      out.commentTo[comments++] = stops[stop] - window;
    }
    if (!endLine(stop)) return false;
  }
  return true;
}

/** Reads up to a line that opens with a stop, as a blank one does. */
function readRows(): boolean {
  const firstWord = words;
  let rangeEnd = 0;
  while (at < stops[stop]) {
    for (let i = 0; i < 9; i++) if (byteAt(stops[stop + i]) !== TAB) return false;
    const idEnd = stops[stop];
    const position = words - firstWord + 1;
    const flags = flagsOfMisc(from(9), to(9));
    if (numberIn(at, idEnd) === position) {
      if (flags & HAS_SPAN || !readWord()) return false;
      if (position > rangeEnd) addToken(out.form[words], flags);
      out.token[words++] = tokensBefore + tokens - 1;
    } else if (!isEmptyNode(idEnd)) {
      const dash = find(DASH, at, idEnd);
      if (dash === idEnd || numberIn(at, dash) !== position || position <= rangeEnd) return false;
      rangeEnd = numberIn(dash + 1, idEnd);
      const form = out.forms.idOf(idEnd + 1, stops[stop + 1]);
      if (rangeEnd <= position || form < 0) return false;
      addToken(form, MULTIWORD | (flags & ~HAS_SPAN));
    }
    if (!endLine(stop + 9)) return false;
  }
  return rangeEnd <= words - firstWord;
}

function isEmptyNode(idEnd: i32): boolean {
  const dot = find(DOT, at, idEnd);
  return dot < idEnd && numberIn(at, dot) !== NOT_A_NUMBER && numberIn(dot + 1, idEnd) !== NOT_A_NUMBER;
}

/** Where a column of the current row starts and ends. ID is column 0. */
function from(column: i32): i32 {
  return stops[stop + column - 1] + 1;
}

function to(column: i32): i32 {
  return stops[stop + column];
}

/** The ids of UPOS, XPOS and FEATS. These repeat together, so one look-up finds all three. */
@unmanaged
class Bundle {
  upos: i32 = out.uposTags.idOf(from(3), to(3));
  xpos: i32 = out.xposTags.idOf(from(4), to(4));
  feats: i32 = out.features.idOf(from(5), to(5));
}

const bundles = new Table();

function readWord(): boolean {
  const entry = bundles.entryOf(from(3), to(5));
  if (entry.value === 0) entry.value = changetype<i32>(new Bundle());
  const bundle = changetype<Bundle>(entry.value);
  const ids =
    (out.form[words] = out.forms.idOf(from(1), to(1))) |
    (out.lemma[words] = out.lemmas.idOf(from(2), to(2))) |
    (out.upos[words] = bundle.upos) |
    (out.xpos[words] = bundle.xpos) |
    (out.feats[words] = bundle.feats) |
    (out.deprel[words] = out.relations.idOf(from(7), to(7))) |
    (out.deps[words] = out.edges.idOf(from(8), to(8)));
  const headless = to(6) - from(6) === 1 && byteAt(from(6)) === UNDERSCORE;
  const head = (out.head[words] = headless ? NO_HEAD : numberIn(from(6), to(6)));
  out.line[words] = lineNumber;
  // One negated id makes them all negative.
  return ids >= 0 && head !== NOT_A_NUMBER && (takesDeps || out.deps[words] === 0);
}

function addToken(form: i32, flags: i32): void {
  out.tokenForm[tokens] = form;
  out.tokenFirstWord[tokens] = wordsBefore + words;
  out.tokenFlags[tokens++] = flags;
}

/** Moves to the next line, if this stop is its LF or CR LF. */
function endLine(last: i32): boolean {
  if (byteAt(stops[last]) === CR && byteAt(stops[last] + 1) === LF) {
    sawCarriageReturn = true;
    last++;
  }
  if (byteAt(stops[last]) !== LF) return false;
  at = stops[last] + 1;
  stop = last + 1;
  lineNumber++;
  return true;
}

/** False after a stray blank line, where the sentence may go on. */
function sentenceMayStart(): boolean {
  if (at === end) return endsFile;
  if (byteAt(at) === ONE) return byteAt(at + 1) === TAB || byteAt(at + 1) === DASH;
  return byteAt(at) === HASH;
}
