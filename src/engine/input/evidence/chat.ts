import { LIST_MARKER } from '../formats/fenced.ts';
import type { FileSample } from '../formats/format.ts';
import { itemsOf } from '../formats/layout/items.ts';
import { shareOf } from '../formats/sample.ts';
import type { ChatProse } from '../read-options.ts';
import { comparableText, sharedText, type Trial } from './trial.ts';

const MAX_LINES = 3;
/** Prose has its punctuation on the last word, which tokenized or tagged lines do not. */
const PROSE_END = /\s\S*[\p{L})][.!?:]+\W*$|^\p{L}+[!:]$|[：！]$/u;

/** The greeting, closing lines and list markers of a chat answer, where the other file has nothing like them. */
export function chatProse({ lines }: FileSample, own: Trial, other: Trial): ChatProse | undefined {
  const filled = lines.flatMap((text, i) => (text.trim() === '' ? [] : { text, number: i + 1 }));
  const isProse = ({ text }: { text: string }): boolean =>
    PROSE_END.test(text) &&
    !/\S\/\S+\s+\S+\/\S+/.test(text) &&
    sharedText(comparableText(text), other.text).share < 0.3;
  const run = (from: typeof filled): number[] => {
    const length = from.slice(0, MAX_LINES + 1).findIndex((line) => !isProse(line));
    return from.slice(0, Math.max(0, length)).map(({ number }) => number);
  };
  const prose = [...run(filled), ...(own.isWhole && other.isWhole ? run(filled.toReversed()) : [])];
  const data = filled.filter(({ number }) => !prose.includes(number));
  const markers =
    shareOf(data, ({ text }) => LIST_MARKER.test(text) && itemsOf(text).length > 1) >= 0.8 &&
    shareOf(other.sentences, ({ tokens }) => /^(?:\d+[.)]?|[-*•])$/.test(tokens[0]?.form ?? '')) < 0.5;
  return markers || prose.length > 0 ? { lines: prose, markers } : undefined;
}
