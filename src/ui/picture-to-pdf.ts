import { jsPDF } from 'jspdf';
import {
  PICTURE_FONT,
  POINTS_PER_PIXEL,
  withDefaults,
  type PathShape,
  type Picture,
  type TextShape,
} from '../engine/export/picture.ts';

/** What PDF's own Helvetica can set. */
const WESTERN = /^[\x20-\x7E\xA0-\xFF–—‘’“”…†‡•€ŠšŽžŒœ]*$/;
/** Pixels of a label's image for each pixel of the picture: 768 dpi. */
const SHARPNESS = 8;

/** Other scripts would need a font inside the app, so the browser draws those labels as images. */
function drawAsImage(pdf: jsPDF, { text, at, size, colour, anchor, bold, angle }: Required<TextShape>): void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const font = `${bold ? 'bold ' : ''}${size}px ${PICTURE_FONT}`;
  context.font = font;
  const { width } = context.measureText(text);
  const [start, turn] = [-SHARES[anchor] * width, (-angle * Math.PI) / 180];
  const corners = [start, start + width].flatMap((x) =>
    [-1.2 * size, 0.5 * size].map((y) => new DOMMatrix().rotate(-angle).transformPoint({ x, y })),
  );
  const [left, top] = [Math.min(...corners.map(({ x }) => x)), Math.min(...corners.map(({ y }) => y))];
  canvas.width = Math.ceil(SHARPNESS * (Math.max(...corners.map(({ x }) => x)) - left)) || 1;
  canvas.height = Math.ceil(SHARPNESS * (Math.max(...corners.map(({ y }) => y)) - top)) || 1;
  context.setTransform(SHARPNESS, 0, 0, SHARPNESS, -left * SHARPNESS, -top * SHARPNESS);
  context.rotate(turn);
  Object.assign(context, { font, fillStyle: colour }).fillText(text, start, 0);
  pdf.addImage(canvas, 'PNG', at[0] + left, at[1] + top, canvas.width / SHARPNESS, canvas.height / SHARPNESS);
}

const SHARES = { start: 0, middle: 0.5, end: 1 };

function drawText(pdf: jsPDF, shape: Required<TextShape>): void {
  const { at, size, colour, anchor, bold, angle } = shape;
  const text = shape.text.replaceAll('−', '–');
  if (!WESTERN.test(text)) return drawAsImage(pdf, shape);
  pdf
    .setFont('helvetica', bold ? 'bold' : 'normal')
    .setFontSize(size * POINTS_PER_PIXEL)
    .setTextColor(colour);
  // jsPDF aligns text before it turns it.
  const start = new DOMMatrix()
    .rotate(-angle)
    .transformPoint({ x: -SHARES[anchor] * pdf.getTextWidth(text) });
  pdf.text(text, at[0] + start.x, at[1] + start.y, { angle });
}

function drawPath(pdf: jsPDF, { points, closed, fill, stroke }: PathShape): void {
  if (fill) pdf.setFillColor(fill);
  if (stroke)
    pdf
      .setDrawColor(stroke.colour)
      .setLineWidth(stroke.width)
      .setLineDashPattern(stroke.dash ?? [], 0);
  points.forEach(([x, y], i) => (i === 0 ? pdf.moveTo(x, y) : pdf.lineTo(x, y)));
  if (closed) pdf.close();
  pdf[fill && stroke ? 'fillStroke' : fill ? 'fill' : 'stroke']();
}

/** One page of the picture's size, for `\includegraphics`. */
export function pictureToPdf({ width, height, shapes }: Picture, title: string): Blob {
  const orientation = width > height ? 'landscape' : 'portrait';
  const pdf = new jsPDF({
    unit: 'px',
    hotfixes: ['px_scaling'],
    format: [width, height],
    orientation,
    compress: true,
    putOnlyUsedFonts: true,
  });
  pdf.setProperties({ title });
  for (const shape of shapes) {
    if ('text' in shape) drawText(pdf, withDefaults(shape));
    else drawPath(pdf, shape);
  }
  return pdf.output('blob');
}
