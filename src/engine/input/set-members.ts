import { warning } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { attempt } from '../problems/refusal.ts';
import type { PlainFile } from './archives/unpack.ts';
import { glanceAt } from './decode.ts';
import { openFile } from './open.ts';
import type { ReadOptions } from './read-options.ts';

const LEFT_OUT = warning(
  'not-read',
  'left-out-file',
  'This file holds no annotation, unlike the others of the archive or folder. It was left out.',
  'If it is part of the corpus, save it in the format of the others.',
);

const [NO_WORDS, PLAIN_TEXT, WORKBOOK, ANNOTATED] = [0, 1, 2, 3];
const REPORT = /(?<![a-z])(report|scores|metrics)[^a-z/]*\.xlsx$/i;
const extensionIn = ({ name }: PlainFile): string | undefined => /\.\w+$/.exec(name)?.[0].toLowerCase();

const stemIn = ({ name }: PlainFile): string => name.replace(/\.\w+$/, '');

interface Member {
  file: PlainFile;
  locate: ProblemLog['locate'];
  worth?: number;
}

/**
 * Passes on the files of an archive or folder in their order, without those that only lie beside the data,
 * such as a configuration: files of another extension that hold less than the best.
 */
export class SetMembers {
  private waiting: Member[] = [];
  private lead: Member | undefined;
  private readonly passed = new Set<string>();

  constructor(
    private readonly options: ReadOptions,
    private readonly log: ProblemLog,
  ) {}

  /** A file that may be the only one is not judged, but waits for the next. */
  *add(file: PlainFile): Generator<PlainFile> {
    if (this.waiting.push({ file, locate: this.log.locate }) > 1)
      this.lead ??= this.waiting.find((member) => this.worthOf(member) === ANNOTATED);
    if (this.lead) yield* this.end();
  }

  *end(): Generator<PlainFile> {
    const { waiting } = this;
    for (const worth of waiting.length > 1 ? [WORKBOOK, PLAIN_TEXT] : [])
      this.lead ??= waiting.find((member) => this.worthOf(member) === worth);
    const { lead, log } = this;
    for (const member of waiting.splice(0)) {
      log.locate = member.locate;
      const isBeside =
        lead &&
        (extensionIn(member.file) !== extensionIn(lead.file) || REPORT.test(member.file.name)) &&
        this.worthOf(member) < this.worthOf(lead);
      // A treebank ships with the raw text of each file, under the same name.
      const isRawText = this.passed.has(stemIn(member.file));
      if (isBeside)
        log.add(
          isRawText ? { ...LEFT_OUT, kind: 'raw-text-beside', severity: 'info' } : LEFT_OUT,
          1,
          member.file.name,
        );
      else {
        this.passed.add(stemIn(member.file));
        yield member.file;
      }
    }
  }

  *of(files: Iterable<PlainFile>): Generator<PlainFile> {
    for (const file of files) yield* this.add(file);
    yield* this.end();
  }

  private worthOf(member: Member): number {
    if (member.worth !== undefined) return member.worth;
    const judged = attempt(() => {
      const bytes = glanceAt(member.file.bytes, this.options.encoding);
      const opened = openFile({ ...member.file, bytes }, {}, new ProblemLog('system'));
      if (!opened || REPORT.test(member.file.name)) return NO_WORDS;
      const [format, input] = opened;
      if (format.id === 'text' || format.id === 'token-lines') return PLAIN_TEXT;
      if (format.id !== 'arrays') return extensionIn(member.file) === '.xlsx' ? WORKBOOK : ANNOTATED;
      const [first] = format.sentences(input);
      return first ? ANNOTATED : NO_WORDS;
    });
    return (member.worth = judged.ok ? judged.value : NO_WORDS);
  }
}
