import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { isCopy } from '../../corpus/span-choice.ts';
import { universalFeatures } from '../../corpus/ud.ts';
import { fault, warning, type ProblemKind } from '../../problems/notice.ts';
import { shareOf } from '../formats/format.ts';
import { layerByOtherFile } from '../formats/layout/assign-roles.ts';
import { columnTitles, filledCells, UNREADABLE, unusedIn, type LaidOutGrid } from '../formats/layout/grid.ts';
import { countsSentences } from '../formats/layout/infer-roles.ts';
import { Labels, spanColumnsOf } from '../formats/layout/labels.ts';
import {
  areIntegers,
  areRemarks,
  LABEL_LAYERS,
  layerByLook,
  type LabelLayer,
} from '../formats/layout/looks.ts';
import { meaningOf } from '../formats/layout/names.ts';
import { JAPANESE_TAG, tagShare } from '../formats/tag-shape.ts';
import { COLUMN_ROLES, withRole, withRoles, type ColumnRole, type Layout } from '../layout.ts';

/** The safety net: a score that is empty or perfect is not given while a column of labels lies unused. */

/** A layout that scores one column of a refused file. */
export interface Offer {
  index: number;
  title: string;
  role: ColumnRole;
  layout: Layout;
}

const LAYERS = LABEL_LAYERS.filter((layer) => layer !== 'boundary');
const POS = ['upos', 'xpos'] as const;
const isPos = (role?: string | null): boolean => role === 'upos' || role === 'xpos';

export function offerOf(grid: LaidOutGrid, index: number, layer?: LabelLayer): Offer[] {
  const role = layer && (!isPos(layer) || grid.roles.includes(layer)) ? layer : 'tag';
  const layout = withRoles(grid.layout, withRole(grid.roles, index, role), grid.names);
  const title = columnTitles(grid, [index]);
  return grid.columns[index].includes(UNREADABLE) ? [] : [{ index, title, role, layout }];
}

/** Anything may be a label, but for what counts, measures or repeats the words. */
function mayBeLabels(forms: string[], values: string[]): boolean {
  const cells = filledCells(values);
  // Class ids often fall, where counters rise. Those of span tags are mostly 0.
  if (areIntegers(cells)) {
    const falls = shareOf(cells, (cell, i) => Number(cell) < Number(cells[i - 1]));
    return (
      falls >= 0.25 || (falls > 0 && new Set(cells).size > 2 && shareOf(cells, (cell) => cell === '0') > 0.5)
    );
  }
  if (shareOf(values, (value, i) => value.toLowerCase() === forms[i].toLowerCase()) >= 0.98) return false;
  const runs = cells.filter((cell, i) => cell !== cells[i - 1]);
  const areIds =
    new Set(runs).size === runs.length && (countsSentences(values) || /^[a-z_]*\d/.test(runs[0]));
  return tagShare(cells) >= 0.7 || (!areIds && cells.some((cell) => /\p{L}/u.test(cell)));
}

/** The columns without a role that hold labels, other than copies of the other file's, with the layer that each seems to be. */
export function unusedLabels(grid: LaidOutGrid, other: Labels): [index: number, layer?: LabelLayer][] {
  const { columns, roles, names } = grid;
  const forms = columns[roles.indexOf('form')];
  const spans = spanColumnsOf(grid);
  // The MeCab family prints readings and conjugations beside its tags.
  const isJapanese = columns.some((values) => shareOf(values, (value) => JAPANESE_TAG.test(value)) >= 0.8);
  return (forms ? unusedIn(grid) : []).flatMap((index): [number, LabelLayer?][] => {
    const values = columns[index];
    const { role, side } = meaningOf(names?.[index] ?? '');
    if (values.includes(UNREADABLE)) return [[index]];
    const isCopied =
      spans.some((own) => own.index === index && other.spanColumns.some((each) => isCopy(own, each))) ||
      LAYERS.some((layer) => other.has(layer) && other.agreement(layer, forms, values) === 1);
    if (isCopied || areRemarks(values) || ['id', 'sentence', 'misc'].includes(role ?? '')) return [];
    const look = layerByLook(forms, values);
    const shared = layerByOtherFile(forms, values, other, look);
    const counts = isJapanese ? isPos(shared) : shared === 'head' || mayBeLabels(forms, values);
    return counts || side === 'system' || (role === 'spans' && areIntegers(values))
      ? [[index, shared ?? look]]
      : [];
  });
}

/** Of each layer that two files share, whether the first has it just as the other does. */
function copiedLayers(sentences: Sentence[], other: Labels): Map<LabelLayer | undefined, boolean> {
  const words = sentences.flatMap(wordsOf);
  const forms = words.map(({ form }) => form);
  const shared = LAYERS.flatMap((layer) => {
    const values = words.map((word) => String(word[layer] ?? '_'));
    // A lone tag column may be either tag layer.
    const theirs = (isPos(layer) ? POS : [layer]).filter((each) => other.has(each));
    const isCopied = theirs.some((each) => other.agreement(each, forms, values) === 1);
    return filledCells(values).length > 0 && theirs.length > 0 ? [[layer, isCopied] as const] : [];
  });
  return new Map(shared);
}

/** Refuses a system's file for the unused labels that the user must have come for, or else warns of unused layers. */
export function judgeUnused(
  grid: LaidOutGrid,
  sentences: Sentence[],
  gold: Sentence[],
  goldGrid?: LaidOutGrid | null,
): { problems: ProblemKind[]; offers: Offer[] } {
  const labels = new Labels(gold, goldGrid ? spanColumnsOf(goldGrid) : []);
  const copied = copiedLayers(sentences, labels);
  const nameOf = (index: number): string => grid.names?.[index] ?? '';
  // Of two tag columns, the one that was guessed to be a layer that gold lacks is not scored either.
  const idle = POS.every((layer) => grid.roles.includes(layer)) && POS.find((layer) => !labels.has(layer));
  const roles = grid.roles.map((role, i) =>
    role === idle && copied.size && !meaningOf(nameOf(i)).role ? null : role,
  );
  const unused = unusedLabels({ ...grid, roles }, labels);
  const goldHasLabels =
    LAYERS.some((layer) => labels.has(layer)) || !!(goldGrid && unusedLabels(goldGrid, labels).length);
  const isEmptyOrPerfect = [...copied.values()].every(Boolean);
  const isMissed = (layer: LabelLayer): boolean =>
    labels.has(layer) && !(isPos(layer) ? POS : [layer]).some((each) => copied.has(each));
  const wanted = unused.filter(([index, layer]) => {
    // Heads that count in another way, and features that have a column each, are layers that gold waits for.
    if (layer === 'head' && isMissed('head')) return true;
    if (universalFeatures(`${nameOf(index)}=Yes`).includes('=') && isMissed('feats')) return true;
    const isPredicted = meaningOf(nameOf(index)).side === 'system' || roles.includes('boundary');
    return copied.get(layer) || (isEmptyOrPerfect && (goldHasLabels || isPredicted));
  });
  const offers = wanted.flatMap(([index, layer]) => offerOf(grid, index, layer));
  const remedy = 'Set the layout, to say which column to score. It must have one label for each word.';
  if (wanted.length > 0) {
    const indexes = wanted.map(([index]) => index);
    const [noun, verb] = indexes.length > 1 ? ['Columns', 'hold'] : ['Column', 'holds'];
    const copy = [...copied.values()].includes(true)
      ? ' What was read equals gold, and may be a copy of it.'
      : '';
    const message = `${noun} ${columnTitles(grid, indexes)} ${verb} labels that no layer took.${copy}`;
    return { problems: [fault('ambiguous', 'unused-labels', message, remedy)], offers };
  }
  const problems = unused.flatMap(([index, layer]) => {
    if (!layer || layer === 'boundary' || !isMissed(layer)) return [];
    const message = `Column ${columnTitles(grid, [index])} looks like the layer "${COLUMN_ROLES[layer]}" but was not used, so that layer is not scored.`;
    return warning('not-read', `unused-${layer}`, message, remedy);
  });
  return { problems, offers };
}
