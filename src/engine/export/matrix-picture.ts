import { buildMatrix, MAX_MATRIX_TAGS, type Matrix, type MatrixMode } from '../analysis/matrix.ts';
import { integer, roughPercent } from '../primitives/numbers.ts';
import type { Cell } from '../scoring/metrics/tag-rows.ts';
import type { TagScore } from '../scoring/metrics/tag-scores.ts';
import { labelText } from '../scoring/report/labels.ts';
import { toSvg } from './picture-formats.ts';
import {
  heatColour,
  PAPER,
  framed,
  rectangle,
  textWidth,
  type Picture,
  type PictureShape,
} from './picture.ts';
import { TAG_COUNTS, TAG_SCORES } from './report-columns.ts';
import { countCell, percentCell, type ExportTable } from './table.ts';

export interface HeatMap {
  labels: string[];
  /** By default the rows' labels, and the diagonal then stands out. */
  columns?: string[];
  cells: { text: string; heat: number }[][];
  /** What the rows and the columns stand for. */
  axes?: readonly [string, string];
  /** Scores at the end of each row, under their headings. */
  beside?: { headings: string[]; rows: string[][] };
}

const ROW = 24;
const BESIDE_WIDTH = 62;

export function heatMapPicture({ labels, columns = labels, cells, axes, beside }: HeatMap): Picture {
  const rowAxis = axes ? `${axes[0]} (rows)` : '';
  const roomFor = (texts: string[]): number => Math.max(...texts.map((text) => textWidth(text)), 0) + 8;
  const cellWidth = Math.max(28, ...cells.flat().map(({ text }) => textWidth(text) + 2)) + 4;
  const [left, top] = [
    Math.max(roomFor(labels), textWidth(rowAxis) + 24),
    Math.max(20, roomFor(columns)) + (axes ? 20 : 0),
  ];
  const right = left + columns.length * cellWidth;
  const atEnd = (y: number, texts: string[]): PictureShape[] =>
    texts.map((text, i) => ({
      text,
      at: [right + (i + 1) * BESIDE_WIDTH, y],
      anchor: 'end',
      colour: PAPER.muted,
    }));
  const rows = labels.flatMap((label, r): PictureShape[] => {
    const y = top + r * ROW;
    const boxes = cells[r].flatMap(({ text, heat }, c): PictureShape[] => {
      const x = left + c * cellWidth;
      const bold = columns === labels && r === c;
      const box = rectangle(x, y, cellWidth, ROW, bold ? PAPER.sunken : heatColour(heat));
      const number: PictureShape = { text, at: [x + cellWidth / 2, y + 16], anchor: 'middle', bold };
      return [{ ...box, stroke: { colour: PAPER.line, width: 1 } }, ...(text ? [number] : [])];
    });
    return [
      { text: label, at: [left - 8, y + 16], anchor: 'end' },
      ...boxes,
      ...atEnd(y + 16, beside?.rows[r] ?? []),
    ];
  });
  const headings = columns.map((text, c): PictureShape => ({
    text,
    at: [left + (c + 0.5) * cellWidth + 4, top - 6],
    angle: 90,
  }));
  const columnAxis = axes ? `${axes[1]} (columns)` : '';
  const axisNames: PictureShape[] = [
    { text: rowAxis, at: [left - 8, top - 6], anchor: 'end', colour: PAPER.muted },
    { text: columnAxis, at: [left, 12], colour: PAPER.muted },
  ];
  return {
    width: Math.max(right + (beside?.headings.length ?? 0) * BESIDE_WIDTH, left + textWidth(columnAxis)),
    height: top + labels.length * ROW + 4,
    shapes: [...(axes ? axisNames : []), ...atEnd(top - 6, beside?.headings ?? []), ...headings, ...rows],
  };
}

export interface ShownMatrix {
  title: string;
  cells: readonly Cell[];
  mode: MatrixMode;
  perTag?: Record<string, TagScore>;
  axes?: readonly [string, string];
  /** What a side with no label is called. */
  none?: string;
}

/** The scores at the end of each row. */
export const BESIDE = [...TAG_SCORES, TAG_COUNTS[0]];
export const MATRIX_MODES = { counts: 'Counts', rows: '% of row', columns: '% of column' };

export function matrixTitle({ title, mode }: ShownMatrix): string {
  return `${title} (${MATRIX_MODES[mode].toLowerCase()})`;
}

/** With its labels as they are shown, and a note on any that are not. */
function labelled({ cells, mode, none }: ShownMatrix): [Matrix, labels: string[], notes: string[]] {
  const matrix = buildMatrix(cells, mode);
  const note = `The ${MAX_MATRIX_TAGS} commonest tags are shown, and ${integer(matrix.hiddenTags)} left out.`;
  return [
    matrix,
    matrix.labels.map((label) => labelText(label ?? none ?? null)),
    matrix.hiddenTags > 0 ? [note] : [],
  ];
}

export function matrixPicture(shown: ShownMatrix): Picture {
  const { mode, perTag, axes = ['Gold', 'System'] } = shown;
  const [matrix, labels, notes] = labelled(shown);
  const picture = heatMapPicture({
    labels,
    cells: matrix.cells.map((row) =>
      row.map(({ count, value, heat }) => ({
        text: count === 0 ? '' : mode === 'counts' ? integer(count) : roughPercent(value),
        heat,
      })),
    ),
    axes,
    beside: perTag && {
      headings: BESIDE.map(({ label }) => label),
      rows: matrix.labels.map((label) =>
        label === null ? [] : BESIDE.map(({ text }) => text(perTag[label])),
      ),
    },
  });
  return notes.length > 0 ? framed(picture, null, notes) : picture;
}

export function matrixTable(shown: ShownMatrix): ExportTable {
  const { mode, axes = ['Gold', 'System'] } = shown;
  const [matrix, labels, notes] = labelled(shown);
  return {
    title: matrixTitle(shown),
    header: [`${axes[0]} ↓ ${axes[1]} →`, ...labels],
    rows: matrix.cells.map((row, r) => [
      labels[r],
      ...row.map(({ count, value }) => (mode === 'counts' ? countCell(count) : percentCell(value))),
    ]),
    notes,
  };
}

export function matrixSvg({ notes, ...shown }: ShownMatrix & { notes: readonly string[] }): string {
  return toSvg(framed(matrixPicture(shown), matrixTitle(shown), notes), matrixTitle(shown));
}
