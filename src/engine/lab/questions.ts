import { SIGNIFICANCE } from '../experiment/bootstrap.ts';
import type { PairedTest } from '../experiment/resamples.ts';
import { pText } from '../experiment/verdict.ts';
import type { Report } from '../scoring/report/report.ts';

/** What a student has typed or chosen, by the id of its question. */
export type Answers = Partial<Record<string, string>>;

export type LabMetric = 'UPOS' | 'XPOS' | 'Tokens';

export interface Question {
  /** Answer files hold it, so it never changes. */
  id: string;
  /** Its heading in the class's table. */
  label: string;
  prompt: string;
  options?: string[];
  /** A question without it is for the teacher to read. */
  isRight?: (answer: string, all: Answers) => boolean;
}

export interface Step {
  title: string;
  text: string;
  /** Where on the first page its answers are: the table of both baselines, a tab of the second, or their comparison. */
  view: 'table' | 'tagging' | 'tokenization' | 'compare';
  questions: Question[];
}

export interface LabResults {
  metric: LabMetric;
  names: string[];
  reports: Report[];
  /** Of the second baseline less the first. */
  test: PairedTest;
}

/** A decimal comma, a true minus sign, a percent sign and full-width digits are all understood. */
function numberIn(answer: string): number {
  const text = answer.normalize('NFKC').replace(/\s|%$/g, '').replace(',', '.').replace('−', '-');
  return /^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : NaN;
}

/** The last digit may be one off, as it is when two rounded scores are subtracted. */
const isPercent = (fraction: number) => (answer: string) =>
  Math.abs(numberIn(answer) - 100 * fraction) < 0.0101;

const isCount = (count: number) => (answer: string) =>
  numberIn(answer.replace(/[,.](?=\d{3}\b)/g, '')) === count;

/** All that share the highest count. */
function commonest<T>(items: T[], countOf: (item: T) => number, name: string): T[] {
  const most = items.reduce((max, item) => Math.max(max, countOf(item)), 0);
  if (most === 0)
    throw new Error(`The baseline ${name} confuses nothing on this gold. Choose a larger or harder one.`);
  return items.filter((item) => countOf(item) === most);
}

function tagSteps({ metric, names: [, name], reports: [, report] }: LabResults): Step[] {
  const { confusion, perTag, macroF1 } = report.tags[metric === 'UPOS' ? 'upos' : 'xpos'];
  const wrong = confusion.filter(([gold, system]) => gold !== system && gold !== null && system !== null);
  const top = commonest(wrong, ([, , count]) => count, name);
  /** Of tied confusions, the later answers must be about the one that the student has chosen. */
  const chosen = ({ goldTag }: Answers): typeof top =>
    top.some(([gold]) => gold === goldTag) ? top.filter(([gold]) => gold === goldTag) : top;
  const options = Object.keys(perTag).sort();
  return [
    {
      title: 'Find the commonest confusion',
      text: `Look at the ${metric} confusion matrix of ${name}, off its diagonal. If several confusions tie, take any one of them.`,
      view: 'tagging',
      questions: [
        {
          id: 'goldTag',
          label: 'Gold tag',
          prompt: 'Its gold tag',
          options,
          isRight: (answer) => top.some(([gold]) => gold === answer),
        },
        {
          id: 'systemTag',
          label: 'System tag',
          prompt: 'The tag given instead',
          options,
          isRight: (answer, all) => chosen(all).some(([, system]) => system === answer),
        },
        { id: 'count', label: 'Count', prompt: 'How many words', isRight: isCount(top[0][2]) },
        {
          id: 'recall',
          label: 'Recall',
          prompt: 'Recall of that gold tag',
          isRight: (answer, all) =>
            chosen(all).some(([gold]) => isPercent(perTag[gold ?? ''].recall)(answer)),
        },
        { id: 'macro', label: 'Macro F1', prompt: 'Macro F1 over all tags', isRight: isPercent(macroF1) },
      ],
    },
    {
      title: 'Explain it',
      text: 'Click that cell of the matrix, and read ten of its sentences. Is each word ambiguous, new to the tagger, or wrong in the gold?',
      view: 'tagging',
      questions: [explanation('Why does the tagger confuse these tags?')],
    },
  ];
}

function tokenSteps({ names: [, name], reports: [, report] }: LabResults): Step[] {
  const { regions } = report.tokenization.tokens;
  const kinds = ['split', 'merge', 'crossing'] as const;
  const top = commonest([...kinds], (kind) => regions[kind], name);
  const { precision, recall } = report.metrics.Tokens;
  return [
    {
      title: 'Find the commonest confusion',
      text: `See how the tokens of ${name} differ from gold’s. If two kinds of mistake tie, take either. Work out precision and recall from the matches and the numbers of tokens.`,
      view: 'tokenization',
      questions: [
        {
          id: 'mistake',
          label: 'Mistake',
          prompt: 'The commonest kind of mistake',
          options: [...kinds],
          isRight: (answer) => top.some((kind) => kind === answer),
        },
        { id: 'count', label: 'Count', prompt: 'How many there are', isRight: isCount(regions[top[0]]) },
        { id: 'precision', label: 'Precision', prompt: 'Tokens precision', isRight: isPercent(precision) },
        { id: 'recall', label: 'Recall', prompt: 'Tokens recall', isRight: isPercent(recall) },
      ],
    },
    {
      title: 'Explain it',
      text: 'Click the count of that mistake, and read ten of its sentences. What do the tokens have in common?',
      view: 'tokenization',
      questions: [explanation('Why does the tokenizer make this mistake?')],
    },
  ];
}

function explanation(why: string): Question {
  const prompt = `${why} Quote two examples, and say what would mend them.`;
  return { id: 'explanation', label: 'Explanation', prompt };
}

/** The lab for these results. Throws if they leave nothing to find. */
export function labSteps(results: LabResults): Step[] {
  const { metric, names, reports, test } = results;
  return [
    {
      title: 'Score two baselines',
      text: 'Guess each score before you look. Give scores as percentages with two decimals.',
      view: 'table',
      questions: ['first', 'second'].map((id, i) => ({
        id,
        label: names[i],
        prompt: `${metric} F1 of ${names[i]}`,
        isRight: isPercent(reports[i].metrics[metric].f1),
      })),
    },
    ...(metric === 'Tokens' ? tokenSteps : tagSteps)(results),
    {
      title: 'Test the difference',
      text: `Would other sentences reverse the order? Compare the two on ${metric}, and leave the resamples and the seed as they are.`,
      view: 'compare',
      questions: [
        {
          id: 'lead',
          label: 'Lead',
          prompt: `${names[1]} less ${names[0]}, in points`,
          isRight: isPercent(test.difference),
        },
        {
          id: 'p',
          label: 'p',
          prompt: 'The paired p-value',
          isRight: (answer) =>
            answer.replaceAll(' ', '') === pText(test.p) || Math.abs(numberIn(answer) - test.p) < 0.00051,
        },
        {
          id: 'significant',
          label: 'Significant',
          prompt: `Significant at ${SIGNIFICANCE}?`,
          options: ['yes', 'no'],
          isRight: (answer) => answer === (test.p < SIGNIFICANCE ? 'yes' : 'no'),
        },
        {
          id: 'conclusion',
          label: 'Conclusion',
          prompt: 'What does this test show, and what can it not show?',
        },
      ],
    },
  ];
}

export function outcomeOf({ id, isRight }: Question, answers: Answers): 'blank' | 'right' | 'wrong' | 'free' {
  const answer = answers[id]?.trim();
  if (!answer) return 'blank';
  if (!isRight) return 'free';
  return isRight(answer, answers) ? 'right' : 'wrong';
}
