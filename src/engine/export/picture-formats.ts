import { escapeHtml } from './html.ts';
import { escapeLatex, fittedToLine } from './latex.ts';
import {
  PAPER,
  PICTURE_FONT,
  POINTS_PER_PIXEL,
  withDefaults,
  type PathShape,
  type Picture,
  type Position,
  type TextShape,
} from './picture.ts';

const rounded = (value: number): number => +value.toFixed(2);

function svgText({ text, at, size, colour, anchor, bold, angle }: Required<TextShape>): string {
  const [x, y] = at.map(rounded);
  const look = `${bold ? ' font-weight="700"' : ''}${angle ? ` transform="rotate(${rounded(-angle)} ${x} ${y})"` : ''}`;
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${colour}" text-anchor="${anchor}"${look}>${escapeHtml(text)}</text>`;
}

function svgPath({ points, closed, fill = 'none', stroke }: PathShape): string {
  const line = stroke ? ` stroke="${stroke.colour}" stroke-width="${stroke.width}"` : '';
  const dash = stroke?.dash ? ` stroke-dasharray="${stroke.dash.join(' ')}"` : '';
  return `<path d="M${points.map((point) => point.map(rounded)).join(' ')}${closed ? 'Z' : ''}" fill="${fill}"${line}${dash}/>`;
}

/** A standalone image, which is also fit to set inside HTML. `notes` are in the file, but not drawn. */
export function toSvg(
  { width, height, shapes }: Picture,
  title: string,
  notes: readonly string[] = [],
): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${PICTURE_FONT}">`,
    `<title>${escapeHtml(title)}</title>`,
    ...notes.map((note) => `<desc>${escapeHtml(note)}</desc>`),
    `<rect width="${width}" height="${height}" fill="${PAPER.surface}"/>`,
    ...shapes.map((shape) => ('text' in shape ? svgText(withDefaults(shape)) : svgPath(shape))),
    '</svg>\n',
  ].join('\n');
}

/** What PDF's own Helvetica can set. */
const WESTERN = /^[\x20-\x7E\xA0-\xFF–—‘’“”…†‡•€ŠšŽžŒœ]*$/;
const STAND_INS: Record<string, string> = {
  '−': '–',
  '≥': '>=',
  '≤': '<=',
  '→': '->',
  '⋯': '…',
  '↺': '(itself)',
};

/** With the app's own signs in letters that Helvetica has. */
export function pdfText(text: string): string {
  return text.replace(/[−≥≤→⋯↺]/g, (sign) => STAND_INS[sign]);
}

/** Other letters would need a font inside the app. */
export function suitsPdf({ shapes }: Picture): boolean {
  return shapes.every((shape) => !('text' in shape) || WESTERN.test(pdfText(shape.text)));
}

const TIKZ_ANCHORS = { start: 'base west', middle: 'base', end: 'base east' };
const length = (pixels: number): string => `${rounded(pixels * POINTS_PER_PIXEL)}bp`;
const place = (position: Position): string => `(${position.map(rounded)})`;

/** The text is set by LaTeX, in the document's sans-serif font. It shrinks to the line if need be. */
export function toTikz({ width, height, shapes }: Picture): string {
  const colours = new Set<string>();
  const named = (colour: string): string => (colours.add(colour), `gl${colour.slice(1)}`);
  const node = ({ text, at, size, colour, anchor, bold, angle }: Required<TextShape>): string =>
    `\\node[anchor=${TIKZ_ANCHORS[anchor]},rotate=${rounded(angle)},text=${named(colour)},font=\\sffamily${bold ? '\\bfseries' : ''}\\fontsize{${length(size)}}{${length(size)}}\\selectfont] at ${place(at)} {${escapeLatex(text)}};`;
  const path = ({ points, closed, fill, stroke }: PathShape): string => {
    const options = [
      fill && `fill=${named(fill)}`,
      stroke && `draw=${named(stroke.colour)},line width=${length(stroke.width)}`,
      stroke?.dash &&
        `dash pattern=${stroke.dash.map((each, i) => `${i % 2 ? 'off' : 'on'} ${length(each)}`).join(' ')}`,
    ];
    return `\\path[${options.filter(Boolean)}] ${[...points.map(place), ...(closed ? ['cycle'] : [])].join(' -- ')};`;
  };
  const drawn = shapes.map((shape) => ('text' in shape ? node(withDefaults(shape)) : path(shape)));
  return fittedToLine('tikz', [
    `\\begin{tikzpicture}[x=${length(1)},y=-${length(1)},inner sep=0pt]`,
    ...[...colours].map(
      (colour) => `\\definecolor{${named(colour)}}{HTML}{${colour.slice(1).toUpperCase()}}`,
    ),
    `\\useasboundingbox (0,0) rectangle ${place([width, height])};`,
    ...drawn,
    '\\end{tikzpicture}',
  ]);
}
