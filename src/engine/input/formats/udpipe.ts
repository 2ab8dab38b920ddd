import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { encodeUtf8, previewUtf8 } from '../../primitives/utf8.ts';
import { fault } from '../../problems/notice.ts';
import { conllu } from './conllu.ts';
import type { Input } from './format.ts';
import { reportShape } from './json/problems.ts';
import { documents } from './json/records.ts';

const NOT_CONLLU = fault(
  'unknown-format',
  'udpipe-not-conllu',
  'The "result" of this reply is not CoNLL-U.',
  'Ask UDPipe for output=conllu, which is its default.',
);

const GLANCED_BYTES = 4096;

/** The model that a reply names, which stands before its result or after it. */
export function modelOf(reply: Uint8Array): string | undefined {
  const ends = [reply.subarray(0, GLANCED_BYTES), reply.subarray(-GLANCED_BYTES)].map(previewUtf8);
  return /"model"\s*:\s*"([^"\\\n]{1,200})"/.exec(ends.join('\n'))?.[1];
}

export function* readUdpipe(input: Input): Generator<Sentence> {
  const { log, traits } = input;
  const { locate } = log;
  for (const reply of documents(input)) {
    const { result } = reply.fields;
    const line = reply.lines?.get('result') ?? reply.line;
    if (typeof result !== 'string') reportShape(input, reply, reply);
    else if (result.trim() && !/^(?:\d+\t|#)/m.test(result)) log.add(NOT_CONLLU, line, result);
    else {
      // The CoNLL-U is one string on one line of the file, so all its problems belong to that line.
      log.locate = () => locate(line);
      for (const sentence of conllu.sentences({ bytes: encodeUtf8(result), log, traits })) {
        for (const word of wordsOf(sentence)) word.line = line;
        yield sentence;
      }
      log.locate = locate;
    }
  }
}
