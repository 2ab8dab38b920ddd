import type { Annotation, Example, ExampleWord } from '../engine/playground/example.ts';
import type { Trained, Training } from '../engine/playground/merges.ts';
import type { LeadSummary, ExamplePair } from '../engine/playground/resampling.ts';
import type { ItemMetric } from '../engine/scoring/metrics/item-metrics.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import type { LessonId } from './contents.ts';

/** What the student can change. `cuts` are the token boundaries, and `words` a token's division into words. */
export type Field =
  | 'cuts'
  | 'words'
  | 'opens'
  | 'upos'
  | 'xpos'
  | 'lemma'
  | 'feats'
  | 'head'
  | 'deprel'
  | 'spans';

/** What is shown beside the example. A metric's name stands for its formulas. */
export type Panel = ItemMetric | 'verdict' | 'bleu' | 'tag' | 'averages' | 'matrix' | 'word-accuracy';

/** The panel in view, and the tag whose scores it shows. */
export interface PanelChoice {
  formula?: string | null;
  tag?: string | null;
}

interface Text<Result> {
  id: LessonId;
  /**
   * In the prose, `*word*` is emphasis and `[[75.00 metrics.Words.f1]]` quotes a number of the
   * starting example by its path in the result. A test holds each such number against the engine.
   */
  before: string[];
  after: string[];
  task: string;
  /** Null if the task is solved; otherwise what is still wrong. It only compares the engine's scores. */
  check(result: Result): string | null;
}

export interface ExampleLesson extends Text<Report> {
  example: Example;
  fields: Field[];
  panels: Panel[];
}

export interface BootstrapLesson extends Text<ExamplePair & LeadSummary> {
  duel: { gold: Annotation; a: Annotation; b: Annotation };
}

export interface MergeLesson extends Text<Trained> {
  training: Training;
  /** Texts that the merges are tried on, by language. */
  others: Record<string, string>;
}

export type Lesson = ExampleLesson | BootstrapLesson | MergeLesson;

export interface ProseSpan {
  text: string;
  kind: 'plain' | 'emphasis' | 'number';
  path?: string;
}

export function spansOf(paragraph: string): ProseSpan[] {
  return paragraph.split(/(\*[^*]+\*|\[\[[^\]]+\]\])/).map((text): ProseSpan => {
    if (text.startsWith('*')) return { kind: 'emphasis', text: text.slice(1, -1) };
    if (!text.startsWith('[[')) return { kind: 'plain', text };
    const [number, path] = text.slice(2, -2).split(' ');
    return { kind: 'number', text: number, path };
  });
}

function wordOf(text: string): ExampleWord {
  const [form, upos, head, deprel, lemma, feats] = text.split('/').map((field) => field || undefined);
  return {
    form,
    upos,
    head: head === undefined ? undefined : Number(head) - 1,
    deprel,
    lemma,
    feats: feats?.replaceAll(',', '|'),
  };
}

/**
 * One side of an example, written on a line. A word is `form/UPOS/head/relation/lemma/features`, cut
 * off anywhere, with heads counted from 1 over the whole text. `|` parts tokens that have no space
 * between them, `¶` starts a sentence, and `token:word+word` is a multi-word token.
 */
export function side(notation: string): Annotation {
  return notation.split(' ').flatMap((chunk) =>
    chunk.split('|').map((written, i) => {
      const text = written.replace('¶', '');
      const [form, words] = text.includes('+') ? text.split(':') : [wordOf(text).form ?? ''];
      return {
        form,
        words: words?.split('+').map(wordOf) ?? [{ ...wordOf(text), form: undefined }],
        glued: i > 0,
        opens: written.startsWith('¶'),
      };
    }),
  );
}
