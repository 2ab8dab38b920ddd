import { entityTokens, taggedTokens } from '../../corpus/offset-spans.ts';
import type { Sentence } from '../../corpus/sentence.ts';
import type { Input } from './format.ts';
import { isEntityList, itemsOf, spanKeys, spansIn, textOf } from './json/offset-text.ts';
import { limitSentence, reportShape } from './json/problems.ts';
import { documents } from './json/records.ts';
import { JsonObject } from './json/value.ts';
import { notUsed } from './layout/grid.ts';
import { meaningOf } from './layout/names.ts';

/** Texts with their spans, as doccano, Label Studio and Prodigy export them. */
export function* readOffsets(input: Input): Generator<Sentence> {
  const { log, traits } = input;
  let count = 0;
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
    const ends = itemsOf(fields.tokens).map((each) => Number(each instanceof JsonObject && each.fields.end));
    const tokens = taggedTokens({ text, spans: spansIn(fields[key ?? '']), ends, line }, log);
    limitSentence(input, tokens.length, record);
    traits.sentenceEnds = ++count > 1;
    yield { tokens };
  }
}
