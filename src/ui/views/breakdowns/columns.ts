import type { Grouping } from '../../../engine/analysis/breakdowns/groupings.ts';
import {
  SCOPE_METRICS,
  tagMetricOf,
  type PassageScores,
  type ScopeScores,
} from '../../../engine/analysis/breakdowns/sentence-groups.ts';
import type { GroupMetric, GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
import { integer, percent } from '../../../engine/primitives/numbers.ts';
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

function sizeColumn({ onopen }: Props, field: Size): TableColumn<ScopeScores> {
  return {
    label: capitalised(field),
    text: (row) => integer(row[field]),
    sort: (row) => row[field],
    open:
      ({ scope }) =>
      () =>
        onopen(
          field === 'words'
            ? { kind: 'metric', metric: 'Words', items: 'gold', scope }
            : { kind: 'all', scope },
        ),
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

const TAG_AVERAGES = [
  ['Accuracy', 'accuracy'],
  ['Macro F1', 'macroF1'],
  ['Macro accuracy', 'macroAccuracy'],
] as const;

/** The tagging averages of a document or sentence, if either layer of tags is scored. */
export function tagColumns({ report, onopen }: Props, sortable = false): TableColumn<PassageScores>[] {
  const metric = tagMetricOf((each) => report.metrics[each].status);
  if (!metric) return [];
  return TAG_AVERAGES.map(([term, average]) => ({
    label: `${metric} ${term.replace(/^./, (first) => first.toLowerCase())}`,
    term,
    text: (row) => percent(row.tags[average]),
    sort: sortable ? (row) => row.tags[average] : undefined,
    open: (row) => () => onopen({ kind: 'metric', metric, items: 'missed', scope: row.scope }),
  }));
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
