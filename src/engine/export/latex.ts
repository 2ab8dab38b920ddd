import { groupBy } from '../primitives/group-by.ts';
import { slugOf } from '../primitives/file-names.ts';
import { sum } from '../scoring/metrics/scores.ts';
import { numberColumns, oneLine, shownText, spansOf, type ExportTable, type TableCell } from './table.ts';

/** More lines than this do not fit a page. */
const MAX_LINES = 44;
/** In points: a column of 7.7 cm and a page of 16 cm, as in ACL's style. */
const [COLUMN, PAGE] = [219, 455];
/** The least and the usual space on each side of a cell, in points. */
const [TIGHT, ROOMY] = [3, 6];

const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // Penn's `` and '' are tags, not curly quotes.
  '`': '\\textasciigrave{}',
  "'": '\\textquotesingle{}',
  // The default font encoding has a straight double quote only in its typewriter face.
  '"': '\\texttt{\\char34}',
  // At the start of a row, these would be taken as arguments of the line break or rule before it.
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  '±': '$\\pm$',
  '−': '$-$',
  '†': '\\dag{}',
  '‡': '\\ddag{}',
  '§': '\\S{}',
  '¶': '\\P{}',
  '°': '$^\\circ$',
  κ: '$\\kappa$',
  α: '$\\alpha$',
  '≥': '$\\geq$',
  '≤': '$\\leq$',
  '→': '$\\rightarrow$',
  '↓': '$\\downarrow$',
  '⋯': '\\dots{}',
  '↺': '(itself)',
};

export function escapeLatex(text: string): string {
  return (
    oneLine(text)
      // κ and α are signs, except in a Greek word.
      .replace(
        /[\\^~<>|`'"[\]*&_%#${}±−†‡§¶°≥≤→↓⋯↺]|(?<!\p{sc=Greek})[κα](?!\p{sc=Greek})/gu,
        (mark) => COMMANDS[mark] ?? `\\${mark}`,
      )
      // LuaTeX makes a ligature across empty braces, but not across a kern.
      .replace(/([-,])(?=\1)/g, '$1\\kern0pt{}')
  );
}

const SHRINK_TO_LINE = '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%';

/** What pdfLaTeX sets in the T1 encoding: Latin letters but a few, and common punctuation. */
const BEYOND_T1 = /[^\0-\u017FȘ-ț–—‘’‚“”„…‹›•€]|[ĦħŦŧĸĿŀŉſ]/u;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** No one font has all scripts. For each: its letters, babel's language for it, and its name among the Noto Sans fonts. */
const SCRIPTS: [RegExp, string, string][] = [
  [/\p{sc=Arabic}/u, 'arabic', ' Arabic'],
  [/\p{sc=Hebrew}/u, 'hebrew', ' Hebrew'],
  [/\p{sc=Cyrillic}/u, 'russian', ''],
  [/\p{sc=Greek}/u, 'greek', ''],
  [/[\p{sc=Han}\u3001-\u3011\uFF01-\uFF5E]/u, 'chinese', ' CJK SC'],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'japanese', ' CJK JP'],
  [/\p{sc=Hangul}/u, 'korean', ' CJK KR'],
];

/** The preamble for a text. Only in LuaLaTeX does babel choose the font and the direction by the letters, with no markup. */
function needsOf(packages: string, text: string): string[] {
  if (!BEYOND_T1.test(text)) return [`\\usepackage[T1]{fontenc} \\usepackage{${packages}}`];
  const fonts = SCRIPTS.filter(([letters]) => letters.test(text)).map(
    ([, language, font]) =>
      `\\babelprovide[import,onchar=ids fonts]{${language}}` +
      ['rm', 'sf'].map((family) => ` \\babelfont[${language}]{${family}}{Noto Sans${font}}`).join(''),
  );
  const orXelatex = RIGHT_TO_LEFT.test(text)
    ? ''
    : ' With XeLaTeX, leave out babel, and set a main and a sans font that have all the letters.';
  return [
    `LuaLaTeX and this preamble. If letters are missing, name a font that has them in \\babelfont{rm}{...} and \\babelfont{sf}{...}.${orXelatex}`,
    `\\usepackage{${packages},fontspec} \\usepackage[english,bidi=basic]{babel}`,
    ...fonts,
  ];
}

/** The lines, after a comment that names all that they need. */
function withNeeds(packages: string, lines: string[]): string {
  return `% Needs ${needsOf(packages, lines.join('')).join('\n% ')}\n${lines.join('\n')}\n`;
}

/** A drawing for `\input`. */
export function fittedToLine(neededPackage: string, lines: string[]): string {
  return withNeeds(`${neededPackage},graphicx`, [SHRINK_TO_LINE, `${lines.join('\n')}}`]);
}

/** Outside a box, right-to-left text changes places with the cell's padding. */
function textCell(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\\mbox{${escapeLatex(text)}}` : escapeLatex(text);
}

function cellText(cell: TableCell): string {
  if (typeof cell === 'string') return textCell(cell);
  const number = cell.shown.replace(/[±−†‡§¶°~]/g, (mark) => COMMANDS[mark]).replace(/^[-<]/, '$$$&$$');
  return cell.strong ? `\\textbf{${number}}` : number;
}

const line = (cells: TableCell[]): string => `${cells.map(cellText).join(' & ')} \\\\`;

function noteLines(notes: string[]): string[] {
  // A signature has no spaces to break at.
  const lines = notes.map((note) => escapeLatex(note).replaceAll('\\textbar{}', '$&\\allowbreak{}'));
  return ['\\par\\smallskip', '{\\footnotesize\\raggedright', ...lines, '\\par}'];
}

/** Letters and their widths in Times, rounded up, in points at `\small` in an 11 pt paper. Any other takes 5. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[ .,]/, 2.5],
  [/[:;/ijlt]/, 2.8],
  [/[-()frI]/, 3.4],
  [/[acesz]/, 4.5],
  [/[EFJLPSTZ+]/, 6.2],
  [/[MW%@—\u2E80-\u{10FFFF}]/u, 10],
  [/[m±−<>&]/, 7.8],
  [/[\p{Lu}w]/u, 7.3],
];

function widthOf(cell: TableCell): number {
  return sum(
    [...shownText(cell)].map((letter) => LETTER_WIDTHS.find(([like]) => like.test(letter))?.[1] ?? 5),
  );
}

type Span = ReturnType<typeof spansOf>[number] & { width: number };

/** The columns in blocks that each fit the page and start with the first. Those under one heading stay together if they can. */
function blocksOf(table: ExportTable): { spans: Span[]; width: number }[] {
  const widths = table.header.map(
    (heading, i) =>
      table.rows.reduce((most, row) => Math.max(most, widthOf(row[i])), widthOf(heading)) + 2 * TIGHT,
  );
  const measured = (text: string, columns: number[]): Span => ({
    text,
    columns,
    width: Math.max(widthOf(text) + 2 * TIGHT, sum(columns.map((i) => widths[i]))),
  });
  const [first, ...others] = spansOf(table).map(({ text, columns }) => measured(text, columns));
  const start = first.width - 2 * TIGHT;
  const pieces = others.flatMap((span) =>
    start + span.width > PAGE ? span.columns.map((i) => measured(span.text, [i])) : span,
  );
  const within = (room: number): ReturnType<typeof blocksOf> => {
    const blocks = [{ spans: [first], width: start }];
    for (const [i, span] of pieces.entries()) {
      if (i > 0 && blocks[blocks.length - 1].width + span.width > room)
        blocks.push({ spans: [first], width: start });
      blocks[blocks.length - 1].spans.push(span);
      blocks[blocks.length - 1].width += span.width;
    }
    return blocks;
  };
  // Blocks of like width look better than a full one and a remnant.
  const { length } = within(PAGE);
  let room = PAGE;
  while (length > 1 && room > COLUMN && within(room - 5).length === length) room -= 5;
  return within(room);
}

function groupLines(spans: Span[]): string[] {
  const ends = spans.map((_, i) => sum(spans.slice(0, i + 1).map(({ columns }) => columns.length)));
  const cells = spans.map(
    ({ text, columns }) => text && `\\multicolumn{${columns.length}}{c}{${textCell(text)}}`,
  );
  const rules = spans.map(({ text }, i) => text && `\\cmidrule(lr){${ends[i - 1] + 1}-${ends[i]}}`);
  return cells.some(Boolean) ? [`${cells.join(' & ')} \\\\`, rules.join('')] : [];
}

/**
 * One booktabs float at `\small`: a `table` if it fits a column, or else a `table*`. Columns that pass the page's width go
 * on in a block below, and only lines that pass its height in another float.
 */
export function toLatex(table: ExportTable): string {
  const isNumber = numberColumns(table);
  const blocks = blocksOf(table);
  const isNarrow = blocks.length === 1 && blocks[0].width <= COLUMN;
  // A tenth of the width is kept for fonts that are wider than Times.
  const spare = blocks.map(
    ({ spans, width }) =>
      (0.9 * (isNarrow ? COLUMN : PAGE) - width) / (2 * spans.flatMap(({ columns }) => columns).length),
  );
  const padding = Math.max(TIGHT, Math.min(ROOMY, TIGHT + Math.floor(Math.min(...spare))));
  const room = MAX_LINES - 4;
  const perPage = Math.ceil(table.rows.length / Math.ceil(table.rows.length / room));
  const pages = perPage ? groupBy([...table.rows.keys()], (i) => Math.floor(i / perPage)) : [[]];
  const tabulars = blocks.flatMap(({ spans, width }) =>
    pages.map((rows) => {
      const columns = spans.flatMap((span) => span.columns);
      const cut = (cells: TableCell[]): string => line(columns.map((column) => cells[column]));
      const body = [
        `\\begin{tabular}{@{}${columns.map((column) => (isNumber[column] ? 'r' : 'l')).join('')}@{}}`,
        '\\toprule',
        ...groupLines(spans),
        cut(table.header),
        ...rows.flatMap((row, i) => [
          ...(i === 0 || row === table.ruledRow ? ['\\midrule'] : []),
          cut(table.rows[row]),
        ]),
        '\\bottomrule',
        '\\end{tabular}',
      ].join('\n');
      // Only a cell that is nearly as wide as the page comes to this.
      return width > PAGE ? `${SHRINK_TO_LINE}\n${body}}` : body;
    }),
  );
  const perFloat = Math.floor(MAX_LINES / (pages[0].length + 4));
  const parts = groupBy([...tabulars.keys()], (i) => Math.floor(i / perFloat));
  const [float, label] = [isNarrow ? 'table' : 'table*', slugOf(table.title, 'scores')];
  const floats = parts.flatMap((part, i) => [
    `\\begin{${float}}[tp]`,
    `\\centering\\small\\setlength{\\tabcolsep}{${padding}pt}`,
    part.map((each) => tabulars[each]).join('\n\\par\\medskip\n'),
    ...(i === parts.length - 1 ? noteLines(table.notes) : []),
    `\\caption{${escapeLatex(table.title)}${parts.length > 1 ? ` (${i + 1} of ${parts.length})` : ''}}`,
    `\\label{tab:${label}${i > 0 ? `-${i + 1}` : ''}}`,
    `\\end{${float}}`,
    // LaTeX can hold back only so many floats.
    ...(i % 10 === 9 ? ['\\clearpage'] : []),
  ]);
  const size = `% Set for ${isNarrow ? 'a column of 7.7 cm' : 'a text width of 16 cm'}, in 11 pt Times`;
  return withNeeds(blocks.some(({ width }) => width > PAGE) ? 'booktabs,graphicx' : 'booktabs', [
    size,
    ...floats,
  ]);
}
