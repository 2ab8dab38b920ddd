import type { Word } from '../../corpus/sentence.ts';
import { cleanup, type ProblemKind, closeCall } from '../../problems/notice.ts';
import { itemShapeOf, type Layout, type Roles } from '../layout.ts';
import { type FileSample, type Format, type Input, isNotPlainText, sampleOf, shareOf } from './format.ts';
import { unfenced, hasOneItemALine, plainWord, type ToWord, UNTAGGED, readItems } from './item-lines.ts';
import { BAD_HEAD } from './conll/rows.ts';
import { joinCharacters } from './layout/characters.ts';
import { unusedColumns } from './layout/grid.ts';
import {
  hasFamiliarTags,
  isPlausible,
  itemGrid,
  itemGrids,
  withEachForm,
  type ItemGrid,
} from './layout/item-layouts.ts';
import { partsOf, shapedItems, unwrapped, hasSentenceRows } from './layout/items.ts';
import { mecabFeatures } from './layout/mecab.ts';
import type { Line } from './lines.ts';

const UNWRAPPED = cleanup(
  'item-wrapping',
  'What is printed around the items, such as the brackets of chunks or of a list, was skipped.',
);

const USUAL = ['{form}/{tag}', '{form}_{tag}'];

const asItems = ({ item, separator }: Layout): ProblemKind =>
  closeCall(
    'as-word-tag',
    `Most items have one shape, so the file was read as ${item}${separator ? `, with "${separator}" between items` : ''}.`,
  );

function gridFor(whole: FileSample, layout: Layout): ItemGrid {
  const sample = unfenced(whole);
  const { item, separator } = layout;
  if (item !== undefined) return itemGrid(sample, { item, separator });
  const grids = itemGrids(sample, separator);
  return (
    grids.find((grid) => isPlausible(grid, sample)) ??
    grids.find((grid) => !grid.layout.item?.includes(' ')) ??
    USUAL.map((usual) => itemGrid(sample, { item: usual, separator })).sort((a, b) => b.share - a.share)[0]
  );
}

function wordOf(parts: string[], roles: Roles, line: Line, { log }: Input): Word {
  const word: Word = { form: '', line: line.number };
  roles.forEach((role, i) => {
    const part = parts[i];
    if (role === 'tag') word.upos = part;
    else if (role === 'boundary') word.misc = part;
    else if (role === 'mecab') Object.assign(word, mecabFeatures(part));
    else if (role === 'head' && /^\d+$/.test(part)) word.head = Number(part);
    else if (role === 'head') log.add(BAD_HEAD, line.number, part);
    else if (role && role !== 'id' && role !== 'sentence') word[role] = part;
  });
  return word;
}

/** The Penn Treebank gives each chunk a line, and ends a sentence with a blank one. */
function hasChunkLines(lines: readonly string[]): boolean {
  const chunked = lines.filter((line) => /(?<!\S)\[ /.test(line));
  return shareOf(chunked, (line) => /^\s*\[ [^[\]]* \]\s*$/.test(line)) >= 0.9;
}

export const wordTag: Format = {
  id: 'word-tag',
  name: 'word/TAG',
  recognises(whole) {
    const sample = unfenced(whole);
    return (
      !isNotPlainText(whole) &&
      !hasSentenceRows(sample.lines) &&
      itemGrids(sample).some((grid) => isPlausible(grid, sample))
    );
  },
  layouts: (sample) => itemGrids(unfenced(sample)).flatMap(withEachForm),
  grid: gridFor,

  *sentences(input) {
    const { log, traits, options = {} } = input;
    const whole = sampleOf(input.bytes);
    const { lines } = unfenced(whole);
    const grid = gridFor(whole, options);
    const { layout, roles } = grid;
    const shape = itemShapeOf(layout.item ?? '');
    const isUsual = USUAL.includes(layout.item ?? '') && !layout.separator && hasFamiliarTags(grid);
    if (options.item === undefined && !isUsual) log.addOnce(asItems(layout), 1, lines[0]);
    const unused = unusedColumns(grid, 'part');
    if (unused) log.addOnce(unused, 1, lines[0]);
    traits.loneTags = roles.includes('tag');

    const split = (text: string): string[] => shapedItems(unwrapped(text, shape), shape, layout.separator);
    const items = (line: Line): string[] => {
      if (unwrapped(line.text, shape) !== line.text) log.add(UNWRAPPED, line.number, line.text);
      return split(line.text);
    };
    const toWord: ToWord = (item, line) => {
      const parts = partsOf(item, shape);
      if (!parts) log.add(UNTAGGED, line.number, item);
      return parts ? wordOf(parts, roles, line, input) : plainWord(item, line);
    };
    const endsAt = hasOneItemALine(lines, split) || hasChunkLines(lines) ? 'blank' : 'line';
    for (const sentence of readItems(input, endsAt, items, toWord))
      yield roles.includes('boundary') ? joinCharacters(sentence, input) : sentence;
  },
};
