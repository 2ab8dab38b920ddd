import type { Sentence } from '../../corpus/sentence.ts';
import type { Input } from './format.ts';
import { NumberedWords } from './json/numbered-words.ts';
import { reportShape } from './json/problems.ts';
import { nodesIn, records, documents } from './json/records.ts';
import { JsonList, JsonObject, type Json, type JsonNode } from './json/value.ts';

function isSentence(value: Json): boolean {
  return (
    value instanceof JsonList &&
    value.items.some((item) => item instanceof JsonObject && !('sentences' in item.fields))
  );
}

/** A list of words is a sentence, and a list of sentences a document. Documents may be listed in turn. */
function* sentencesIn(input: Input, node: JsonNode, words: NumberedWords, text?: Json): Generator<Sentence> {
  if (node instanceof JsonObject) {
    const { sentences, text } = node.fields;
    if (!(sentences instanceof JsonList)) reportShape(input, node, node);
    else yield* sentencesIn(input, sentences, words, text);
  } else if (isSentence(node)) {
    words.readSentence(node);
    yield* words.stream.take();
  } else {
    if (node.items.some(isSentence)) words.beginDocument(text);
    for (const item of nodesIn(input, node)) yield* sentencesIn(input, item, words);
  }
}

/** What `Document.to_dict` gives. */
export function* readStanza(input: Input): Generator<Sentence> {
  const words = new NumberedWords(input);
  for (const record of records(input)) yield* sentencesIn(input, record, words);
  yield* words.stream.finish();
}

/** A document with `sentences`, or the lone sentence that `is_sent=True` gives. */
export function* readTrankit(input: Input): Generator<Sentence> {
  const words = new NumberedWords(input);
  for (const document of documents(input)) {
    const { sentences, text } = document.fields;
    const isDocument = sentences instanceof JsonList;
    if (isDocument) words.beginDocument(text);
    for (const sentence of isDocument ? sentences.items : [document]) {
      const tokens = sentence instanceof JsonObject ? sentence.fields.tokens : undefined;
      if (tokens instanceof JsonList) words.readSentence(tokens);
      else reportShape(input, sentence, document);
      yield* words.stream.take();
    }
  }
  yield* words.stream.finish();
}
