import { counted, percent } from '../../engine/primitives/numbers.ts';
import { type ExampleLesson, side } from '../lesson.ts';

export const alignment: ExampleLesson = {
  id: 'alignment',
  before: [
    'To evaluate a tool, we compare its output, the *system*, with an annotation that we trust, the *gold*. Both cut the same text into pieces. A *token* is a piece as it stands in the text. It is correct when both files have a token over exactly the same characters; spaces do not count.',
    'Grammar is not always so tidy. Spanish *al*, “to the”, is one token but two *words*: the preposition *a* and the article *el*. Tags and trees belong to words. So before a tag can be checked, each gold word needs a partner in the system’s file. This pairing is the *alignment*. Plain words pair up by their place in the text, and the words inside a token by their spelling.',
    'Three scores follow from the number of correct pieces. *Precision* is their share of the system’s pieces, and *recall* their share of gold’s. *F1* joins the two in one score, which lies between them: twice the correct pieces, divided by gold’s and the system’s together. All three are given as percentages.',
  ],
  example: {
    gold: side('Vamos al:a+el mar|. ¶Hace sol|.'),
    system: side('Vamos al mar|. Hace sol|.'),
  },
  fields: ['cuts', 'words', 'opens'],
  panels: ['Tokens', 'Words', 'Sentences'],
  after: [
    'The text means “We are going to the sea. It is sunny.” At the start the system has all [[7 metrics.Tokens.correct]] tokens right, so Tokens F1 is [[100.00 metrics.Tokens.f1]]. But it left *al* whole, so only [[6 metrics.Words.correct]] words find a partner. Of the system’s [[7 metrics.Words.system]] words, that is a precision of [[85.71 metrics.Words.precision]]. Of gold’s [[8 metrics.Words.gold]], it is a recall of [[75.00 metrics.Words.recall]]. Words F1 is [[80.00 metrics.Words.f1]].',
    'A sentence is correct when it starts and ends in the right places. One missed boundary spoils the sentences on both sides of it, so Sentences F1 is [[0.00 metrics.Sentences.f1]].',
  ],
  task: 'Repair the system, so that Tokens, Words and Sentences are all 100.',
  check({ metrics }) {
    const wrong = (['Tokens', 'Words', 'Sentences'] as const).find((metric) => metrics[metric].f1 < 1);
    const hints = {
      Tokens: 'Put the cuts back where gold has them.',
      Words: 'Type the two words of “al”, with a space between them.',
      Sentences: 'Which token starts the second sentence?',
    };
    return wrong ? `${wrong} F1 is ${percent(metrics[wrong].f1)}. ${hints[wrong]}` : null;
  },
};

export const underOver: ExampleLesson = {
  id: 'under-over',
  before: [
    'A tokenizer can go wrong in two directions. If it cuts a gold token into pieces, that is a *split*, and it has *over-tokenized*. If it leaves several gold tokens as one, that is a *merge*, and it has *under-tokenized*. If it cuts in the wrong place altogether, the tokens *cross*.',
    'The quickest check is to count. The verdict is *over* if the system made more tokens than gold, *under* if fewer, and *perfect* if as many.',
  ],
  example: {
    gold: side('The well-fed otter naps|, then swims|.'),
    system: side('The well|-|fed otter naps|, then swims|.'),
  },
  fields: ['cuts'],
  panels: ['verdict', 'Tokens'],
  after: [
    'At the start the system makes [[10 tokenization.tokens.system]] tokens where gold has [[8 tokenization.tokens.gold]], so the verdict is over, and Tokens F1 is [[77.78 metrics.Tokens.f1]].',
    'But a count does not say where the cuts are. A split adds a token and a merge takes one away, so two mistakes can cancel out. Never report a count alone: F1 checks the place of every token.',
  ],
  task: 'Make the count verdict perfect while Tokens F1 is below 50.',
  check({ tokenization: { tokens }, metrics }) {
    if (tokens.verdict !== 'perfect')
      return `The system has ${counted(tokens.system, 'token')} and gold has ${tokens.gold}. Make the counts equal.`;
    return metrics.Tokens.f1 < 0.5
      ? null
      : `The counts agree, but Tokens F1 is ${percent(metrics.Tokens.f1)}. Add a split in one place and a merge in another.`;
  },
};

export const bleu: ExampleLesson = {
  id: 'bleu',
  before: [
    'BLEU was made for machine translation, and is sometimes used for tokenizers. It looks at *n-grams*: runs of one, two, three and four tokens. For each length it asks what share of the system’s n-grams also occur in gold. That is the n-gram precision.',
    'A gold n-gram can be matched only as often as gold has it. This is *clipping*. Below, the system cut *other* into *o*, *the* and *r*, and so has one *the* too many. The extra one earns nothing.',
  ],
  example: {
    gold: side('the otter saw the other otter by the river|.'),
    system: side('the otter saw the o|the|r otter by the river|.'),
  },
  fields: ['cuts'],
  panels: ['bleu'],
  after: [
    'At the start, [[9 tokenization.tokens.bleu.matches.0]] of the system’s [[12 tokenization.tokens.bleu.totals.0]] tokens match, but only [[3 tokenization.tokens.bleu.matches.3]] of its [[9 tokenization.tokens.bleu.totals.3]] longest n-grams: one bad cut breaks every run that passes through it. The precisions are joined by their *geometric mean*, which gives [[53.11 tokenization.tokens.bleu.score]]. If any of them is zero, so is BLEU.',
    'Precision alone would reward a system for making few tokens. So the *brevity penalty* scales the score down when the system has fewer tokens than gold. There is no such penalty for too many.',
    'With *r* gold tokens and *c* system tokens, the penalty is *exp(1 − r/c)*. Some papers and slides misprint it as *exp((1 − r)/c)*, which would cut even a perfect score by more than half. If your result by hand is far too low, check that bracket.',
    'BLEU misses a good deal. It does not check where in the sentence a token stands, it punishes a mistake in the middle more than one at the edge, and it cannot tell you whether the tokenizer splits or merges.',
  ],
  task: 'Bring the brevity penalty below 1 while BLEU is above 70.',
  check({ tokenization: { tokens } }) {
    if (tokens.bleu.brevityPenalty >= 1)
      return 'There is no penalty yet. The system needs fewer tokens than gold.';
    return tokens.bleu.score > 0.7
      ? null
      : `BLEU is ${percent(tokens.bleu.score)}. Make a single merge, where it breaks the fewest n-grams.`;
  },
};
