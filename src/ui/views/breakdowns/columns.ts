import { SCOPE_METRICS, type ScopeScores } from '../../../engine/analysis/breakdowns/sentence-groups.ts';
import type { Grouping, GroupMetric, GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
import { integer, percent } from '../../../engine/report/numbers.ts';
import type { ResultProps } from '../../view-options.ts';
import type { TableColumn } from '../../widgets/table-column.ts';
import { capitalised } from '../../wording.ts';

type Props = Pick<ResultProps, 'report' | 'onopen'>;
type Size = 'sentences' | 'words';

interface ScopeChoices {
  sizes: Size[];
  metrics?: readonly (typeof SCOPE_METRICS)[number][];
  sortable?: boolean;
}

/** A count that opens all the sentences of its row. */
function sizeColumn({ onopen }: Props, field: Size): TableColumn<ScopeScores> {
  return {
    label: capitalised(field),
    text: (row) => integer(row[field]),
    sort: (row) => row[field],
    open: (row) => () => onopen({ kind: 'all', scope: row.scope }),
  };
}

/** The size of a set of sentences, and its F1 on each metric that both files allow. */
export function scopeColumns(
  props: Props,
  { sizes, metrics = SCOPE_METRICS, sortable = false }: ScopeChoices,
): TableColumn<ScopeScores>[] {
  const { report, onopen } = props;
  const scores = metrics
    .filter((metric) => report.metrics[metric].status === 'scored')
    .map((metric): TableColumn<ScopeScores> => ({
      label: metric,
      term: metric,
      text: (row) => percent(row.metrics[metric].f1),
      sort: (row) => row.metrics[metric].f1,
      open:
        ({ scope }) =>
        () =>
          onopen({ kind: 'metric', metric, items: 'missed', scope }),
    }));
  return [...sizes.map((size) => sizeColumn(props, size)), ...scores].map((column) =>
    sortable ? column : { ...column, sort: undefined },
  );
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
