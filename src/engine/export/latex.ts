import { groupBy } from '../primitives/group-by.ts';
import { sum } from '../scoring/metrics/scores.ts';
import { numberColumns, oneLine, type ExportTable, type TableCell } from './table.ts';

/** More rows than this do not fit a page, and more letters across would shrink past reading. */
const MAX_ROWS = 36;
const MAX_WIDTH = 150;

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
      .replace(/[\\^~<>|`'"[\]*&_%#${}±−†‡§¶°κα≥≤→↓⋯↺]/g, (mark) => COMMANDS[mark] ?? `\\${mark}`)
      // LuaTeX makes a ligature across empty braces, but not across a kern.
      .replace(/([-,])(?=\1)/g, '$1\\kern0pt{}')
  );
}

const SHRINK_TO_LINE = '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%';

/** A drawing for `\input`, which says what it needs. */
export function fittedToLine(neededPackage: string, lines: string[]): string {
  const isLatin = !/[^\0-\u017F\p{P}]/u.test(lines.join(''));
  const engine = isLatin ? '' : ', and XeLaTeX or LuaLaTeX with a font that has this script';
  return `% Needs \\usepackage{${neededPackage},graphicx}${engine}\n${SHRINK_TO_LINE}\n${lines.join('\n')}}\n`;
}

function cellText(cell: TableCell): string {
  if (typeof cell === 'string') return escapeLatex(cell);
  const number = cell.shown.replace(/[±−†‡§¶°~]/g, (mark) => COMMANDS[mark]).replace(/^[-<]/, '$$$&$$');
  return cell.strong ? `\\textbf{${number}}` : number;
}

const line = (cells: TableCell[]): string => `${cells.map(cellText).join(' & ')} \\\\`;

function noteLines(notes: string[]): string[] {
  // A signature has no spaces to break at.
  const lines = notes.map((note) => escapeLatex(note).replaceAll('\\textbar{}', '$&\\allowbreak{}'));
  return ['\\par\\smallskip', '{\\footnotesize\\raggedright', ...lines.map((note) => `${note}\\par`), '}'];
}

/** The columns of each part of a wide table. Every part has the first. */
function columnParts({ header, rows }: ExportTable): number[][] {
  const widths = header.map(
    (heading, i) =>
      rows.reduce(
        (most, { [i]: cell }) => Math.max(most, (typeof cell === 'string' ? cell : cell.shown).length),
        heading.length,
      ) + 2,
  );
  const room = Math.max(MAX_WIDTH - widths[0], MAX_WIDTH / 2);
  const share = sum(widths, 1) / Math.ceil(sum(widths, 1) / room);
  const others = [...header.keys()].slice(1);
  return groupBy(others, (i) => Math.floor((sum(widths, 1, i) + widths[i] / 2) / share)).map((part) => [
    0,
    ...part,
  ]);
}

/** Booktabs floats that shrink to the line if need be. A table that is too long or wide for a page goes on in the next. */
export function toLatex(table: ExportTable): string {
  const isNumber = numberColumns(table);
  const perPage = Math.ceil(table.rows.length / Math.ceil(table.rows.length / MAX_ROWS));
  const pages =
    table.rows.length > 0 ? groupBy([...table.rows.keys()], (i) => Math.floor(i / perPage)) : [[]];
  const parts = columnParts(table).flatMap((columns) => pages.map((rows) => ({ columns, rows })));
  const floats = parts.flatMap(({ columns, rows }, i) => {
    const cut = (cells: TableCell[]): string => line(columns.map((column) => cells[column]));
    return [
      `\\begin{table}${parts.length > 1 ? '[p]' : ''}`,
      '\\centering',
      `\\caption{${escapeLatex(table.title)}${parts.length > 1 ? ` (${i + 1} of ${parts.length})` : ''}}`,
      SHRINK_TO_LINE,
      `\\begin{tabular}{${columns.map((column) => (isNumber[column] ? 'r' : 'l')).join('')}}`,
      '\\toprule',
      cut(table.header),
      '\\midrule',
      ...rows.map((row) => cut(table.rows[row])),
      '\\bottomrule',
      '\\end{tabular}}',
      ...(i === parts.length - 1 ? noteLines(table.notes) : []),
      '\\end{table}',
      // LaTeX can hold back only so many floats.
      ...(i % 10 === 9 ? ['\\clearpage'] : []),
    ];
  });
  return `${['% Needs \\usepackage{booktabs,graphicx}', ...floats].join('\n')}\n`;
}
