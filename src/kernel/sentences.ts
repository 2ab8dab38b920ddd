/** Reads flawless ten-column sentences from the window. It repairs nothing: the first oddity ends the run. */

import * as out from './output';
import { find, flagsOfMisc, HAS_SPAN, isUnset, mayBeBlank, NOT_A_NUMBER, numberIn } from './text';
import { pastSpaces, spellsWord } from './text';
import { byteAt, endOf, findStops, startOf, stops, window } from './window';

/** As in the engine's `corpus.ts`. */
const NO_HEAD = -2;
const MULTIWORD = 1;

const TAB = 9;
const LF = 10;
const CR = 13;
const HASH = 0x23;
const DASH = 0x2d;
const DOT = 0x2e;
const ONE = 0x31;
const EQUALS = 0x3d;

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
let sentences = 0;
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
  words = tokens = sentences = 0;
  sawCarriageReturn = false;

  for (; readSentence(); sentences++) {
    out.wordsBy[sentences] = words;
    out.tokensBy[sentences] = tokens;
    nextOffset = at - window;
    nextLine = lineNumber;
  }
  if (sentences > 0) out.fillIds(out.wordsBy[sentences - 1], out.tokensBy[sentences - 1], wordsBefore);
  return sentences;
}

/** Whether the run came so near the end of the window that the sentence after it may only have been cut. */
export function reachedEnd(): boolean {
  return stops[stop + 10] >= end;
}

function readSentence(): boolean {
  const firstWord = words;
  return readComments() && readRows() && words > firstWord && endLine(stop) && sentenceMayStart();
}

/** As the engine's `readComment` reads what follows a key, but for the trimming. */
function nameFrom(keyEnd: i32): i32 {
  let from = pastSpaces(keyEnd);
  if (spellsWord(from, 'id')) from = pastSpaces(from + 2);
  return out.VALUES[out.NAMES].idOf(byteAt(from) === EQUALS ? from + 1 : from, stops[stop]);
}

function readComments(): boolean {
  out.sentenceName[sentences] = out.documentName[sentences] = -1;
  while (byteAt(at) === HASH) {
    const key = pastSpaces(at + 1);
    if (spellsWord(key, 'sent_id')) out.sentenceName[sentences] = nameFrom(key + 7);
    if (spellsWord(key, 'newdoc')) out.documentName[sentences] = nameFrom(key + 6);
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
    const flags = flagsOfMisc(startOf(stop, 9), endOf(stop, 9));
    if (flags & HAS_SPAN || mayBeBlank(idEnd + 1, endOf(stop, 1))) return false;
    if (numberIn(at, idEnd) === position) {
      if (!readWord()) return false;
      if (position > rangeEnd) addToken(flags);
      out.token[words++] = tokensBefore + tokens - 1;
    } else if (!isEmptyNode(idEnd)) {
      const dash = find(DASH, at, idEnd);
      if (dash === idEnd || numberIn(at, dash) !== position || position <= rangeEnd) return false;
      rangeEnd = numberIn(dash + 1, idEnd);
      if (rangeEnd <= position) return false;
      addToken(MULTIWORD | flags);
    }
    if (!endLine(stop + 9)) return false;
  }
  return rangeEnd <= words - firstWord;
}

function isEmptyNode(idEnd: i32): boolean {
  const dot = find(DOT, at, idEnd);
  return dot < idEnd && numberIn(at, dot) !== NOT_A_NUMBER && numberIn(dot + 1, idEnd) !== NOT_A_NUMBER;
}

function readWord(): boolean {
  const from = startOf(stop, 6);
  const to = endOf(stop, 6);
  out.head[words] = isUnset(from, to) ? NO_HEAD : numberIn(from, to);
  out.row[words] = stop;
  out.line[words] = lineNumber;
  return out.head[words] !== NOT_A_NUMBER && (takesDeps || isUnset(startOf(stop, 8), endOf(stop, 8)));
}

function addToken(flags: i32): void {
  out.tokenRow[tokens] = stop;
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
