/** What Goldlens reads of a `tokenizer.json`, and the rewriting of steps that the library runs otherwise than Rust does. */

export interface Step {
  type: string;
  [setting: string]: unknown;
}

export interface ModelSpec {
  type?: string;
  vocab: Record<string, number> | [string, number][];
  merges?: (string | string[])[];
  unk_token?: string | null;
  unk_id?: number | null;
  fuse_unk?: boolean;
  byte_fallback?: boolean;
  ignore_merges?: boolean;
  continuing_subword_prefix?: string | null;
  end_of_word_suffix?: string | null;
}

export interface TokenizerSpec {
  added_tokens?: object[];
  normalizer?: Step | null;
  pre_tokenizer?: Step | null;
  model: ModelSpec;
  /** From SentencePiece: the rank of each merge, which several may share, and the pieces that are never cut. */
  sentencePiece?: { ranks: number[]; whole: Set<string> };
}

export const lacking = (part: string): Error => new Error(`It uses ${part}, which Goldlens cannot run`);

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
export const replacing = (Regex: string, content: string): Step => ({
  type: 'Replace',
  pattern: { Regex },
  content,
});
/** Keeps the matches, and nothing else. */
export const matching = (Regex: string): Step => ({
  type: 'Split',
  pattern: { Regex },
  behavior: 'Removed',
  invert: true,
});
export const isolating = (Regex: string): Step => ({ type: 'Split', pattern: { Regex }, invert: false });

function splitting(pattern: string, behavior: unknown = 'Isolated', invert: unknown = false): Step {
  const [match, other] = [`(?:${pattern})`, `(?:(?!${pattern})[\\s\\S])`];
  if (behavior === 'Isolated') return isolating(pattern);
  if (behavior === 'Contiguous') return isolating(`${match}+`);
  if (behavior === 'Removed') return invert ? matching(pattern) : { ...isolating(pattern), behavior };
  if (behavior === 'MergedWithNext' && !invert) return matching(`${match}?${other}*`);
  if (behavior === 'MergedWithPrevious' && !invert) return matching(`${other}*${match}?`);
  throw lacking(`a Split with the behaviour ${invert ? 'inverted ' : ''}${behavior}`);
}

const WORD = '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\u200c\\u200d';
const GPT2 = "'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";

/** A flat list. `ByteLevel` is left only to spell bytes. */
export function preTokenizerSteps(step?: Step | null): Step[] {
  switch (step?.type) {
    case undefined:
      return [];
    case 'Sequence':
      return (step.pretokenizers as Step[]).flatMap(preTokenizerSteps);
    case 'Whitespace':
      return [matching(`[${WORD}]+|[^${WORD}\\s]+`)];
    case 'Digits':
      return [isolating(step.individual_digits ? '\\p{N}' : '\\p{N}+')];
    case 'Punctuation':
      return [splitting('[\\p{P}$+<=>^`|~]', step.behavior)];
    case 'CharDelimiterSplit':
      return [splitting(escaped(step.delimiter as string), 'Removed')];
    case 'Split': {
      const { Regex, String: literal = '' } = step.pattern as { Regex?: string; String?: string };
      return [splitting(Regex ?? escaped(literal), step.behavior, step.invert)];
    }
    case 'Metaspace':
      return [
        step.add_prefix_space === false ? { ...step, prepend_scheme: 'never' } : step,
        ...(step.split === false
          ? []
          : [splitting(escaped(String(step.replacement ?? '▁')), 'MergedWithNext')]),
      ];
    case 'ByteLevel':
      return [
        ...(step.add_prefix_space ? [replacing(' ([\\s\\S]*)|([\\s\\S]+)', ' $1$2')] : []),
        ...(step.use_regex === false ? [] : [matching(GPT2)]),
        { type: 'ByteLevel', use_regex: false },
      ];
    case 'FixedLength':
      if (!(Number(step.length) >= 1)) throw lacking('a FixedLength of less than 1');
  }
  return [step as Step];
}

/** A flat list. Rust makes each letter small by itself, and so writes no final sigma. */
export function normalizerSteps(step?: Step | null): Step[] {
  if (!step) return [];
  if (step.type === 'Sequence') return (step.normalizers as Step[]).flatMap(normalizerSteps);
  return step.type === 'Lowercase' || step.lowercase ? [replacing('Σ', 'σ'), step] : [step];
}
