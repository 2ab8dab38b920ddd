import { entityTokens, taggedTokens, type OffsetSpan } from '../../corpus/offset-spans.ts';
import type { Sentence } from '../../corpus/sentence.ts';
import { fault, type ProblemKind } from '../../problems/notice.ts';
import type { Input } from './format.ts';
import {
  isEntityList,
  itemsOf,
  OffsetText,
  SPAN_KEYS,
  spanKeys,
  spansIn,
  textOf,
} from './json/offset-text.ts';
import { limitSentence, reportShape } from './json/problems.ts';
import { documents } from './json/records.ts';
import { isNode, JsonObject, type Field } from './json/value.ts';
import { notUsed } from './layout/grid.ts';
import { meaningOf } from './layout/names.ts';

const misplaced = (cause: string): ProblemKind =>
  fault(
    'malformed',
    'span-offsets',
    `${cause}, so its place is unknown.`,
    'Give each span a "label", a "start" and an "end" in code points from 0, the end just after its last one. Or write a tag, such as B-PER or O, for each word.',
  );

const lettersIn = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Each entry of a list of spans must have offsets, and its own text, if it has one, must stand there. */
function checkEntry(entry: Field, text: OffsetText, input: Input, line: number): void {
  const { log } = input;
  const fields = entry instanceof JsonObject ? entry.fields : {};
  const { result, value, word, entity_group: group } = fields;
  if (result || value instanceof JsonObject)
    return [...itemsOf(result), value]
      .filter((each) => spansIn(each)[0])
      .forEach((each) => checkEntry(each, text, input, line));
  const [span] = spansIn(entry);
  const found = span && text.slice(span[0], span[1]);
  // A pipeline's word may have lost its accents, or be [UNK].
  const own = fields.text ?? (group && typeof word === 'string' && /^[\w ]+$/.test(word + found) && word);
  const at = isNode(entry) ? entry.line : line;
  if (!span)
    log.add(misplaced('A span lacks a start, an end or a label'), at, Object.keys(fields).join(', '));
  else if (typeof own === 'string' && lettersIn(own) !== lettersIn(found))
    log.add(misplaced('A span’s offsets do not point at its text'), at, `"${found}" for "${own}"`);
}

/** Whether a span lacks just the first or the last letter of a word. Only a script with letter case shows where words end. */
const isOffByOne = (text: OffsetText, [start, end, , word]: OffsetSpan): boolean =>
  !word &&
  (/^\P{L}?\p{LC}{2}$/u.test(text.slice(start - 2, start + 1)) ||
    /^\p{LC}{2}\P{L}?$/u.test(text.slice(end - 1, end + 2)));

/** Texts with their spans, as doccano, Label Studio and Prodigy export them. */
export function* readOffsets(input: Input): Generator<Sentence> {
  const { log, traits } = input;
  let [count, spanCount] = [0, 0];
  const shifted: [line: number, words: string][] = [];
  let key: string | undefined;
  for (const record of documents(input, isEntityList)) {
    if (!(record instanceof JsonObject)) {
      traits.entitiesAlone = true;
      yield { tokens: entityTokens(spansIn(record), record.line) };
      continue;
    }
    const { fields, line } = record;
    const [text, keys] = [textOf(record), spanKeys(record)];
    // Once a system's file has shown a prediction, no other key stands in for it.
    const isOwn = (name = ''): boolean => (meaningOf(name).side ?? 'gold') === log.file;
    if (!key || !isOwn(key)) key = keys.find(isOwn) ?? key ?? keys[0];
    const unused = keys.filter((each) => each !== key).map((each) => `"${each}"`);
    if (unused.length > 0) log.addOnce(notUsed(unused, 'key'), line);
    if (typeof text !== 'string') return reportShape(input, record, record);
    const whole = new OffsetText(text);
    for (const entry of itemsOf(record.firstOf(key ? [key] : SPAN_KEYS)))
      checkEntry(entry, whole, input, line);
    const ends = itemsOf(fields.tokens).map((each) => Number(each instanceof JsonObject && each.fields.end));
    const spans = spansIn(fields[key ?? '']);
    spanCount += spans.length;
    for (const span of spans)
      if (isOffByOne(whole, span)) shifted.push([line, whole.slice(span[0], span[1])]);
    const tokens = taggedTokens({ text, spans, ends, line }, log);
    limitSentence(input, tokens.length, record);
    traits.sentenceEnds = ++count > 1;
    yield { tokens };
  }
  if (shifted.length > Math.max(2, 0.7 * spanCount))
    log.add(misplaced('Nearly every span lacks one letter of a word'), ...shifted[0]);
}
