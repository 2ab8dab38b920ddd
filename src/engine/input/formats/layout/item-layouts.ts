import { largestGroups } from '../../../primitives/group-by.ts';
import { itemShapeOf, withRoles, type Layout } from '../../layout.ts';
import { type FileSample, commonest, shareOf } from '../format.ts';
import { areTagsOf, tagShare } from '../tag-shape.ts';
import { assignRoles } from './assign-roles.ts';
import { columnsOf, type LaidOutGrid } from './grid.ts';
import { inferRoles } from './infer-roles.ts';
import { itemsOf, partsOf, shapedItems, unwrapped, hasMarkup } from './items.ts';

/** Finds the shape of the items in lines of tagged words. */

/** Shapes that nothing else has: Flair's printed sentences and tokens. */
const PRINTED: Layout[] = [
  { item: '"{form}"/{tag} ({-})', separator: ', ' },
  { item: '"{form}"/{tag}', separator: ', ' },
  { item: 'Token[{-}]: "{form}" → {tag} ({-})' },
  { item: 'Token[{-}]: "{form}" → {tag}' },
  { item: '{form} <{tag}>' },
];
/** Where two fit, as in `word/N_NN`, the earlier parts the item and the later belongs to the tag. */
const JOINERS = ['/', '|', '_', '\\', '#', '^', '§', '=', ':'];
const BRACKETED = ['{form}({tag})', '{form}<{tag}>', '{form}[{tag}]', '{form}{{tag}}'];
/** Between the items of a printed list, the morphemes of a Korean word, and the words of a Thai line. */
const SEPARATORS = [', ', '+', '|'];
const MAX_PARTS = 6;
const JUDGED_ITEMS = 3000;

export interface ItemGrid extends LaidOutGrid {
  /** The fraction of the items that have the shape. */
  share: number;
}

export function itemGrid({ lines }: FileSample, layout: Layout): ItemGrid {
  const shape = itemShapeOf(layout.item ?? '');
  const items: string[] = [];
  for (const line of lines)
    if (items.length < JUDGED_ITEMS)
      items.push(...shapedItems(unwrapped(line, shape), shape, layout.separator).slice(0, JUDGED_ITEMS));
  const rows = items.map((item) => partsOf(item, shape)).filter((parts) => parts !== null);
  return {
    layout,
    roles: shape.roles,
    columns: columnsOf(rows, shape.roles.length),
    share: rows.length / (items.length || 1),
  };
}

/** The parts of an item get their roles as the columns of a table do. */
function withInferredRoles(grid: ItemGrid): ItemGrid {
  const inferred = inferRoles(grid.columns).roles;
  // Numbers at the start of items are words, not counters.
  const isUsable =
    !inferred.includes('id') && !inferred.includes('sentence') && inferred.filter(Boolean).length > 1;
  const { roles } = assignRoles({ ...grid, roles: isUsable ? inferred : grid.roles }, 'gold');
  return { ...grid, roles, layout: withRoles(grid.layout, roles) };
}

export function printedGrids(sample: FileSample): ItemGrid[] {
  const grids = /→| </.test(sample.text) ? PRINTED.map((layout) => itemGrid(sample, layout)) : [];
  return grids.filter(({ share }) => share >= 0.8);
}

/** Every shape that at least half of the items have, the likelier first. */
export function itemGrids(sample: FileSample, separator?: string): ItemGrid[] {
  const spaced = itemsOf(sample.text.slice(0, 20_000));
  const having = (test: (item: string) => boolean): number => shareOf(spaced, test);
  const inUse = (each: string): boolean =>
    each === ', '
      ? having((item) => item.endsWith(',')) >= 0.5
      : having((item) => item.includes(each)) >= 0.2;
  const separators = separator ? [separator] : [...SEPARATORS.filter(inUse), undefined];

  // Marks that open and close every item belong to its shape.
  const [opening, closing] = [/^[^\p{L}\p{N}]{1,4}/u, /[^\p{L}\p{N}]{1,4}$/u].map((edge) => {
    const [commonestEdge = []] = largestGroups(spaced.map((item) => edge.exec(item)?.[0] ?? ''));
    return commonestEdge.length >= 0.7 * spaced.length ? (commonestEdge[0] ?? '') : '';
  });
  const enclosed = (item: string): string => (opening && closing ? opening + item + closing : item);

  const layouts = separators.flatMap((each) => {
    const items = itemsOf(spaced.join(' '), each);
    const joined = JOINERS.filter(
      (joiner) => having((item) => item.includes(joiner)) >= 0.3 && joiner !== each,
    ).map((joiner) => {
      const counts = items.map((item) => item.split(joiner).length);
      const usual = commonest(counts.filter((count) => count > 1));
      const parts = usual <= MAX_PARTS && shareOf(counts, (count) => count >= usual) >= 0.7 ? usual : 2;
      return enclosed(['{form}', '{tag}', ...Array<string>(Math.max(0, parts - 2)).fill('{-}')].join(joiner));
    });
    const bracketed = BRACKETED.filter((item) => having((one) => one.includes(item.slice(-1))) >= 0.5);
    return [...joined, ...bracketed].map((item) => ({ item, separator: each }));
  });
  const found = [...layouts, { item: '{form} {tag}', separator }]
    .map((layout) => itemGrid(sample, layout))
    .filter(
      ({ share, layout }) =>
        share >= (layout.separator === separator && !layout.item?.includes(' ') ? 0.5 : 0.95),
    );
  return [...printedGrids(sample), ...found.map(withInferredRoles)];
}

/** The grid's layout, and those that take another part for the word. */
export function withEachForm({ layout, roles }: ItemGrid): Layout[] {
  const others = roles.flatMap((role, i) =>
    role === 'form' ? [] : withRoles(layout, roles.with(roles.indexOf('form'), role).with(i, 'form')),
  );
  return [layout, ...others];
}

const tagsOf = ({ roles, columns }: ItemGrid): string[] =>
  columns[
    roles.findIndex((role) => role === 'tag' || role === 'upos' || role === 'xpos' || role === 'boundary')
  ] ?? [];

export const hasFamiliarTags = (grid: ItemGrid): boolean => tagShare(tagsOf(grid)) >= 0.7;

/** Whether a shape is sure enough to read a file by, with no other file to confirm it. */
export function isPlausible(grid: ItemGrid, { lines }: FileSample): boolean {
  const { columns, roles, share, layout } = grid;
  if (PRINTED.includes(layout)) return true;
  const [forms, tags] = [columns[roles.indexOf('form')], tagsOf(grid)];
  const joiner = itemShapeOf(layout.item ?? '').literals[1];
  const holdsTag = (form: string): boolean =>
    form
      .split(joiner)
      .slice(1)
      .some((rest) => /^[A-Z]{2}/.test(rest));
  if (hasMarkup(forms) || shareOf(forms, holdsTag) > 0.3) return false;
  // Markup inside a part shows that the shape has more to it.
  if (
    shareOf(
      [...tags, ...(columns[roles.indexOf('lemma')] ?? [])],
      (label) => /.[,;>)\]}]$/.test(label) || /\w[<([{]\w/.test(label),
    ) > 0.5
  )
    return false;
  if (joiner === ' ') return forms.length >= 4 && tagShare(tags) >= 0.9 && tagShare(forms) < 0.3;
  if (hasFamiliarTags(grid)) return true;
  if (share < 0.9 || areTagsOf(forms, tags)) return share >= 0.9;
  // A short file with tags of an unknown kind. "_" also joins the syllables of Vietnamese words, so it is not enough.
  const labels = tags.length > 0 ? tags : columns[1];
  const isLabel = (label: string): boolean => /^[^\d].{0,63}$/u.test(label);
  const hasRows =
    forms.length >= 5 ||
    forms.length > lines.filter(Boolean).length ||
    (joiner === '/' && roles.length === 2);
  return (
    '/|('.includes(joiner) &&
    forms.length >= 2 &&
    hasRows &&
    shareOf(labels, isLabel) >= 0.9 &&
    shareOf(forms, (form) => !form.includes(joiner)) >= 0.9
  );
}
