import { SCOPE_METRICS, type ScopeScores } from '../../../engine/analysis/breakdowns/sentence-groups.ts';
import type { Grouping, GroupMetric, GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
import { integer, percent } from '../../../engine/report/numbers.ts';
import type { ResultProps } from '../../view-options.ts';
import type { TableColumn } from '../../widgets/table-column.ts';

type Props = Pick<ResultProps, 'report' | 'onopen'>;

/** F1 of each metric that both files allow, for a set of sentences. */
export function scopeColumns({ report, onopen }: Props, sortable = true): TableColumn<ScopeScores>[] {
  const words: TableColumn<ScopeScores> = {
    label: 'Words',
    text: (row) => integer(row.words),
    sort: (row) => row.words,
    open:
      ({ scope }) =>
      () =>
        onopen({ kind: 'all', scope }),
  };
  const scores = SCOPE_METRICS.filter((metric) => report.metrics[metric].status === 'scored').map(
    (metric): TableColumn<ScopeScores> => ({
      label: metric,
      term: metric,
      text: (row) => percent(row.metrics[metric].f1),
      sort: (row) => row.metrics[metric].f1,
      open:
        ({ scope }) =>
        () =>
          onopen({ kind: 'metric', metric, items: 'missed', scope }),
    }),
  );
  return [words, ...scores].map((column) => (sortable ? column : { ...column, sort: undefined }));
}

/** The size of a group of gold words, and the share of them that is right under each metric. */
export function groupColumns(
  { report, onopen }: Props,
  by: Grouping,
  metrics: readonly GroupMetric[],
): TableColumn<GroupScores>[] {
  return [
    {
      label: 'Gold words',
      text: (row) => integer(row.gold),
      sort: (row) => row.gold,
      open: (row) => () => onopen({ kind: 'group', by, group: row.name, metric: metrics[0], items: 'gold' }),
    },
    ...metrics
      .filter((metric) => report.metrics[metric].status === 'scored')
      .map((metric): TableColumn<GroupScores> => ({
        label: metric,
        term: metric,
        text: (row) => percent(row.recall[metric]),
        sort: (row) => row.recall[metric],
        open: (row) => () => onopen({ kind: 'group', by, group: row.name, metric, items: 'missed' }),
      })),
  ];
}
