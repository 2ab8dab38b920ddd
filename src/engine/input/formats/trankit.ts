import type { Format } from './format.ts';
import { jsonDialectOf } from './json/dialect.ts';
import { NumberedWords } from './json/numbered-words.ts';
import { reportShape } from './json/problems.ts';
import { documents } from './json/records.ts';
import { JsonList, JsonObject } from './json/value.ts';

/** A document with `sentences`, or the lone sentence that `is_sent=True` gives. */
export const trankit: Format = {
  id: 'trankit',
  name: 'Trankit JSON',
  recognises: (sample) => jsonDialectOf(sample) === 'trankit',
  *sentences(input) {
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
  },
};
