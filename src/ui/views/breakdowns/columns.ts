import type { Grouping } from '../../../engine/analysis/breakdowns/groupings.ts';
import {
  SCOPE_METRICS,
  tagMetricOf,
  type PassageScores,
  type ScopeMetric,
  type ScopeScores,
} from '../../../engine/analysis/breakdowns/sentence-groups.ts';
import type { GroupMetric, GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
import type { RankedConfusion } from '../../../engine/analysis/matrix.ts';
import { percent } from '../../../engine/primitives/numbers.ts';
import type { TermName } from '../../../lessons/glossary.ts';
import type { ResultProps } from '../../view-options.ts';
import { numberColumn, type TableColumn, tallyColumn } from '../../widgets/table-column.ts';
import { capitalised, labelText } from '../../wording.ts';
import { AVERAGES } from '../../../engine/scoring/report/labels.ts';

type Props = Pick<ResultProps, 'report' | 'onopen'>;

/** A sortable column of counts, each of which opens what it counts. */
export function countColumn<Row>(
  label: string,
  valueOf: (row: Row) => number,
  open: (row: Row) => void,
): TableColumn<Row> {
  return { ...numberColumn(label, valueOf), open: (row) => () => open(row) };
}

/** The same for scores from 0 to 1, headed by their term. */
export function scoreColumn<Row>(
  term: TermName,
  valueOf: (row: Row) => number,
  open: (row: Row) => void,
): TableColumn<Row> {
  return { ...countColumn(term, valueOf, open), term, text: (row) => percent(valueOf(row)) };
}

/** The score that matters most in its table. */
export function withBar<Row>(column: TableColumn<Row>): TableColumn<Row> {
  return { ...column, strong: true, bar: (row) => Number(column.sort?.(row)) };
}

export function unsorted<Row>(columns: TableColumn<Row>[]): TableColumn<Row>[] {
  return columns.map((column) => ({ ...column, sort: undefined }));
}

/** The size of a set of sentences, and its F1 on each metric that both files allow. */
export function scopeColumns(
  { report, onopen }: Props,
  sizes: ('sentences' | 'words')[],
  metrics: readonly ScopeMetric[] = SCOPE_METRICS,
): TableColumn<ScopeScores>[] {
  const openSize = {
    sentences: ({ scope }: ScopeScores) => onopen({ kind: 'all', scope }),
    words: ({ scope }: ScopeScores) => onopen({ kind: 'metric', metric: 'Words', items: 'gold', scope }),
  };
  const f1 = (metric: ScopeMetric): TableColumn<ScopeScores> =>
    scoreColumn(
      metric,
      (row) => row.metrics[metric].f1,
      ({ scope }) => onopen({ kind: 'metric', metric, items: 'missed', scope }),
    );
  return [
    ...sizes.map((size) => countColumn(capitalised(size), (row) => row[size], openSize[size])),
    ...metrics.filter((metric) => report.metrics[metric].status === 'scored').map(f1),
  ];
}

/** The tagging averages of a document or sentence, if either layer of tags is scored. */
export function tagColumns({ report, onopen }: Props): TableColumn<PassageScores>[] {
  const metric = tagMetricOf((each) => report.metrics[each].status);
  if (!metric) return [];
  const open = ({ scope }: PassageScores): void => onopen({ kind: 'metric', metric, items: 'missed', scope });
  return [AVERAGES[0], AVERAGES[1], AVERAGES[2]].map(([term, average]) => ({
    ...scoreColumn(term, (row) => row.tags[average], open),
    label: `${metric} ${term.replace(/^./, (first) => first.toLowerCase())}`,
  }));
}

/** The size of a group of gold words, and the share of them that is right under each metric. */
export function groupColumns(
  { report, onopen }: Props,
  by: Grouping,
  metrics: readonly GroupMetric[],
): TableColumn<GroupScores>[] {
  const open = (metric: GroupMetric, items: 'gold' | 'missed') => (row: GroupScores) =>
    onopen({ kind: 'group', by, group: row.name, metric, items });
  return [
    countColumn('Gold words', (row) => row.gold, open(metrics[0], 'gold')),
    ...metrics
      .filter((metric) => report.metrics[metric].status === 'scored')
      .map((metric) => scoreColumn(metric, (row) => row.recall[metric], open(metric, 'missed'))),
  ];
}

/** `names` head the two labels, and then how often one was taken for the other. */
export function confusionColumns(
  names: string[],
  open: (gold: string | null, system: string | null) => void,
): TableColumn<RankedConfusion>[] {
  return [
    { label: names[0], text: ({ gold }) => labelText(gold) },
    { label: names[1], words: true, text: ({ system }) => labelText(system) },
    tallyColumn(names[2], ({ gold, system }) => open(gold, system)),
  ];
}
