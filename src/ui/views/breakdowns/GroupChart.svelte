<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    GROUP_MEASURES,
    isScale,
    type BreakdownKey,
    type ComparedGroup,
    GROUP_METRICS,
    type GroupMetric,
  } from '../../../engine/analysis/breakdowns/word-groups.ts';
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import { metricsScored, predicts } from '../../../engine/experiment/choose-metrics.ts';
  import { resultsOf } from '../../../engine/experiment/ranking.ts';
  import { markedName } from '../../../engine/experiment/score-table.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import type { ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
  import { type SystemsProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import type { ChartModels } from '../../widgets/chart-model.ts';
  import Chart from '../../widgets/Chart.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import { capitalised, scoreAxis } from '../../wording.ts';

  let { systems, ask, view, onopen, trainingPicker }: SystemsProps & { trainingPicker: Snippet } = $props();

  /** What a group is called, and the metric that some system must have for it to be offered. */
  const BREAKDOWNS: Record<BreakdownKey, [name: string, needs: ItemMetric]> = {
    'arc length': ['Arc length', 'UAS'],
    'sentence length': ['Sentence length', 'Words'],
    'arc direction': ['Arc direction', 'UAS'],
    depth: ['Depth in the tree', 'UAS'],
    relation: ['Relation', 'LAS'],
    UPOS: ['UPOS tag', 'UPOS'],
    XPOS: ['XPOS tag', 'XPOS'],
    feature: ['Feature', 'UFeats'],
    known: ['Known and unknown words', 'Words'],
    'id prefix': ['Prefix of the id', 'Words'],
    document: ['Document', 'Words'],
    file: ['File', 'Words'],
  };
  const OF_SENTENCES: BreakdownKey[] = ['sentence length', 'id prefix', 'document', 'file'];
  const MEASURES = { recall: 'recall', precision: 'precision', f1: 'F1' };

  const scored = $derived(metricsScored(resultsOf(systems)).map(({ name }) => name));
  const inGold = (metric: ItemMetric): boolean =>
    resultsOf(systems)[0].scores[metric].status !== 'not-annotated';
  const keys = $derived(
    (Object.keys(BREAKDOWNS) as BreakdownKey[]).filter((key) =>
      key === 'feature' ? scored.includes('UFeats') : inGold(BREAKDOWNS[key][1]),
    ),
  );
  const by = $derived(view.choice('group', keys));
  const metrics = $derived(
    by === 'feature' ? ['UFeats' as const] : GROUP_METRICS.filter((each) => scored.includes(each)),
  );
  const preferred = $derived([by, view.get('rank'), 'LAS', 'UAS', 'UPOS', 'XPOS'] as GroupMetric[]);
  const metric = $derived(
    view.choice('metric', [...preferred.filter((each) => metrics.includes(each)), ...metrics]),
  );
  const usual = $derived(OF_SENTENCES.includes(by) || by === 'feature' ? 'f1' : 'recall');
  const options = GROUP_MEASURES.map((id) => ({ id, name: capitalised(MEASURES[id]) }));
  const measures = $derived(viewChoice(view, 'measure', options, usual));
  const measure = $derived(measures.value);
  const limits = $derived(viewChoice(view, 'groups', ['12', '25', '50']));
  const limit = $derived(Number(limits.value));
  /** Only recall does without the system's own annotation of the groups. */
  const needed = $derived([
    ...new Set([
      metric,
      ...(measure === 'recall' || BREAKDOWNS[by][1] === 'Words' ? [] : [BREAKDOWNS[by][1]]),
    ]),
  ]);
  const shown = $derived(
    [...systems.keys()].filter((i) => needed.every((each) => predicts(systems[i], each))),
  );
  let showsTable = $state(false);

  function modelOf(groups: ComparedGroup[]): ChartModels['series'] {
    const [categoryName] = BREAKDOWNS[by];
    const name = `${by === 'feature' ? 'Feature' : metric} ${MEASURES[measure]}`;
    const selectionOf = (group: string, items: 'gold' | 'missed' | 'spurious'): Selection =>
      by === 'feature'
        ? { kind: 'feature', name: group, items }
        : { kind: 'group', by, group, metric, items };
    return {
      title: `${name} by ${categoryName.replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}`,
      series: shown.map((i) => markedName(systems[i], metric)),
      rows: groups.map((group) => ({
        label: group.name,
        size: group.gold,
        values: shown.map((i) => group.systems[i][measure]),
        open: (series) =>
          onopen(
            selectionOf(
              group.name,
              series === undefined ? 'gold' : measure === 'precision' ? 'spurious' : 'missed',
            ),
            systems[shown[series ?? 0]],
          ),
      })),
      limit,
      categoryName,
      sizeName: 'Gold words',
      axis: scoreAxis(
        groups.length > limit && !isScale(by)
          ? `${name}, ${limit} largest of ${integer(groups.length)} groups`
          : name,
      ),
      isScale: isScale(by),
    };
  }
</script>

<Section
  title="Where the errors fall"
  note="Recall is the share of a group’s gold words that are right. Precision groups the system’s words by its own annotation. A point opens its errors."
>
  <div class="row">
    <Select
      label="Group by"
      options={keys.map((key) => [key, BREAKDOWNS[key][0]] as const)}
      value={by}
      onchange={(group) => view.set({ group, measure: null })}
    />
    {#if by !== 'feature'}
      <Select label="Right on" {...viewChoice(view, 'metric', metrics, metric)} />
    {/if}
    <Segmented label="Measure" {...measures} />
  </div>
  {#if by === 'known'}{@render trainingPicker()}{/if}
  {#if by === 'known' && !view.get('train')}
    <p class="note">A word is known if its exact form occurs in the training file.</p>
  {:else}
    <Awaited load={() => ask('compareGroups', by, metric)} stage="Counting by group">
      {#snippet children(groups)}
        <Chart kind="series" model={modelOf(groups)} bind:showsTable />
        {#if groups.length > 12 && !isScale(by)}
          <Select label="Of {integer(groups.length)} groups, draw the largest" {...limits} />
        {/if}
      {/snippet}
    </Awaited>
  {/if}
  {#if shown.length < systems.length}
    <p class="note">
      Left out, as they have no {needed.join(' or no ')}: {systems
        .filter((_, i) => !shown.includes(i))
        .map(({ name }) => name)
        .join(', ')}.
    </p>
  {/if}
</Section>
