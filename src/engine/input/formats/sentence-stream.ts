import type { Sentence, Token } from '../../corpus/sentence.ts';
import { checkSentence } from '../../problems/limits.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';

/** A value that fits in a column: tabs and line breaks become spaces. */
export function columnValue(value: string): string {
  for (let i = 0; i < value.length; i++) if (value.charCodeAt(i) < 32) return value.replace(/[\t\n\r]/g, ' ');
  return value;
}

/**
 * Gathers tokens into sentences, for formats that record the space before a token. A sentence is
 * held back until the next token comes, since that token says whether a space lies between them.
 */
export class SentenceStream {
  private ready: Sentence[] = [];
  private latest: Sentence | undefined;
  private isOpen = false;
  private header: Omit<Sentence, 'tokens'> = {};

  constructor(private readonly log: ProblemLog) {}

  /** Ends any open sentence, and gives the next one these properties. */
  begin(header: Omit<Sentence, 'tokens'> = {}): void {
    this.isOpen = false;
    Object.assign(this.header, header);
  }

  add(token: Token, noSpaceBefore = false): void {
    const previous = this.latest?.tokens.at(-1);
    const afterBreak = this.header.newParagraph || this.header.newDocument !== undefined;
    if (previous && noSpaceBefore && !afterBreak) previous.noSpaceAfter = true;
    if (this.latest && this.isOpen) {
      checkSentence(this.latest.tokens.push(token), this.log, token.words[0]?.line ?? 1, token.form);
      return;
    }
    if (this.latest) this.ready.push(this.latest);
    this.latest = { ...this.header, tokens: [token] };
    this.header = {};
    this.isOpen = true;
  }

  /** Keeps the ten columns of an empty node with the sentence that was added to last. */
  addEmptyNode(after: number, fields: string[]): void {
    if (this.latest) (this.latest.emptyNodes ??= []).push({ after, fields });
  }

  /** The sentences that can no longer change. */
  take(): Sentence[] {
    return this.ready.splice(0);
  }

  finish(): Sentence[] {
    if (this.latest) this.ready.push(this.latest);
    this.latest = undefined;
    return this.take();
  }
}
