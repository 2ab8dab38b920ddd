import { wordsOf } from '../../corpus/sentence.ts';
import { encodeUtf8, previewUtf8 } from '../../primitives/utf8.ts';
import { fault, type ProblemKind } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { conllu } from './conllu.ts';
import type { Format } from './format.ts';
import { jsonDialectOf } from './json/dialect.ts';
import { reportShape } from './json/problems.ts';
import { documents } from './json/records.ts';

const NOT_CONLLU = fault(
  'unknown-format',
  'udpipe-not-conllu',
  'The "result" of this reply is not CoNLL-U.',
  'Ask UDPipe for output=conllu, which is its default.',
);

/** The CoNLL-U is one string on one line of the file, so all its problems belong to that line. */
class OneLineLog extends ProblemLog {
  constructor(
    private readonly outer: ProblemLog,
    private readonly line: number,
  ) {
    super(outer.file);
  }

  override add(problem: ProblemKind, _line: number, excerpt?: string | (() => string), count?: number): void {
    super.add(problem, this.line, excerpt, count);
    this.outer.add(problem, this.line, excerpt, count);
  }
}

const GLANCED_BYTES = 4096;

/** The model that a reply names, which stands before its result or after it. */
export function modelOf(reply: Uint8Array): string | undefined {
  const ends = [reply.subarray(0, GLANCED_BYTES), reply.subarray(-GLANCED_BYTES)].map(previewUtf8);
  return /"model"\s*:\s*"([^"\\\n]{1,200})"/.exec(ends.join('\n'))?.[1];
}

export const udpipe: Format = {
  id: 'udpipe',
  name: 'UDPipe reply',
  recognises: (sample) => jsonDialectOf(sample) === 'udpipe',
  *sentences(input) {
    for (const reply of documents(input)) {
      const { result } = reply.fields;
      const line = reply.lines?.get('result') ?? reply.line;
      if (typeof result !== 'string') reportShape(input, reply, reply);
      else if (result.trim() && !/^(?:\d+\t|#)/m.test(result)) input.log.add(NOT_CONLLU, line, result);
      else {
        const log = new OneLineLog(input.log, line);
        for (const sentence of conllu.sentences({ bytes: encodeUtf8(result), log, traits: input.traits })) {
          for (const word of wordsOf(sentence)) word.line = line;
          yield sentence;
        }
      }
    }
  },
};
