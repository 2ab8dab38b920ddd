import { textWidth, wrapText } from '../../engine/export/picture.ts';

export const LABEL_LINE = 15;

/** A label is never shortened. It may take this share of the chart's width, and as many lines as it needs. */
export function labelLines(label: string, chartWidth: number): string[] {
  return wrapText(label, Math.max(60, 0.42 * chartWidth));
}

/** The height of rows that are each high enough for the longest label. */
export function rowsHeight(rows: readonly { label: string }[], chartWidth: number, least: number): number {
  const lines = Math.max(1, ...rows.map(({ label }) => labelLines(label, chartWidth).length));
  return rows.length * Math.max(least, lines * LABEL_LINE + 6);
}

/** The room for a series' key, before its name. */
export const KEY_WIDTH = 30;

export interface LegendLayout {
  entries: { x: number; y: number; lines: string[] }[];
  height: number;
}

/** Sets the names in rows. The legend of chart.js would cut off one that is wider than the chart. */
export function layOutLegend(names: readonly string[], chartWidth: number): LegendLayout {
  let [x, y, height] = [0, 0, 0];
  const entries = names.map((name) => {
    const lines = wrapText(name, chartWidth - KEY_WIDTH);
    const width = KEY_WIDTH + Math.max(...lines.map((line) => textWidth(line)));
    if (x > 0 && x + width > chartWidth) [x, y] = [0, height];
    const entry = { x, y, lines };
    [x, height] = [x + width + 6, Math.max(height, y + lines.length * LABEL_LINE + 3)];
    return entry;
  });
  return { entries, height: height + 8 };
}
