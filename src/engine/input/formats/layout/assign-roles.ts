import { chooseSpans } from '../../../corpus/span-choice.ts';
import { isClassId } from '../../../corpus/span-tags.ts';
import { groupBy } from '../../../primitives/group-by.ts';
import type { Role } from '../../../problems/notice.ts';
import type { ColumnRole, Roles } from '../../layout.ts';
import { filledCells, UNREADABLE, type Grid } from './grid.ts';
import { spanColumnsOf, type Labels } from './labels.ts';
import {
  areIntegers,
  areRelations,
  areRemarks,
  areTwins,
  LABEL_LAYERS,
  layerByLook,
  tagLayerOf,
  type LabelLayer,
} from './looks.ts';
import { meaningOf, type ColumnName } from './names.ts';

/** A column that may hold a layer. */
interface Candidate extends Omit<ColumnName, 'role'> {
  index: number;
  values: string[];
  layer?: LabelLayer;
  /** Its name says which layer it is. */
  isStated: boolean;
  /** The other file has labels like these. */
  isShared: boolean;
}

export interface Assignment {
  roles: Roles;
  /** The file holds both gold and a prediction. */
  hasBothSides: boolean;
  /** The columns that hold gold's annotation in a system's file. */
  copies: number[];
  /** Columns that could each be the prediction, and differ. */
  rivals: number[];
}

const MIN_TELLING_ROWS = 30;

const isLayer = (role?: ColumnRole | null): role is LabelLayer =>
  LABEL_LAYERS.some((layer) => layer === role);

/** Tags and relations show their layer by the labels that they use; lemmas and heads only by agreeing. */
export function layerByOtherFile(
  forms: string[],
  values: string[],
  other: Labels,
  look?: LabelLayer,
): LabelLayer | undefined {
  const support = (layer: LabelLayer): number => {
    const agreement = other.agreement(layer, forms, values);
    if (layer === 'head' && !areIntegers(values)) return 0;
    const share = layer === 'lemma' || layer === 'head' ? agreement : other.shared(layer, values);
    return share >= 0.5 ? share + agreement + (layer === look ? 0.001 : 0) : 0;
  };
  const supported = LABEL_LAYERS.filter((layer) => !['boundary', 'spans'].includes(layer) && other.has(layer))
    .map((layer) => ({ layer, support: support(layer) }))
    .sort((a, b) => b.support - a.support);
  return supported[0]?.support > 0 ? supported[0].layer : undefined;
}

function candidatesOf({ names, columns, roles }: Grid, spans: number[], other?: Labels): Candidate[] {
  const forms = columns[roles.indexOf('form')];
  const found = columns.flatMap((values, index): Candidate | [] => {
    const { role: named, ...name } = meaningOf(names?.[index] ?? '');
    if (spans.includes(index)) return [];
    // Only its tags make a column one of spans.
    const guess = roles[index] === 'spans' ? null : roles[index];
    // spaCy calls its relations "deps".
    const role = named === 'deps' && areRelations(values) ? 'deprel' : named === 'spans' ? undefined : named;
    const base = { ...name, index, values, isStated: false, isShared: false };
    // CoNLL-X's coarse tags may be of any tagset.
    if (/^cpos/i.test(names?.[index] ?? '') && other && layerByOtherFile(forms, values, other) === 'xpos')
      return { ...base, layer: 'xpos', isShared: true };
    if (isLayer(role)) return { ...base, layer: role, isStated: true };
    if ([role, guess].some((each) => each && each !== 'tag' && !isLayer(each))) return [];
    if (values.includes(UNREADABLE) || areRemarks(values)) return guess ? base : [];
    if (!guess && filledCells(values).length === 0) return [];

    const look = layerByLook(forms, values);
    const shared = other && layerByOtherFile(forms, values, other, look);
    // The words themselves, and their normal forms, agree with most lemmas too.
    const beats = (words: string[]): boolean =>
      !!other && other.agreement('lemma', forms, values) > other.agreement('lemma', forms, words);
    const isWords = values.every((value, i) => value === forms[i]);
    if (shared === 'lemma' && isWords && !name.side && other?.agreement(shared, forms, values) !== 1)
      return base;
    // A column of an unknown name, such as "norm", is taken only for sharing the other file's labels.
    if (names && !role && !guess && !name.side) {
      const isShared =
        shared === 'lemma' ? beats(forms.map((form) => form.toLowerCase())) && beats(forms) : !!shared;
      return isShared ? { ...base, layer: shared, isShared } : base;
    }
    if (shared) return { ...base, layer: shared, isShared: true };
    const isSideAlone =
      name.side !== undefined && (look === 'lemma' || look === 'deprel' || look === 'feats');
    if (look === 'boundary' || isSideAlone) return { ...base, layer: look };
    // Two values, such as OK and WRONG, are no tagset.
    if (new Set(values).size <= 2 && values.length > MIN_TELLING_ROWS && (!guess || name.side)) return base;
    if (role === 'tag' || guess === 'tag')
      return { ...base, layer: isLayer(guess) && !name.side && look !== 'upos' ? guess : tagLayerOf(values) };
    // Numbers may count from 0 or from 1, which their look does not tell.
    return { ...base, layer: isLayer(guess) ? guess : look === 'head' ? undefined : look };
  });
  // A column of the same labels as another is of that layer, unless its name makes it a column apart.
  const leaders = found.filter(({ layer }) => layer).sort((a, b) => Number(b.isStated) - Number(a.isStated));
  return found.map((column) => {
    const follows = !column.isStated && (column.side !== undefined || !column.layer);
    const twin =
      follows &&
      leaders.find(
        (each) =>
          each !== column &&
          (each.isStated || !column.layer) &&
          // Any column of words is like the lemmas.
          (each.layer !== 'lemma' || column.side !== undefined) &&
          areTwins(each.values, column.values),
      );
    return twin ? { ...column, layer: twin.layer } : column;
  });
}

/** The likeliest column of a layer, and those that label the same thing. */
function twinsIn(group: Candidate[], roles: Roles, isNamed: boolean): Candidate[] {
  const merits = (each: Candidate): number[] =>
    [
      each.isStated,
      each.isShared,
      group.some((other) => other !== each && areTwins(each.values, other.values)),
      roles[each.index] !== null,
    ].map(Number);
  const [leader] = group.toSorted(
    (a, b) => merits(b).join('').localeCompare(merits(a).join('')) || a.rank - b.rank || 0,
  );
  // Under two known names, such as "pos" and "tag", like labels are two layers and not two sides.
  const isApart = (each: Candidate): boolean =>
    isNamed && [each, leader].every(({ rank, side }) => rank < Infinity && !side);
  return group.filter((each) => each === leader || (!isApart(each) && areTwins(leader.values, each.values)));
}

/**
 * Gives each column of labels to a layer: by its name, by the labels that it shares with the other file, or by
 * its look. Of a gold and a predicted column, it takes the one of this side.
 */
export function assignRoles(grid: Grid, side: Role, other?: Labels): Assignment {
  const forms = grid.columns[grid.roles.indexOf('form')];
  if (!forms) return { roles: grid.roles, hasBothSides: false, copies: [], rivals: [] };
  const ownSpans = spanColumnsOf(grid, other?.has('spans'));
  const spanIndexes = ownSpans.map(({ index }) => index);
  const otherSpans = other?.spanColumns.length ? other.spanColumns : ownSpans;
  const [inGold, inSystem] = side === 'gold' ? [ownSpans, otherSpans] : [otherSpans, ownSpans];
  const spans = ownSpans.length > 0 ? chooseSpans(inGold, inSystem) : undefined;
  const all = candidatesOf(grid, spanIndexes, other);
  const candidates = all.filter(({ layer }) => layer);
  const isCopy = ({ layer, values }: Candidate): boolean =>
    !!layer && other?.agreement(layer, forms, values) === 1;
  const isPredicted = (column: Candidate): boolean => column.side === 'system';
  const namesBoth = candidates.some(
    (a) =>
      isPredicted(a) && candidates.some((b) => !isPredicted(b) && (b.side === 'gold' || b.layer === a.layer)),
  );

  const chosen: Candidate[] = [];
  const singles: Candidate[] = [];
  const rivals = side === 'system' ? (spans?.rivals ?? []) : [];
  // Among three like columns without names, as with nested spans or two systems, the last two need not be a pair.
  const alike = ownSpans.filter(({ types }) => types.some((type) => spans?.system.types.includes(type)));
  if (side === 'system' && !grid.names && spans?.hasBothSides && alike.length > 2 && otherSpans.length > 2)
    rivals.splice(0, Infinity, ...alike.slice(1).map(({ index }) => index));
  let hasBothSides = namesBoth || (ownSpans.length > 1 && !!spans?.hasBothSides);
  for (const group of groupBy(candidates, ({ layer }) => layer)) {
    const own = namesBoth
      ? group.filter((column) => (side === 'gold' ? !isPredicted(column) : column.side !== 'gold'))
      : group;
    if (own.length === 0) continue;
    const twins = twinsIn(
      own.some((column) => namesBoth && isPredicted(column)) ? own.filter(isPredicted) : own,
      grid.roles,
      !!grid.names,
    );
    hasBothSides ||= twins.length > 1 && twins[0].layer !== 'lemma';
    if (twins.length === 1 || side === 'gold') {
      const column = twins.find((each) => each.side === 'gold') ?? twins[0];
      (isPredicted(column) || side === 'gold' ? chosen : singles).push(column);
      continue;
    }
    const unsided = twins.filter((column) => column.side !== 'gold');
    const open = unsided.length === 1 ? unsided : unsided.filter((column) => !isCopy(column));
    const last = open.at(-1) ?? twins[twins.length - 1];
    if (
      other?.has(last.layer ?? 'upos') &&
      open.some(({ values }) => values.some((value, i) => value !== last.values[i]))
    )
      rivals.push(...open.map(({ index }) => index));
    chosen.push(last);
  }
  // Beside a prediction, a layer that equals gold's was only copied from it.
  const hasCopies = hasBothSides || (side === 'system' && !!spans && !!other?.has('spans'));
  chosen.push(...singles.filter((column) => !(hasCopies && isCopy(column))));

  const roles: Roles = grid.roles.map((role, i) =>
    [...all, ...ownSpans].some(({ index }) => index === i) || role === 'spans' ? null : role,
  );
  const predictsOthers = side === 'system' && chosen.some(({ layer }) => layer && other?.has(layer));
  if (spans && !(spans.isCopied && other?.has('spans') && predictsOthers)) roles[spans[side].index] = 'spans';
  // A file's only labels may be class ids under a name such as `ner_tags`, for a label map to turn into tags.
  const ids = all.filter(
    ({ index, values }) => meaningOf(grid.names?.[index] ?? '').role === 'spans' && values.every(isClassId),
  );
  const hasOnlyIds = !spans && ids.length === 1 && chosen.every(({ index }) => index === ids[0].index);
  if (hasOnlyIds) chosen.splice(0, 1, { ...ids[0], layer: 'spans' });
  const tags = chosen.filter(({ layer }) => layer === 'upos' || layer === 'xpos');
  for (const column of chosen)
    roles[column.index] =
      tags.length === 1 && column === tags[0] && !column.isStated && !roles.includes('mecab')
        ? 'tag'
        : (column.layer ?? null);
  const copies = [...candidates, ...ownSpans]
    .filter((column) => hasCopies && !roles[column.index])
    .map(({ index }) => index);
  return { roles, hasBothSides, copies, rivals };
}
