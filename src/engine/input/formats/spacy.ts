import { characterTags } from '../../corpus/offset-spans.ts';
import { OUTSIDE, plainToken, type Sentence, type Word } from '../../corpus/sentence.ts';
import { groupBy } from '../../primitives/group-by.ts';
import { fault } from '../../problems/notice.ts';
import type { Input } from './format.ts';
import { jsonFeatures, jsonForm, jsonHead, jsonInteger, jsonLabel } from './json/fields.ts';
import { breaksParagraph, OffsetText, spansIn, itemsOf } from './json/offset-text.ts';
import { limitSentence, report, reportShape } from './json/problems.ts';
import { documents } from './json/records.ts';
import { JsonList, JsonObject } from './json/value.ts';

const BAD_OFFSETS = fault(
  'malformed',
  'spacy-offsets',
  'The offsets of the tokens do not cover "text" in order. The text may have been edited, or a token removed.',
  'Export the document again with Doc.to_json(). Offsets count code points.',
);
const BAD_ID = fault(
  'malformed',
  'spacy-ids',
  'The ids of the tokens do not count from 0 across the document, so heads cannot be trusted.',
  'Export the document again with Doc.to_json().',
);

interface Span {
  entry: JsonObject;
  index: number;
  start: number;
  end: number;
}

/** Tokens with their offsets, or none if these do not fit the text. */
function spansOf(input: Input, tokens: JsonList, text: OffsetText): Span[] {
  const spans: Span[] = [];
  let covered = 0;
  for (const entry of tokens.items) {
    if (!(entry instanceof JsonObject)) {
      reportShape(input, entry, tokens);
      return [];
    }
    const { fields } = entry;
    const [start, end] = [jsonInteger(fields.start) ?? -1, jsonInteger(fields.end) ?? -1];
    const inOrder = covered <= start && start <= end && end <= text.length;
    const fits =
      inOrder &&
      !text.slice(covered, start).trim() &&
      (fields.text ?? text.slice(start, end)) === text.slice(start, end);
    if (!fits || jsonInteger(fields.id ?? spans.length) !== spans.length) {
      report(input, fits ? BAD_ID : BAD_OFFSETS, entry);
      return [];
    }
    spans.push({ entry, index: spans.length, start, end });
    covered = end;
  }
  if (text.slice(covered, text.length).trim()) report(input, BAD_OFFSETS, spans.at(-1)?.entry ?? tokens);
  return spans;
}

function bySentence(input: Input, document: JsonObject, spans: Span[]): Span[][] {
  const starts: number[] = [];
  for (const sent of itemsOf(document.fields.sents)) {
    const start = sent instanceof JsonObject ? jsonInteger(sent.fields.start) : undefined;
    if (start === undefined || start < (starts.at(-1) ?? 0)) reportShape(input, sent, document);
    else starts.push(start);
  }
  let passed = 0;
  return groupBy(spans, ({ start }) => {
    while (starts[passed] <= start) passed++;
    return passed;
  });
}

function wordOf(input: Input, { entry, index }: Span, form: string, sentence: Span[]): Word {
  const [{ fields }, from] = [entry, sentence[0].index];
  const deprel = jsonLabel(input, fields.dep, entry);
  let head = jsonHead(input, fields.head, entry);
  // A token that was never parsed also heads itself, but has an empty label.
  if (head === index) head = fields.dep === '' ? undefined : 0;
  else if (head !== undefined)
    head = head >= from && head < from + sentence.length ? head - from + 1 : OUTSIDE;
  return {
    form: jsonForm(input, form, entry),
    lemma: jsonLabel(input, fields.lemma, entry),
    upos: jsonLabel(input, fields.pos, entry),
    xpos: jsonLabel(input, fields.tag, entry),
    feats: jsonFeatures(input, fields.morph, entry),
    head,
    deprel: deprel === 'ROOT' ? 'root' : deprel,
    line: entry.line,
  };
}

function* sentencesOf(input: Input, document: JsonObject): Generator<Sentence> {
  const { text: raw, tokens, ents } = document.fields;
  if (typeof raw !== 'string' || !(tokens instanceof JsonList)) return reportShape(input, document, document);
  const text = new OffsetText(raw);
  const spans = spansOf(input, tokens, text);
  const tags = ents ? characterTags(Array.from(raw), spansIn(ents), document.line, input.log) : [];
  /** The end of the last token that is not white space. */
  let lastEnd: number | undefined;
  for (const own of bySentence(input, document, spans)) {
    limitSentence(input, own.length, own[0].entry);
    const sentence: Sentence = { tokens: [] };
    let opened = false;
    for (const span of own) {
      const { start, end } = span;
      const form = text.slice(start, end);
      const word = { ...wordOf(input, span, form, own), spans: tags[start] };
      sentence.tokens.push(plainToken(word, /\S/.test(text.slice(end, end + 1))));
      if (!form.trim()) continue;
      if (lastEnd === undefined) sentence.newDocument = '';
      else if (!opened && breaksParagraph(text.slice(lastEnd, start))) sentence.newParagraph = true;
      opened = true;
      lastEnd = end;
    }
    yield sentence;
  }
}

/** What `Doc.to_json` gives. */
export function* readSpacy(input: Input): Generator<Sentence> {
  let count = 0;
  let hasSents = false;
  for (const document of documents(input)) {
    count++;
    hasSents ||= document.fields.sents instanceof JsonList;
    yield* sentencesOf(input, document);
  }
  input.traits.sentenceEnds = hasSents || count > 1;
}
