/** Why a boundary is in dispute, as far as the characters around it show. Earlier causes win. */
const TOKEN_CAUSES = [
  'address',
  'inner space',
  'apostrophe',
  'hyphen',
  'decimal mark',
  'letter–digit',
  'other punctuation',
  'between letters',
  'other',
] as const;
export type TokenCause = (typeof TOKEN_CAUSES)[number];

const ADDRESS = /:\/\/|^www\.|^mailto:|\w@\w|[a-z]\.(com|org|net|edu|gov|info|html?)\b/i;
const APOSTROPHE = /['’ʼ`´׳]/;
const HYPHEN = /[-‐‑־]/;

/** `before` and `after` are the text on the two sides of one boundary. */
function causeAt(before: string, after: string): TokenCause {
  // The cut is marked with a tab, which no form holds.
  const around = `${before.slice(-2)}\t${after.slice(0, 2)}`;
  const touching = before.slice(-1) + after.slice(0, 1);
  // "do" + "n't" is cut one letter before its apostrophe.
  if (APOSTROPHE.test(touching) || /\tn['’]/i.test(around)) return 'apostrophe';
  if (HYPHEN.test(touching)) return 'hyphen';
  if (/\p{Nd}([.,٫]\t|\t[.,٫])\p{Nd}/u.test(around)) return 'decimal mark';
  if (/\p{L}\t\p{Nd}|\p{Nd}\t\p{L}/u.test(around)) return 'letter–digit';
  if (/[\p{P}\p{S}]/u.test(touching)) return 'other punctuation';
  return /[\p{L}\p{M}]\t[\p{L}\p{M}]/u.test(around) ? 'between letters' : 'other';
}

/** The cause of a region, or of a token's division into words. */
export function tokenCause(gold: readonly string[], system: readonly string[]): TokenCause {
  if (ADDRESS.test(gold.join(''))) return 'address';
  if ([...gold, ...system].some((form) => /\S\s+\S/.test(form))) return 'inner space';
  const causes = [gold, system].flatMap((forms) =>
    forms
      .slice(1)
      .map((_, i) =>
        causeAt(forms.slice(Math.max(0, i - 1), i + 1).join(''), forms.slice(i + 1, i + 3).join('')),
      ),
  );
  return TOKEN_CAUSES.find((cause) => causes.includes(cause)) ?? 'other';
}

/** The cause of a sentence boundary, by the token before it. */
export function sentenceCause(before: string): string {
  if (/^(\.{2,}|…+)$/.test(before)) return 'after an ellipsis';
  if (/^[.。।۔]$/.test(before)) return 'after a full stop';
  if (/[?!？！؟]$/.test(before)) return 'after ? or !';
  if (before.endsWith('.')) return 'after an abbreviation';
  if (/^[:;,，：；،]$/.test(before)) return 'after a colon or comma';
  if (/^[\p{Pe}\p{Pf}\p{Pi}"']+$/u.test(before)) return 'after a quote or bracket';
  return /[\p{P}\p{S}]$/u.test(before) ? 'after other punctuation' : 'no punctuation';
}
