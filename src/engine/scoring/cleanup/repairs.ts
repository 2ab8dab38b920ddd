import type { Rewrite } from '../../corpus/edits.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { cleanup, type ProblemKind } from '../../problems/notice.ts';
import { byteLevelBytes } from '../subwords/pieces.ts';

/** One way in which tools respell a token. */
export interface Repair {
  problem: ProblemKind;
  applies: RegExp;
  /** Tokens without the mark that are repaired too, when the whole file has it. */
  alsoCovers?: RegExp;
  /** The ways to undo it, likeliest first. */
  rewrites: Rewrite[];
  /** The repaired token may cover several of the other file's, one of which the diff may have matched elsewhere. */
  spansTokens?: boolean;
}

const SUBWORD = cleanup(
  'subword-markers',
  'Subword markers (▁, ##, @@) were removed from forms and lemmas. The pieces stay separate tokens.',
);
const BYTE_PIECES = cleanup(
  'byte-level-pieces',
  'Tokens spelled as GPT-2 spells them, with Ġ for a space and Ã© for é, were decoded. The pieces stay separate tokens.',
);
const PENN = cleanup(
  'penn-escapes',
  'Penn Treebank quotes and brackets, such as `` and -LRB-, were read as the characters that the other file has.',
);
const UNDERSCORE = cleanup(
  'underscore-for-space',
  'An underscore inside a form was read as a space, since the other file has none there.',
);
const QUOTED = cleanup('quoted-form', 'Spreadsheet quoting around a form was removed.');

const MOSES = cleanup(
  'moses-escapes',
  'Escapes such as &apos; and &#91;, as Moses writes them, were read as the characters that the other file has.',
);
const ESCAPED: Record<string, string> = {
  amp: '&',
  apos: "'",
  quot: '"',
  lt: '<',
  gt: '>',
  '#91': '[',
  '#93': ']',
  '#124': '|',
};
const ESCAPE = new RegExp(`&(${Object.keys(ESCAPED).join('|')});`);

const BRACKETS: Record<string, string> = { LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' };

const replacing =
  (pattern: RegExp, replacement: string): Rewrite =>
  (value) =>
    value.replace(pattern, replacement);
const quotes = (pattern: RegExp, marks: string): Rewrite[] =>
  Array.from(marks, (mark) => replacing(pattern, mark));

const BYTE_LEVEL = /^[!-~¡-Ń]+$/;

/** A piece that cuts a character in two cannot be decoded, and loses only its marker. */
function fromByteLevel(piece: string): string {
  const text = previewUtf8(byteLevelBytes(piece));
  return (BYTE_LEVEL.test(piece) && !text.includes('\ufffd') ? text : piece.replace(/^Ġ+/, '')).trim();
}

export const SUBWORD_REPAIRS: Repair[] = [
  { problem: SUBWORD, applies: /▁/, rewrites: [(value) => value.replaceAll('▁', ' ').trim()] },
  { problem: SUBWORD, applies: /^##./, rewrites: [replacing(/^##(?=.)/, '')] },
  { problem: SUBWORD, applies: /.@@$/, rewrites: [replacing(/(?<=.)@@$/, '')] },
  { problem: BYTE_PIECES, applies: /^[ĠĊ]/, alsoCovers: /[Â-ô][¡-¿Ģ-Ń]/, rewrites: [fromByteLevel] },
];

export const REPAIRS: Repair[] = [
  {
    problem: PENN,
    applies: /-[LR][RSC]B-|\\[/*]/i,
    rewrites: [
      (value) =>
        value
          .replace(/-([LR][RSC]B)-/gi, (_, name: string) => BRACKETS[name.toUpperCase()])
          .replace(/\\([/*])/g, '$1'),
    ],
  },
  { problem: PENN, applies: /``/, rewrites: quotes(/``|''/g, '"“„«”»') },
  { problem: PENN, applies: /''/, rewrites: quotes(/``|''/g, '"”»“„«') },
  { problem: PENN, applies: /^`$/, rewrites: quotes(/^`$/, "'‘") },
  {
    problem: QUOTED,
    applies: /^".+"$/,
    rewrites: [(value) => (/^".+"$/.test(value) ? value.slice(1, -1).replaceAll('""', '"') : value)],
  },
  {
    problem: UNDERSCORE,
    applies: /[^_]_[^_]/,
    rewrites: [replacing(/(?<=[^_])_(?=[^_])/g, ' ')],
    spansTokens: true,
  },
  {
    problem: MOSES,
    applies: ESCAPE,
    rewrites: [(value) => value.replace(new RegExp(ESCAPE, 'g'), (_, name: string) => ESCAPED[name])],
  },
  { problem: MOSES, applies: /^@-@$/, rewrites: [replacing(/^@-@$/, '-')] },
  ...SUBWORD_REPAIRS,
];
