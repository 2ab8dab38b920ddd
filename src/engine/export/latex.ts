import { figureColumns, oneLine, type ExportTable, type TableCell } from './table.ts';

/** More rows than this do not fit a page, which a float must. */
const MAX_FLOAT_ROWS = 36;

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
};

export function escapeLatex(text: string): string {
  return (
    oneLine(text)
      .replace(/[\\^~<>|`'"[\]*&_%#${}]/g, (mark) => COMMANDS[mark] ?? `\\${mark}`)
      // LuaTeX makes a ligature across empty braces, but not across a kern.
      .replace(/([-,])(?=\1)/g, '$1\\kern0pt{}')
  );
}

function cellText(cell: TableCell): string {
  if (typeof cell === 'string') return escapeLatex(cell);
  const figure = cell.shown.replace(/^[-<]/, '$$$&$$');
  return cell.strong ? `\\textbf{${figure}}` : figure;
}

const line = (cells: TableCell[]): string => `${cells.map(cellText).join(' & ')} \\\\`;

function noteLines(notes: string[]): string[] {
  // A signature has no spaces to break at.
  const lines = notes.map((note) => escapeLatex(note).replaceAll('\\textbar{}', '$&\\allowbreak{}'));
  return ['\\par\\smallskip', '{\\footnotesize\\raggedright', ...lines.map((note) => `${note}\\par`), '}'];
}

/** A booktabs table: a float that shrinks to the line if need be, or a longtable. */
export function toLatex(table: ExportTable): string {
  const columns = figureColumns(table)
    .map((figures) => (figures ? 'r' : 'l'))
    .join('');
  const caption = `\\caption{${escapeLatex(table.title)}}`;
  const head = ['\\toprule', line(table.header), '\\midrule'];
  const body = [...table.rows.map(line), '\\bottomrule'];
  const lines =
    table.rows.length > MAX_FLOAT_ROWS
      ? [
          '% Needs \\usepackage{booktabs,longtable}',
          `\\begin{longtable}{${columns}}`,
          `${caption} \\\\`,
          ...head,
          '\\endfirsthead',
          ...head,
          '\\endhead',
          ...body,
          '\\end{longtable}',
          ...noteLines(table.notes),
        ]
      : [
          '% Needs \\usepackage{booktabs,graphicx}',
          '\\begin{table}',
          '\\centering',
          caption,
          '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
          `\\begin{tabular}{${columns}}`,
          ...head,
          ...body,
          '\\end{tabular}}',
          ...noteLines(table.notes),
          '\\end{table}',
        ];
  return `${lines.join('\n')}\n`;
}
