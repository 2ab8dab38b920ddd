import { layOutArcs, withWrongArcs, type Arc } from '../analysis/arcs.ts';
import type { ColumnDetail, WordDetail } from '../analysis/sentence-detail.ts';
import type { Role } from '../problems/notice.ts';
import { sum } from '../scoring/metrics/scores.ts';
import { escapeLatex, fittedToLine } from './latex.ts';
import { PAPER, rectangle, textWidth, type Picture, type Position, type PictureShape } from './picture.ts';

/** One file's tree, or gold's with the system's other arcs under it. */
export type TreeSide = Role | 'both';

interface Tree {
  /** Lines of text, each with a cell for every word. */
  rows: string[][];
  above: Arc[];
  below: Arc[];
}

/** The columns in which a shown file has a word, from left to right. */
function shownColumns(
  columns: readonly ColumnDetail[],
  side: TreeSide,
  rightToLeft: boolean,
): ColumnDetail[] {
  const kept = [...columns.keys()].filter((i) =>
    side === 'both' ? columns[i].gold || columns[i].system : columns[i][side],
  );
  if (rightToLeft) kept.reverse();
  const renumbered = (word: WordDetail | null): WordDetail | null =>
    typeof word?.head === 'number' ? { ...word, head: kept.indexOf(word.head) } : word;
  return kept.map((i) => ({
    ...columns[i],
    gold: renumbered(columns[i].gold),
    system: renumbered(columns[i].system),
  }));
}

export function treeOf(all: readonly ColumnDetail[], side: TreeSide, rightToLeft: boolean): Tree {
  const columns = shownColumns(all, side, rightToLeft);
  const row = (role: Role, text: (word: WordDetail, column: ColumnDetail) => string): string[] =>
    columns.map((column) => (column[role] ? text(column[role], column) : ''));
  const tagOf = ({ upos, xpos }: WordDetail): string => [upos, xpos].find((tag) => tag !== '_') ?? '';
  const first = side === 'system' ? 'system' : 'gold';
  const rows = [
    row(first, ({ form }) => form),
    row(first, tagOf),
    side === 'both' ? row('system', ({ form }, { aligned }) => (aligned ? '' : form)) : [],
  ];
  return {
    rows: rows.filter((cells) => cells.some(Boolean)),
    above: layOutArcs(columns, first).map((arc) =>
      first === 'gold' ? { ...arc, wrongHead: false, wrongLabel: false } : arc,
    ),
    below: side === 'both' ? layOutArcs(withWrongArcs(columns), 'system') : [],
  };
}

const headOf = ({ dependent, from, to }: Arc): number => (dependent === from ? to : from);
const LEVEL = 20;
const LINE = 18;
const LABEL_SIZE = 10;

export function treePicture({ rows, above, below }: Tree): Picture {
  const widths = (rows.at(0) ?? []).map((_, i) => {
    const labels = [...above, ...below].filter(
      ({ dependent, from, to }) => dependent === i || (to - from === 1 && (from === i || to === i)),
    );
    return (
      Math.max(
        ...rows.map((cells) => textWidth(cells[i], 13)),
        ...labels.map(({ label }) => textWidth(label, LABEL_SIZE) + 12),
      ) + 10
    );
  });
  const centres = widths.map((width, i) => sum(widths, 0, i) + width / 2);
  const room = (arcs: Arc[]): number => Math.max(0, ...arcs.map(({ level }) => level * LEVEL + 10));
  const [top, bottom] = [room(above), room(above) + rows.length * LINE + 4];
  /** The lines and then the labels, so that no line crosses a label. `up` is 1 above the words and −1 below. */
  const draw = (arcs: Arc[], base: number, up: number): PictureShape[] => {
    const parts = arcs.map((arc): PictureShape[][] => {
      const [end, head, y] = [centres[arc.dependent], centres[headOf(arc)], base - up * arc.level * LEVEL];
      const start = head + 5 * Math.sign(end - head);
      const colour = arc.wrongHead ? PAPER.wrong : PAPER.text;
      const path: Position[] = [
        [start, base],
        [start, y],
        [end, y],
        [end, base - 5 * up],
      ];
      const [middle, width] = [(start + end) / 2, textWidth(arc.label, LABEL_SIZE) + 2];
      return [
        [
          {
            points: path.slice(start === end ? 2 : 0),
            stroke: { colour, width: 1, dash: arc.wrongHead ? [3, 2] : undefined },
          },
          {
            points: [
              [end - 3, base - 6 * up],
              [end + 3, base - 6 * up],
              [end, base],
            ],
            closed: true,
            fill: colour,
          },
        ],
        [
          rectangle(middle - width / 2, y - 6, width, 12, PAPER.surface),
          {
            text: arc.label,
            at: [middle, y + 3],
            size: LABEL_SIZE,
            anchor: 'middle',
            bold: arc.wrongLabel,
            colour: arc.wrongLabel ? PAPER.wrong : PAPER.text,
          },
        ],
      ];
    });
    return [0, 1].flatMap((layer) => parts.flatMap((part) => part[layer]));
  };
  const words = rows.flatMap((cells, r) =>
    cells.map((text, i): PictureShape => ({
      text,
      at: [centres[i], top + 14 + r * LINE],
      size: r === 0 ? 13 : 11,
      anchor: 'middle',
    })),
  );
  return {
    width: sum(widths),
    height: bottom + room(below),
    shapes: [...draw(above, top, 1), ...words, ...draw(below, bottom, -1)],
  };
}

export function toTikzDependency({ rows, above, below }: Tree): string {
  // In `deptext`, \& parts the words.
  const text = (cell: string): string => `{${escapeLatex(cell).replaceAll('\\&', '\\char38{}')}}`;
  const edge = (arc: Arc, isBelow: boolean): string => {
    const isRoot = arc.from === arc.to;
    const options = [
      isBelow && 'edge below',
      `edge height=${3 * arc.level + +isRoot}ex`,
      arc.wrongHead && 'edge style={red!70!black,dashed}',
      arc.wrongLabel && 'label style={text=red!70!black,font=\\bfseries}',
    ];
    const words = isRoot ? `{${arc.dependent + 1}}` : `{${headOf(arc) + 1}}{${arc.dependent + 1}}`;
    return `\\${isRoot ? 'deproot' : 'depedge'}[${options.filter(Boolean)}]${words}${text(arc.label)}`;
  };
  return fittedToLine('tikz-dependency', [
    '\\begin{dependency}',
    '\\begin{deptext}[column sep=1.2em]',
    ...rows.map((cells) => `${cells.map(text).join(' \\& ')} \\\\`),
    '\\end{deptext}',
    ...above.map((arc) => edge(arc, false)),
    ...below.map((arc) => edge(arc, true)),
    '\\end{dependency}',
  ]);
}
