import { SIGNIFICANCE } from '../../engine/experiment/bootstrap.ts';
import { type BootstrapLesson, side } from '../lesson.ts';

const SENTENCES = [
  'Otters/NOUN fish/VERB here/ADV',
  'Gulls/NOUN watch/VERB boats/NOUN',
  'Tides/NOUN turn/VERB slowly/ADV',
  'Cold/ADJ rain/NOUN falls/VERB',
  'Crabs/NOUN hide/VERB well/ADV',
  'Ferries/NOUN cross/VERB daily/ADV',
  'Moss/NOUN covers/VERB stones/NOUN',
  'Thick/ADJ fog/NOUN lifts/VERB',
  'Herons/NOUN stand/VERB still/ADV',
  'Waves/NOUN break/VERB early/ADV',
];

const text = SENTENCES.map((sentence) => `¶${sentence}`);
const mistagged = (sentence: string): string => sentence.replace(/\/[A-Z]+/g, '/X');

export const significance: BootstrapLesson = {
  id: 'bootstrap',
  before: [
    'Tagger A scores [[100.00 a.metrics.UPOS.f1]] on the [[10 sentences]] sentences below, and tagger B [[80.00 b.metrics.UPOS.f1]]. Is A better, or did we just happen to pick sentences that suit it? With another test set we could check. We have only this one.',
    'The *bootstrap* makes new test sets out of it. Pick as many sentences as there are, at random and *with replacement*, so that some come twice and others not at all. That is one *resample*. Score both taggers on the same one, which is what makes the test *paired*, and note A’s lead. Then do it again, many times.',
  ],
  duel: {
    gold: side(text.join(' ')),
    a: side(text.join(' ')),
    b: side(text.map((sentence, i) => (i === 2 || i === 6 ? mistagged(sentence) : sentence)).join(' ')),
  },
  after: [
    'At the start A leads by [[6 leadInWords]] words, but they all lie in [[2 decidingSentences]] sentences. A resample that misses both finds no lead at all, and that happens in [[89 notAhead]] of the [[1,000 leads.length]] resamples.',
    'The *p-value* is about twice the share of resamples on the losing side, since either tagger might have been ahead. Here it is [[0.180 p]]. By custom, a difference is called *significant* when p is below one in twenty. This one is not, large as it looks. That does not show that the taggers are equal, only that this test set cannot tell them apart.',
    'So few sentences can show how the bootstrap works, but not that a tagger is better. On five sentences it calls equal taggers different about one time in seven. So where two systems differ in fewer than fifty sentences, Goldlens uses the *permutation test*: swap the two taggers’ answers in those sentences in every possible way, and count how often the gap is as wide as the real one. Here that gives [[0.500 exactP]]. It takes at least six deciding sentences to be significant. And neither test can show how a tagger does on another kind of text, or when it is trained again.',
  ],
  task: 'Make both p-values fall below 0.05, with A ahead by no more than 6 words.',
  check({ leadInWords, p, exactP }) {
    if (leadInWords <= 0) return 'A must stay ahead.';
    if (leadInWords > 6) return `A now leads by ${leadInWords} words. Move B’s mistakes; do not add to them.`;
    const larger = Math.max(p, exactP);
    return larger < SIGNIFICANCE
      ? null
      : `The larger p is ${larger.toFixed(3)}. Try spreading B’s mistakes over more sentences.`;
  },
};
