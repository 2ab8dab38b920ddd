import { jsPDF } from 'jspdf';
import { pdfText } from '../engine/export/picture-formats.ts';
import {
  POINTS_PER_PIXEL,
  withDefaults,
  type PathShape,
  type Picture,
  type TextShape,
} from '../engine/export/picture.ts';

const SHARES = { start: 0, middle: 0.5, end: 1 };

function drawText(pdf: jsPDF, shape: Required<TextShape>): void {
  const { at, size, colour, anchor, bold, angle } = shape;
  const text = pdfText(shape.text);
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

/** One page of the picture's size, for `\includegraphics`. The picture must be one that `suitsPdf`. */
export function pictureToPdf(
  { width, height, shapes }: Picture,
  title: string,
  notes: readonly string[],
): Blob {
  const orientation = width > height ? 'landscape' : 'portrait';
  const pdf = new jsPDF({
    unit: 'px',
    hotfixes: ['px_scaling'],
    format: [width, height],
    orientation,
    compress: true,
    putOnlyUsedFonts: true,
  });
  pdf.setProperties({ title, subject: notes.join('; ') });
  for (const shape of shapes) {
    if ('text' in shape) drawText(pdf, withDefaults(shape));
    else drawPath(pdf, shape);
  }
  return pdf.output('blob');
}
