import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { shareOf } from '../formats/format.ts';
import { layerByOtherFile } from '../formats/layout/assign-roles.ts';
import {
  columnTitle,
  filledCells,
  UNREADABLE,
  unusedIn,
  type Grid,
  type LaidOutGrid,
} from '../formats/layout/grid.ts';
import { countsSentences } from '../formats/layout/infer-roles.ts';
import type { Labels } from '../formats/layout/labels.ts';
import {
  areIntegers,
  areRemarks,
  LABEL_LAYERS,
  layerByLook,
  type LabelLayer,
} from '../formats/layout/looks.ts';
import { meaningOf } from '../formats/layout/names.ts';
import { JAPANESE_TAG, tagShare } from '../formats/tag-shape.ts';
import { withRole, withRoles, type ColumnRole, type Layout } from '../layout.ts';

/** The safety net: a score that is empty or perfect is not given while a column of labels lies unused. */

export interface UnusedColumn {
  index: number;
  /** The layer that it seems to hold. */
  layer?: LabelLayer;
  isPrediction: boolean;
}

/** A layout that scores one column of a refused file. */
export interface Offer {
  index: number;
  title: string;
  role: ColumnRole;
  layout: Layout;
}

export const isTagLayer = (role?: string | null): boolean =>
  role === 'upos' || role === 'xpos' || role === 'tag';

/** Anything may be a label, but for what counts, measures or repeats the words. */
function mayBeLabels(forms: string[], values: string[]): boolean {
  const cells = filledCells(values);
  if (areIntegers(cells)) return shareOf(cells, (cell, i) => Number(cell) < Number(cells[i - 1])) >= 0.25;
  if (shareOf(values, (value, i) => value.toLowerCase() === forms[i].toLowerCase()) >= 0.98) return false;
  if (tagShare(cells) >= 0.7) return true;
  const runs = cells.filter((cell, i) => cell !== cells[i - 1]);
  const areIds =
    new Set(runs).size === runs.length && (countsSentences(values) || /^[a-z_]*\d[^a-z]*$/.test(runs[0]));
  return !areIds && cells.some((cell) => /\p{L}/u.test(cell));
}

/** The columns without a role that hold labels, other than copies of the other file's. */
export function unusedLabels(grid: Grid, other: Labels): UnusedColumn[] {
  const { columns, roles, names } = grid;
  const forms = columns[roles.indexOf('form')];
  // The MeCab family prints readings and conjugations beside its tags.
  const isJapanese = columns.some(
    (values, i) => roles[i] && shareOf(values, (value) => JAPANESE_TAG.test(value)) >= 0.8,
  );
  return (forms ? unusedIn(grid) : []).flatMap((index) => {
    const values = columns[index];
    const { role, side } = meaningOf(names?.[index] ?? '');
    const isPrediction = side === 'system';
    if (values.includes(UNREADABLE)) return { index, isPrediction };
    const isCopy = LABEL_LAYERS.some(
      (layer) => layer !== 'boundary' && other.has(layer) && other.agreement(layer, forms, values) === 1,
    );
    if (isCopy || areRemarks(values) || ['id', 'sentence', 'misc'].includes(role ?? '')) return [];
    const look = layerByLook(forms, values);
    const shared = layerByOtherFile(forms, values, other, look);
    const counts =
      isPrediction || (isJapanese ? isTagLayer(shared) : shared === 'head' || mayBeLabels(forms, values));
    return counts ? { index, isPrediction, layer: shared ?? look } : [];
  });
}

/** Of each layer that two files share, whether the first has it just as the other does. */
export function copiedLayers(sentences: Sentence[], other: Labels): Map<LabelLayer, boolean> {
  const words = sentences.flatMap(wordsOf);
  const forms = words.map(({ form }) => form);
  const copied = new Map<LabelLayer, boolean>();
  for (const layer of LABEL_LAYERS.filter((each) => each !== 'boundary')) {
    const values = words.map((word) => String(word[layer] ?? '_'));
    // A lone tag column may be either tag layer.
    const theirs = (isTagLayer(layer) ? (['upos', 'xpos'] as const) : [layer]).filter((each) =>
      other.has(each),
    );
    if (filledCells(values).length > 0 && theirs.length > 0)
      copied.set(
        layer,
        theirs.some((each) => other.agreement(each, forms, values) === 1),
      );
  }
  return copied;
}

export function offersFor(grid: LaidOutGrid, unused: Omit<UnusedColumn, 'isPrediction'>[]): Offer[] {
  return unused.flatMap(({ index, layer }) => {
    if (grid.columns[index].includes(UNREADABLE)) return [];
    const role = layer && !(isTagLayer(layer) && !grid.roles.includes(layer)) ? layer : 'tag';
    const layout = withRoles(grid.layout, withRole(grid.roles, index, role), grid.names);
    return { index, title: columnTitle(grid, index), role, layout };
  });
}
