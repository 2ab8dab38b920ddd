import { Chart } from 'chart.js';
import {
  PICTURE_FONT,
  rectangle,
  type PathShape,
  type Picture,
  type Position,
  type PictureShape,
} from '../../engine/export/picture.ts';
import type { ChartModels } from './chart-model.ts';
import { drawChart } from './draw-chart.ts';

/** Points along a quarter of a circle. */
const ARC_STEPS = 6;

/** A canvas's context that also notes, as shapes, what chart.js and our plug-ins draw on it. */
function recording(context: CanvasRenderingContext2D, shapes: PictureShape[]): CanvasRenderingContext2D {
  let paths: PathShape[] = [];
  const at = (x: number, y: number): Position => {
    const point = context.getTransform().transformPoint({ x, y });
    return [point.x, point.y];
  };
  const lineTo = (x: number, y: number): void => {
    if (paths.length === 0 || paths[paths.length - 1].closed) paths.push({ points: [] });
    paths[paths.length - 1].points.push(at(x, y));
  };
  const box = (x: number, y: number, width: number, height: number): PathShape => ({
    points: rectangle(x, y, width, height, '').points.map((corner) => at(...corner)),
    closed: true,
  });
  /** The context gives an opaque colour as #rrggbb. The charts use no other, but for clear. */
  const paint = (some: PathShape[], colour: unknown, look: Omit<PathShape, 'points'>): void => {
    if (String(colour).startsWith('#'))
      shapes.push(...some.filter(({ points }) => points.length > 1).map((path) => ({ ...path, ...look })));
  };
  const fill = (some: PathShape[]): void =>
    paint(some, context.fillStyle, { fill: String(context.fillStyle) });
  const notes: Partial<CanvasRenderingContext2D> = {
    clearRect: () => void shapes.splice(0),
    beginPath: () => void (paths = []),
    moveTo: (x, y) => void paths.push({ points: [at(x, y)] }),
    lineTo,
    closePath: () => void Object.assign(paths.at(-1) ?? {}, { closed: true }),
    rect: (...sides) => void paths.push(box(...sides)),
    arc(x, y, radius, from, to, isBackwards) {
      const sweep = isBackwards ? -((from - to + 2 * Math.PI) % (2 * Math.PI)) : to - from;
      const steps = radius > 0 ? Math.max(1, Math.round((2 * ARC_STEPS * Math.abs(sweep)) / Math.PI)) : 1;
      for (let step = 0; step <= steps; step++) {
        const angle = from + (sweep * step) / steps;
        lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    },
    fill: () => fill(paths),
    fillRect: (...sides) => fill([box(...sides)]),
    stroke() {
      const dash = context.getLineDash();
      const stroke = {
        colour: String(context.strokeStyle),
        width: context.lineWidth,
        dash: dash.length > 0 ? dash : undefined,
      };
      paint(paths, stroke.colour, { stroke });
    },
    fillText(text, x, y) {
      const { font, textAlign, textBaseline } = context;
      const size = parseFloat(/[\d.]+px/.exec(font)?.[0] ?? '');
      const drop = ({ top: 0.8, middle: 0.32, bottom: -0.2 } as Record<string, number>)[textBaseline] ?? 0;
      const { a, b } = context.getTransform();
      shapes.push({
        text: String(text),
        at: at(x, y + drop * size),
        size,
        colour: String(context.fillStyle),
        anchor:
          textAlign === 'center' ? 'middle' : textAlign === 'right' || textAlign === 'end' ? 'end' : 'start',
        bold: /bold|[6-9]00 /.test(font),
        angle: (-180 * Math.atan2(b, a)) / Math.PI,
      });
    },
  };
  return new Proxy(context, {
    set: (_, key, value) => Reflect.set(context, key, value),
    get(_, key) {
      const value = Reflect.get(context, key);
      if (typeof value !== 'function') return value;
      return (...given: unknown[]) => (Reflect.get(notes, key)?.(...given), value.apply(context, given));
    },
  });
}

/** Draws a chart once more, out of sight and in the colours of paper, and gives it as a vector picture. */
export function recordChart<Kind extends keyof ChartModels>(
  kind: Kind,
  model: ChartModels[Kind],
  width: number,
  height: number,
): Picture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height, className: 'paper' });
  Object.assign(canvas.style, { position: 'fixed', visibility: 'hidden', fontFamily: PICTURE_FONT });
  document.body.append(canvas);
  const shapes: PictureShape[] = [];
  const context = recording(canvas.getContext('2d') as CanvasRenderingContext2D, shapes);
  Object.assign(canvas, { getContext: () => context });
  const [color, family] = [Chart.defaults.color, Chart.defaults.font.family];
  try {
    const remove = drawChart(canvas, kind, model, true);
    const picture = { width, height, shapes: [...shapes] };
    remove();
    return picture;
  } finally {
    canvas.remove();
    Object.assign(Chart.defaults, { color }).font.family = family;
  }
}
