import { download } from '../download.ts';
import { colourOf } from './token-colour.ts';

/** Sizes in CSS pixels. */
const MARGIN = 20;
const MIN_WIDTH = 480;
const TITLE = { font: '600 16px', line: 22 };
const NOTE = { font: '11px', line: 16 };

/** Breaks after spaces and the bars of a signature, and inside a word that is longer than a line. */
function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const fits = (line: string): boolean => context.measureText(line).width <= width;
  const lines = [''];
  for (const word of text.split(/(?<=[ |])/)) {
    for (const piece of fits(word) ? [word] : word) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  }
  return lines;
}

/** The chart on an opaque background, with its title above and the notes under it. */
function compose(chart: HTMLCanvasElement, title: string, notes: readonly string[]): HTMLCanvasElement {
  const image = document.createElement('canvas');
  const context = image.getContext('2d');
  if (!context) throw new Error('This browser could not make the image.');
  const { clientWidth, clientHeight } = chart;
  const width = Math.max(MIN_WIDTH, clientWidth);
  const { fontFamily } = getComputedStyle(chart);
  const linesOf = (texts: readonly string[], { font }: typeof NOTE): string[] => {
    context.font = `${font} ${fontFamily}`;
    return texts.flatMap((text) => wrap(context, text, width));
  };
  const write = (lines: string[], { font, line }: typeof NOTE, token: string, top: number): void => {
    context.font = `${font} ${fontFamily}`;
    context.fillStyle = colourOf(chart, token);
    context.textBaseline = 'top';
    lines.forEach((text, i) => context.fillText(text, MARGIN, top + i * line));
  };
  const [titleLines, noteLines] = [linesOf([title], TITLE), linesOf(notes, NOTE)];
  const chartTop = 1.5 * MARGIN + titleLines.length * TITLE.line;
  const notesTop = chartTop + clientHeight + MARGIN / 2;

  const scale = chart.width / clientWidth;
  image.width = scale * (width + 2 * MARGIN);
  image.height = scale * (notesTop + noteLines.length * NOTE.line + MARGIN);
  context.fillStyle = colourOf(chart, 'surface');
  context.fillRect(0, 0, image.width, image.height);
  context.scale(scale, scale);
  write(titleLines, TITLE, 'text', MARGIN);
  context.drawImage(
    chart,
    MARGIN + Math.floor((width - clientWidth) / 2),
    chartTop,
    clientWidth,
    clientHeight,
  );
  write(noteLines, NOTE, 'muted', notesTop);
  return image;
}

/** Downloads a canvas that is on the page as a PNG named after its title. */
export async function saveChartImage(
  chart: HTMLCanvasElement,
  title: string,
  notes: readonly string[],
): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => compose(chart, title, notes).toBlob(resolve));
  if (!blob) throw new Error('This browser could not make the image.');
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['chart'];
  download(`${words.join('-').slice(0, 80)}.png`, blob);
}
