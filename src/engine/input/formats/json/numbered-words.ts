import { plainToken, type Token, type Word, saysNoSpace } from '../../../corpus/sentence.ts';
import { fault } from '../../../problems/notice.ts';
import type { Input } from '../format.ts';
import { SentenceStream } from '../sentence-stream.ts';
import { jsonFeatures, jsonForm, jsonHead, jsonInteger, jsonLabel } from './fields.ts';
import { breaksParagraph, OffsetText } from './offset-text.ts';
import { limitSentence, report, reportShape } from './problems.ts';
import { JsonList, JsonObject, type Json } from './value.ts';

const BAD_ID = fault(
  'malformed',
  'json-bad-id',
  'The ids of this sentence do not count 1, 2, 3, so a word may be missing and heads cannot be trusted.',
  'Number the words of each sentence from 1, and put each multi-word token just before its words.',
);
const BROKEN_RANGE = fault(
  'malformed',
  'json-broken-range',
  'A multi-word token is not followed by all of its words.',
  'Add the missing words, or correct the id of the token.',
);

const FORM_KEYS = ['text', 'form'];
/** Older releases of Stanza keep offsets in `misc`. */
const OFFSETS = /start_char=(\d+)\|end_char=(\d+)/;
const BLANK_LINE_AFTER = /SpacesAfter=(?:\\[srt])*\\n(?:\\[srt])*\\n/;

/** An id is a number, a list of one or two, or a string such as `4-5` or `8.1`. */
function numbersOf(id: Json | undefined): (number | undefined)[] {
  if (id === undefined || id === null) return [];
  if (typeof id === 'number' && id >= 0 && Number.isSafeInteger(id)) return [id];
  return id instanceof JsonList ? id.items.map(jsonInteger) : String(id).split(/[-.]/).map(jsonInteger);
}

function spanOf({ fields }: JsonObject): (number | undefined)[] {
  const span = fields.dspan ?? fields.span;
  if (span instanceof JsonList) return span.items.map(jsonInteger);
  const inMisc = typeof fields.misc === 'string' ? OFFSETS.exec(fields.misc) : null;
  return (inMisc?.slice(1) ?? [fields.start_char, fields.end_char]).map(jsonInteger);
}

/** Reads sentences whose words are objects named after the CoNLL-U columns, as in Stanza and Trankit. */
export class NumberedWords {
  readonly stream: SentenceStream;
  private text: OffsetText | undefined;
  private lastEnd: number | undefined;
  private blankLineFollows = false;
  private count = 0;
  private misnumbered = false;

  constructor(private readonly input: Input) {
    this.stream = new SentenceStream(input.log);
  }

  beginDocument(text?: Json): void {
    this.stream.begin({ newDocument: '' });
    this.text = typeof text === 'string' ? new OffsetText(text) : undefined;
    this.lastEnd = undefined;
  }

  readSentence(list: JsonList): void {
    const entries = this.objectsOf(list);
    if (entries.length === 0) return;
    const [start] = spanOf(entries[0]);
    const gap = start !== undefined && this.lastEnd !== undefined && this.text?.slice(this.lastEnd, start);
    this.stream.begin(this.blankLineFollows || (gap && breaksParagraph(gap)) ? { newParagraph: true } : {});
    this.count = 0;
    this.misnumbered = false;

    const emptyNodes: [after: number, fields: string[]][] = [];
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      const { expanded } = entry.fields;
      const [first, last] = numbersOf(entry.fields.id);
      if (expanded instanceof JsonList && expanded.items.length > 0)
        this.addMultiword(entry, this.objectsOf(expanded));
      else if (last === undefined) this.add(entry, plainToken(this.nextWord(entry)));
      else if (first === this.count) emptyNodes.push([first, this.columnsOf(`${first}.${last}`, entry)]);
      else {
        const size = Math.max(0, last - this.count);
        const words = entries.slice(i + 1, i + 1 + size);
        if (first !== this.count + 1 || size === 0 || words.length < size)
          report(this.input, BROKEN_RANGE, entry);
        this.addMultiword(entry, words);
        i += words.length;
      }
    }
    if (this.count > 0) for (const [after, fields] of emptyNodes) this.stream.addEmptyNode(after, fields);
    else reportShape(this.input, list, list);
  }

  private objectsOf(list: JsonList): JsonObject[] {
    limitSentence(this.input, list.items.length, list);
    const objects = list.items.filter((item) => item instanceof JsonObject);
    if (objects.length < list.items.length) reportShape(this.input, list, list);
    return objects;
  }

  private addMultiword(entry: JsonObject, words: JsonObject[]): void {
    this.add(entry, {
      form: jsonForm(this.input, entry.firstOf(FORM_KEYS), entry),
      words: words.map((word) => this.nextWord(word)),
      multiword: true,
      misc: this.miscOf(entry),
    });
  }

  private add(entry: JsonObject, token: Token): void {
    const misc = this.miscOf(entry);
    const [start, end] = spanOf(entry);
    token.noSpaceAfter = saysNoSpace(misc) || entry.fields.spaces_after === '';
    this.stream.add(token, start !== undefined && start === this.lastEnd);
    this.lastEnd = end;
    this.blankLineFollows = misc !== undefined && BLANK_LINE_AFTER.test(misc);
  }

  private nextWord(entry: JsonObject): Word {
    const id = numbersOf(entry.fields.id);
    this.count++;
    if (id.length > 0 && (id.length > 1 || id[0] !== this.count) && !this.misnumbered) {
      this.misnumbered = true;
      report(this.input, BAD_ID, entry);
    }
    return this.wordOf(entry);
  }

  private wordOf(entry: JsonObject): Word {
    const { input } = this;
    const { fields } = entry;
    return {
      form: jsonForm(input, entry.firstOf(FORM_KEYS), entry),
      lemma: jsonLabel(input, fields.lemma, entry),
      upos: jsonLabel(input, fields.upos, entry),
      xpos: jsonLabel(input, fields.xpos, entry),
      feats: jsonFeatures(input, fields.feats, entry),
      head: jsonHead(input, fields.head, entry),
      deprel: jsonLabel(input, fields.deprel ?? fields.dep, entry),
      deps: jsonLabel(input, fields.deps, entry),
      misc: this.miscOf(entry),
      line: entry.line,
    };
  }

  private miscOf(entry: JsonObject): string | undefined {
    return jsonFeatures(this.input, entry.fields.misc, entry);
  }

  private columnsOf(id: string, entry: JsonObject): string[] {
    const { form, lemma, upos, xpos, feats, deps, misc } = this.wordOf(entry);
    return [id, form, lemma, upos, xpos, feats, '_', '_', deps, misc].map((value) => value ?? '_');
  }
}
