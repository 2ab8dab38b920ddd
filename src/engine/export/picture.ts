/** The app's light colours. An export is bound for paper or a slide, whatever the theme. */
export const PAPER = {
  surface: '#ffffff',
  sunken: '#f0f1ed',
  line: '#e1e3dd',
  text: '#1b2322',
  muted: '#58625f',
  heat: '#4fbdb0',
  wrong: '#b4232f',
  caution: '#775400',
  cautionSoft: '#fcf3d7',
};

export const PAPER_FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif";

/** These have the widths of PDF's own Helvetica. */
export const PICTURE_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** From white at 0 to the heat colour at 1. */
export function heatColour(heat: number): string {
  const channel = (hex: string): string =>
    Math.round(255 - heat * (255 - parseInt(hex, 16)))
      .toString(16)
      .padStart(2, '0');
  return PAPER.heat.replace(/\w\w/g, channel);
}

export type Position = [x: number, y: number];

/** Colours are #rrggbb. */
export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
}

export interface PathShape {
  points: Position[];
  closed?: boolean;
  fill?: string;
  stroke?: Stroke;
}

export interface TextShape {
  text: string;
  /** On the baseline. */
  at: Position;
  size?: number;
  colour?: string;
  anchor?: 'start' | 'middle' | 'end';
  bold?: boolean;
  /** Degrees, anticlockwise. */
  angle?: number;
}

export type PictureShape = PathShape | TextShape;

/** A vector image in CSS pixels, y downwards. Every chart, matrix and tree is saved by way of this. */
export interface Picture {
  width: number;
  height: number;
  shapes: PictureShape[];
}

const TEXT_SIZE = 12;
export const POINTS_PER_PIXEL = 0.75;

export function withDefaults(shape: TextShape): Required<TextShape> {
  return { size: TEXT_SIZE, colour: PAPER.text, anchor: 'start', bold: false, angle: 0, ...shape };
}

export function rectangle(x: number, y: number, width: number, height: number, fill: string): PathShape {
  const [right, bottom] = [x + width, y + height];
  return {
    points: [
      [x, y],
      [right, y],
      [right, bottom],
      [x, bottom],
    ],
    closed: true,
    fill,
  };
}

/** A generous guess, since the reader's font is unknown. */
export function textWidth(text: string, size = TEXT_SIZE): number {
  const each = (character: string): number =>
    character >= '\u2E80'
      ? 13
      : /[\p{Lu}mw@%]/u.test(character)
        ? 9.5
        : /[ ijlt.,:|]/.test(character)
          ? 4.5
          : 7.3;
  return Math.ceil(([...text].reduce((width, character) => width + each(character), 0) * size) / TEXT_SIZE);
}

/** Breaks after spaces and the marks that part a name or a signature, and inside a word that is longer than a line. */
export function wrapText(text: string, width: number, size = TEXT_SIZE): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size) <= width;
  const lines = [''];
  for (const word of text.split(/(?<=[ |/_-])/))
    for (const piece of fits(word) ? [word] : word) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  return lines.map((line) => line.trimEnd());
}

export function moved(shapes: readonly PictureShape[], dx: number, dy: number): PictureShape[] {
  const move = ([x, y]: Position): Position => [x + dx, y + dy];
  return shapes.map((shape) =>
    'text' in shape ? { ...shape, at: move(shape.at) } : { ...shape, points: shape.points.map(move) },
  );
}

const MARGIN = 4;
const TITLE = { size: 15, line: 20, bold: true };
const NOTE = { size: 10, line: 14, colour: PAPER.muted };

/** The picture with a margin, any title above it and notes under it. */
export function framed(picture: Picture, title: string | null, notes: readonly string[]): Picture {
  const width = Math.max(picture.width, title || notes.length > 0 ? 320 : 0);
  const titleLines = title ? wrapText(title, 0.94 * width, TITLE.size) : [];
  const noteLines = notes.flatMap((note) => wrapText(note, width, NOTE.size));
  const top = title ? titleLines.length * TITLE.line + 8 : 0;
  const bottom = top + picture.height;
  const lines = (texts: string[], from: number, { line, ...look }: typeof TITLE | typeof NOTE): TextShape[] =>
    texts.map((text, i) => ({ text, at: [0, from + i * line], ...look }));
  const shapes = [
    ...lines(titleLines, TITLE.size, TITLE),
    ...moved(picture.shapes, 0, top),
    ...lines(noteLines, bottom + NOTE.line, NOTE),
  ];
  return {
    width: Math.ceil(width + 2 * MARGIN),
    height: Math.ceil(bottom + noteLines.length * NOTE.line + 2 * MARGIN),
    shapes: moved(shapes, MARGIN, MARGIN),
  };
}
