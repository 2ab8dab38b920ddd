import { counted } from '../primitives/numbers.ts';

/** What a baseline is asked to do, and how its output says so. */

export type Tokenizer =
  | { kind: 'space' | 'punctuation' | 'character' }
  | { kind: 'segmenter'; locale: string }
  | { kind: 'pattern'; pattern: string };

export interface Training {
  name: string;
  /** How many of its words are not learned from, because they are in gold's own sentences. */
  heldOut: number;
}

export interface BaselineConfig {
  /** Null keeps gold's tokens and sentences. */
  tokenizer: Tokenizer | null;
  /** Null for a baseline that does not tag. */
  training: Training | null;
}

const NAMED_PATTERN_LENGTH = 24;

/** The `u` flag allows `\p{L}`, and keeps a match from ending inside a surrogate pair. */
export function compilePattern(pattern: string): RegExp {
  return new RegExp(pattern, 'gu');
}

/** Why a tokenizer cannot run, if it cannot. It never runs the pattern, so it is safe on the page. */
export function tokenizerProblem(tokenizer: Tokenizer): string | null {
  if (tokenizer.kind === 'pattern') {
    if (tokenizer.pattern === '') return 'Type a regular expression that matches one token.';
    try {
      compilePattern(tokenizer.pattern);
    } catch (error) {
      return `This is not a valid regular expression: ${(error as Error).message.split(': ').at(-1)}.`;
    }
  } else if (tokenizer.kind === 'segmenter') {
    if (!Intl.Segmenter) return 'This browser has no Intl.Segmenter. Choose another tokenizer.';
    try {
      Intl.getCanonicalLocales(tokenizer.locale);
    } catch {
      return 'Type a language code such as en, zh or pt-BR.';
    }
  }
  return null;
}

function tokensName(tokenizer: Tokenizer | null): string {
  if (!tokenizer) return 'gold tokens';
  switch (tokenizer.kind) {
    case 'segmenter':
      return `Intl.Segmenter ${tokenizer.locale}`;
    case 'pattern': {
      const characters = [...tokenizer.pattern];
      const cut = characters.length > NAMED_PATTERN_LENGTH ? '…' : '';
      return `pattern ${characters.slice(0, NAMED_PATTERN_LENGTH).join('')}${cut}`;
    }
    default:
      return `split by ${tokenizer.kind === 'space' ? 'white space' : tokenizer.kind}`;
  }
}

/** `trainings` names the training file of each data set, and is empty for a baseline that does not tag. */
export function systemName(tokenizer: Tokenizer | null, trainings: readonly string[]): string {
  const source =
    new Set(trainings).size > 1 ? 'a file for each data set' : trainings.at(0)?.replace(/\.\w+$/, '');
  const tagger = source ? `most frequent tag, trained on ${source}, ` : '';
  // A slash in a name would mean a folder.
  return `Baseline, ${tagger}${tokensName(tokenizer)}`.replaceAll('/', '∕');
}

/** The comment line that opens the output. */
export function outputComment({ tokenizer, training }: BaselineConfig): string {
  const how =
    tokenizer?.kind === 'pattern' ? `matches of ${compilePattern(tokenizer.pattern)}` : tokensName(tokenizer);
  const parts = [
    tokenizer ? `tokens from raw text, ${how}; sentences by final punctuation` : 'gold tokens and sentences',
  ];
  if (training) parts.push(`each word's most frequent tag in ${training.name}`);
  if (training?.heldOut)
    parts.push(`${counted(training.heldOut, 'word')} of gold's own sentences left out of training`);
  return `# baseline = Goldlens: ${parts.join('; ').replace(/[\r\n]/g, ' ')}\n`;
}
