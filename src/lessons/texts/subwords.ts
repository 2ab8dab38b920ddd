import { twoDecimals } from '../../engine/primitives/numbers.ts';
import type { MergeLesson } from '../lesson.ts';

export const subwords: MergeLesson = {
  id: 'subwords',
  before: [
    'A language model reads *pieces*, not words. *Byte-pair encoding*, or BPE, learns them from a text. It starts with single characters, finds the two pieces that most often stand side by side in a word, and *merges* them into one. Then it does so again. The list of merges is the tokenizer.',
    '*Fertility* is the number of pieces for each word. The lower it is, the less a text costs, and the more of it a model can hold. Step through the merges, and watch which text they help. Then try a text of your own.',
  ],
  training: {
    text: 'The otter and the other otters swim in the river. Then the mother otter brings the others their dinner.',
    steps: 0,
  },
  others: {
    Polish: 'Wczoraj czytałem ciekawą książkę o ptakach.',
    Greek: 'Η γάτα κοιμάται δίπλα στο παράθυρο.',
  },
  after: [
    'At the start the [[19 texts.0.tokens]] English words take [[83 texts.0.pieces]] pieces, one for each letter. The first merge alone saves [[10 next.count]] of them. The Polish sentence takes [[37 texts.1.pieces]] pieces, and gains only where it happens to share a pair of letters with the English one. The Greek one shares none, and never gains.',
    'Real tokenizers learn many thousands of merges, mostly from English, and many start from *bytes*, of which a Greek letter has two and a Thai one three. So the same sentence costs more in one language than in another. That ratio is the *premium*. And since fertility always falls on the training text, measure it on other text.',
  ],
  task: 'Change the training text, and merge until the Polish sentence has a fertility of 2 or less.',
  check: ({ texts: [, { fertility }] }) =>
    fertility <= 2
      ? null
      : `Its fertility is ${twoDecimals(fertility)}. A tokenizer learns only the pairs that its training text has.`,
};
