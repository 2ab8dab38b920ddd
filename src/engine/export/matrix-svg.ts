import { buildMatrix, MAX_MATRIX_TAGS, type Matrix, type MatrixMode } from '../analysis/matrix.ts';
import { integer, percent, roughPercent } from '../primitives/numbers.ts';
import type { Cell } from '../scoring/metrics/confusion.ts';
import type { TagScore } from '../scoring/metrics/tag-scores.ts';
import { labelText } from '../scoring/report/labels.ts';
import { escapeHtml } from './html.ts';
import { PAPER, PAPER_FONT } from './paper.ts';

export interface MatrixPicture {
  title: string;
  cells: readonly Cell[];
  mode: MatrixMode;
  perTag: Record<string, TagScore>;
  /** Lines under the matrix. */
  notes: readonly string[];
}

const MODE_NAMES = { counts: 'counts', rows: '% of row', columns: '% of column' };
const SCORE_NAMES = ['Precision', 'Recall', 'F1', 'Support'];
const MARGIN = 16;
const ROW = 24;
const LINE = 17;
const SCORE_WIDTH = 62;
const MAX_LABEL_CHARACTERS = 32;
const MUTED = `fill="${PAPER.muted}"`;

/** A generous guess at 12 px, since the reader's font is unknown. */
function widthOf(text: string): number {
  const each = (character: string): number =>
    character >= '\u2E80' ? 13 : /[\p{Lu}mw@%]/u.test(character) ? 9.5 : 7.5;
  return Math.ceil([...text].reduce((width, character) => width + each(character), 0));
}

function shortened(label: string): string {
  const characters = [...label];
  return characters.length > MAX_LABEL_CHARACTERS
    ? `${characters.slice(0, MAX_LABEL_CHARACTERS - 1).join('')}…`
    : label;
}

function text(x: number, y: number, content: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${escapeHtml(content)}</text>`;
}

interface Grid {
  left: number;
  top: number;
  cellWidth: number;
}

function drawCells({ cells }: Matrix, figures: string[][], { left, top, cellWidth }: Grid): string[] {
  return cells.flatMap((row, r) =>
    row.map(({ count, heat }, c) => {
      const [x, y] = [left + c * cellWidth, top + r * ROW];
      const fill =
        r === c ? `fill="${PAPER.sunken}"` : `fill="${PAPER.heat}" fill-opacity="${heat.toFixed(2)}"`;
      const box = `<rect x="${x}" y="${y}" width="${cellWidth}" height="${ROW}" ${fill} stroke="${PAPER.line}"/>`;
      const look = `text-anchor="middle"${r === c ? ' font-weight="700"' : ''}`;
      return count === 0 ? box : box + text(x + cellWidth / 2, y + 16, figures[r][c], look);
    }),
  );
}

function scoreTexts({ precision, recall, f1, support }: TagScore): string[] {
  return [percent(precision), percent(recall), percent(f1), integer(support)];
}

/** The confusion matrix as a standalone image, which is also fit to set inside HTML. */
export function matrixSvg({ title, cells, mode, perTag, notes }: MatrixPicture): string {
  const matrix = buildMatrix(cells, mode);
  const names = matrix.labels.map((label) => shortened(labelText(label)));
  const figures = matrix.cells.map((row) =>
    row.map(({ count, value }) => (mode === 'counts' ? integer(count) : roughPercent(value))),
  );
  const heading = `${title} (${MODE_NAMES[mode]})`;
  const hidden = `The ${MAX_MATRIX_TAGS} commonest tags are shown, and ${integer(matrix.hiddenTags)} left out.`;
  const lines = matrix.hiddenTags > 0 ? [hidden, ...notes] : notes;

  const labelRoom = Math.max(48, ...names.map(widthOf)) + 8;
  const cellWidth = Math.max(28, ...figures.flat().map(widthOf)) + 4;
  const [left, top] = [MARGIN + labelRoom, MARGIN + 48 + labelRoom];
  const [right, bottom] = [left + names.length * cellWidth, top + names.length * ROW];
  const width =
    MARGIN +
    Math.max(right + 8 + SCORE_NAMES.length * SCORE_WIDTH, ...lines.map((line) => MARGIN + widthOf(line)));
  const height = bottom + 8 + lines.length * LINE + MARGIN;

  const beside = (y: number, texts: string[]): string[] =>
    texts.map((each, i) => text(right + 8 + (i + 1) * SCORE_WIDTH, y, each, `text-anchor="end" ${MUTED}`));
  const labels = matrix.labels.flatMap((label, i) => {
    const [x, y] = [left + (i + 0.5) * cellWidth + 4, top + i * ROW + 16];
    const look = label === null ? `font-style="italic" ${MUTED}` : '';
    return [
      text(x, top - 6, names[i], `transform="rotate(-90 ${x} ${top - 6})" ${look}`),
      text(left - 8, y, names[i], `text-anchor="end" ${look}`),
      ...(label === null ? [] : beside(y, scoreTexts(perTag[label]))),
    ];
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${PAPER_FONT}" font-size="12" fill="${PAPER.text}">`,
    `<title>${escapeHtml(heading)}</title>`,
    `<rect width="${width}" height="${height}" fill="${PAPER.surface}"/>`,
    text(MARGIN, MARGIN + 14, heading, 'font-size="16" font-weight="600"'),
    text(left, MARGIN + 42, 'System →', MUTED),
    text(left - 8, top - 6, 'Gold ↓', `text-anchor="end" ${MUTED}`),
    ...beside(top - 6, SCORE_NAMES),
    ...labels,
    ...drawCells(matrix, figures, { left, top, cellWidth }),
    ...lines.map((line, i) => text(MARGIN, bottom + 8 + (i + 1) * LINE, line, MUTED)),
    '</svg>\n',
  ].join('\n');
}
