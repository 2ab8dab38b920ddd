import type { Annotation } from '../../engine/playground/example.ts';
import { percent } from '../../engine/primitives/numbers.ts';
import { type ExampleLesson, side } from '../lesson.ts';

/** A word is `form/tag`, or has the tag O. */
const tagged = (notation: string): Annotation =>
  side(notation).map((token) => ({ ...token, words: [{ spans: token.words[0].upos ?? 'O' }] }));

export const spans: ExampleLesson = {
  id: 'spans',
  before: [
    'A name can be several words long, so a system that finds names marks *spans*. It does so with a tag for each word: B- begins a span, I- goes on with it, and O is outside any. It is tempting to score these like other tags, by the share of words that are right.',
    'But most words are in no name, and each of them is a free point. So spans are counted whole: one is correct only if its *type*, its *first word* and its *last word* are all gold’s. Precision, recall and F1 then follow as for a tag, and the words outside earn nothing.',
  ],
  example: {
    gold: tagged(
      'The Otter/B-ORG Rescue/I-ORG Trust/I-ORG moved two seals|. ¶They left Cape/B-LOC Wrath/I-LOC today|. ¶Both now live near Oban/B-LOC|.',
    ),
    system: tagged(
      'The Otter/B-ORG Rescue/I-ORG Trust moved two seals|. ¶They left Cape/B-LOC Wrath/I-LOC today|. ¶Both now live near Oban/B-PER|.',
    ),
  },
  fields: ['spans'],
  panels: ['Spans', 'word-accuracy'],
  after: [
    'At the start [[18 spans.words.correct]] of the [[20 spans.words.gold]] words have the right tag, an accuracy of [[90.00 spans.words.accuracy]]. Yet only [[1 metrics.Spans.correct]] of the [[3 metrics.Spans.gold]] names is right, and F1 is [[33.33 metrics.Spans.f1]]. One name has a *wrong boundary*, and one a *wrong type*. Each is both a miss and a false alarm, so it costs more than leaving the name out.',
    'Set every tag to O. The system now finds nothing, and most of its words are still right. In real text names are rarer than here, and such a system can be right on more than nine words in ten.',
  ],
  task: 'Bring Spans F1 down to 0 while accuracy by word stays at 85 or more.',
  check({ metrics, spans }) {
    if (metrics.Spans.correct > 0) return `F1 is ${percent(metrics.Spans.f1)}: a name is still right.`;
    const accuracy = spans?.words.accuracy ?? 0;
    return accuracy >= 0.85
      ? null
      : `Accuracy is ${percent(accuracy)}. One wrong word is enough to spoil a name.`;
  },
};
