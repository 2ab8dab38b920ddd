import { warning, fault, type ProblemKind, closeCall } from '../../problems/notice.ts';
import { withRoles, type Layout, type Roles } from '../layout.ts';
import { type FileSample, type Format, isNotTable, sampleOf } from './format.ts';
import { layoutMisfit, unusedColumns } from './layout/grid.ts';
import { readTable } from './table/read-table.ts';
import { anyShape, shapeBy, shapeOf, type Shape } from './table/shape.ts';
import { printedGrids } from './layout/item-layouts.ts';

const UNCLEAR = fault(
  'ambiguous',
  'unclear-columns',
  'It is not clear what each column holds.',
  'Set the layout. Or put one token in each row, under a header row such as: sentence, id, form, lemma, upos, head, deprel.',
);

const NORMALIZED = warning(
  'format-lacks',
  'normalized-forms',
  'Sudachi’s third column is the normalized form, not the lemma. It stands in for the lemma, so Lemmas may be too low.',
  'Run Sudachi with -a, which also prints the dictionary form.',
);

function asColumns({ roles }: Shape): ProblemKind {
  const names = roles.map((role) => (role === 'form' ? 'token' : (role ?? 'ignored')));
  return closeCall('as-columns', `The file was read as columns, in this order: ${names.join(', ')}.`);
}

function shapeFor(sample: FileSample, layout: Layout): Shape | null {
  return layout.columns === undefined ? shapeOf(sample, layout.separator) : shapeBy(sample, layout);
}

/** More columns than this are not each tried as the words. */
const MAX_TRIED = 20;

export const columns: Format = {
  id: 'columns',
  name: 'Token and tag columns',
  recognises: (sample) =>
    !isNotTable(sample) && printedGrids(sample).length === 0 && shapeOf(sample) !== null,

  layouts(sample) {
    const { roles, names } = anyShape(sample);
    const counters: Roles = roles.map((role) => (role === 'id' || role === 'sentence' ? role : null));
    if (roles.length < 2 || isNotTable(sample)) return [];
    return roles
      .slice(0, MAX_TRIED)
      .map((role, i) => withRoles({}, role === 'form' ? roles : counters.with(i, 'form'), names));
  },

  grid(sample, layout) {
    const { names, columns: cells, roles } = shapeFor(sample, layout) ?? anyShape(sample, layout.separator);
    return { names, columns: cells, roles, layout: withRoles({ separator: layout.separator }, roles, names) };
  },

  sentences(input) {
    const { log, options = {} } = input;
    const sample = sampleOf(input.bytes);
    const shape = shapeFor(sample, options);
    const first = Math.max(0, shape?.headerLine ? shape.headerLine - 1 : sample.lines.findIndex(Boolean));
    const place = [first + 1, sample.lines[first]] as const;
    if (!shape && options.columns !== undefined)
      throw log.refusal(layoutMisfit(options.columns, anyShape(sample, options.separator)), ...place);
    if (!shape || shape.ambiguous) throw log.refusal(UNCLEAR, ...place);
    const unused = unusedColumns(shape, 'column');
    if (options.columns === undefined && (shape.guessed || (!shape.names && unused)))
      log.addOnce(asColumns(shape), ...place);
    if (unused) log.addOnce(unused, ...place);
    if (shape.roles[1] === 'mecab' && shape.roles[2] === 'lemma') log.addOnce(NORMALIZED, ...place);
    return readTable(input, shape);
  },
};
