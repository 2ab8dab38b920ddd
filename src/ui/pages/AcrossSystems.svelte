<script lang="ts">
  import type { Right } from '../../engine/analysis/across-systems.ts';
  import { SUSPECT_LAYERS } from '../../engine/analysis/annotation/suspects.ts';
  import { BY_DEPTH, predicts } from '../../engine/experiment/choose-metrics.ts';
  import { inRankOrder, scopeOf, type ScoredExperiment } from '../../engine/experiment/ranking.ts';
  import { markedName } from '../../engine/experiment/score-table.ts';
  import { suspectsCsv } from '../../engine/export/annotation-tables.ts';
  import { slugOf } from '../../engine/primitives/file-names.ts';
  import { integer, percent } from '../../engine/primitives/numbers.ts';
  import { ITEM_METRICS } from '../../engine/scoring/metrics/item-metrics.ts';
  import { builtInMetric } from '../../engine/scoring/metrics/metric.ts';
  import { ratio } from '../../engine/scoring/metrics/scores.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { download } from '../download.ts';
  import { getSignature, provenanceLines, setProvenance } from '../provenance.ts';
  import { idsIn, viewChoice } from '../view-options.ts';
  import GroupChart from '../views/breakdowns/GroupChart.svelte';
  import { comparedMetric, isNamedBy, scoredRuns, sharedMetrics } from '../views/compare/options.ts';
  import Awaited from '../widgets/Awaited.svelte';
  import { SERIES_COLOURS } from '../widgets/chart-model.ts';
  import CheckGroup from '../widgets/CheckGroup.svelte';
  import DataTable from '../widgets/DataTable.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import Numbers from '../widgets/Numbers.svelte';
  import Section from '../widgets/Section.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import { tallyColumn } from '../widgets/table-column.ts';
  import { itemsName } from '../wording.ts';
  import Examples, { onopen } from './Examples.svelte';
  import TrainingPicker from './TrainingPicker.svelte';

  /** The error analysis of several systems on one gold, or the check of that gold by them. */
  interface Props {
    /** On one data set. */
    experiment: ScoredExperiment;
    isAudit: boolean;
    /** The order gives the colours. By name, unlike by rank, it is the same on every data set. */
    byName: boolean;
  }
  let { experiment, isAudit, byName }: Props = $props();

  const rankedBy = $derived(comparedMetric(route, sharedMetrics(experiment, 1)));
  const all = $derived(inRankOrder(experiment, scopeOf(experiment, rankedBy)).map(({ system }) => system));
  const wanted = $derived(route.get('with'));
  const systems = $derived.by(() => {
    const ids = idsIn(wanted);
    const chosen = ids
      ? all.filter((system) => isNamedBy(system, ids))
      : all.slice(0, isAudit ? Infinity : SERIES_COLOURS);
    return byName ? experiment.systems.filter((system) => chosen.includes(system)) : chosen;
  });
  const training = $derived(!isAudit && route.get('group') === 'known' ? route.get('train') : null);
  const ask = $derived(workspace.scoring.askAbout(systems.map(scoredRuns), training));
  const firstId = $derived(route.get('first'));
  /** The system whose score was opened comes first, and of its runs the one that was chosen. */
  const explored = $derived(systems.toSorted((a, b) => +isNamedBy(b, [firstId]) - +isNamedBy(a, [firstId])));
  const runs = $derived(
    explored.map((system) => scoredRuns(system).sort((a, b) => +(b.id === firstId) - +(a.id === firstId))),
  );
  const askExplored = $derived(workspace.scoring.askAbout(runs, training));
  const goldName = $derived(scoredRuns(all[0])[0].pair?.gold.name ?? '');

  setProvenance(() => provenanceLines(systems));
  const signature = getSignature();

  /** A system that this data set lacks stays chosen for the others. */
  function onchoose(ids: string[]): void {
    const elsewhere = idsIn(wanted)?.filter((id) => !all.some((system) => isNamedBy(system, [id]))) ?? [];
    route.set({ with: JSON.stringify([...ids, ...elsewhere]) });
  }

  const votes = $derived(Array.from({ length: systems.length - 1 }, (_, i) => String(systems.length - i)));
  const options = $derived(votes.map((id, i) => ({ id, name: i === 0 ? 'All' : `At least ${id}` })));
  const quorum = $derived(viewChoice(route, 'votes', options));
  /** By default, all that predict the layer. */
  const atLeast = $derived(quorum.value === votes[0] ? undefined : Number(quorum.value));

  const metrics = $derived(ITEM_METRICS.filter((each) => systems.every((system) => predicts(system, each))));
  const preferred = $derived(
    [route.get('compared'), route.get('rank')].map((name) => builtInMetric(name ?? '')?.basis),
  );
  const metric = $derived(
    [...preferred, ...BY_DEPTH].find((each) => each && metrics.includes(each)) ?? 'Tokens',
  );
  const show = (right: Right, system = 0): void => onopen({ kind: 'shared', metric, right }, systems[system]);
</script>

<CheckGroup legend="Systems" options={all} checked={systems.map(({ id }) => id)} onchange={onchoose} />
{#if systems.length < (isAudit ? 2 : 1)}
  <p class="note">Choose at least {isAudit ? 'two systems' : 'one system'}.</p>
{:else}
  {#if systems.some((system) => scoredRuns(system).length > 1)}
    <p class="note">
      A system’s answer is the one that more than half of its runs give.{isAudit
        ? ''
        : ' A chart adds up the counts of its runs.'}
    </p>
  {/if}
  {#if isAudit}
    <Section
      title="Suspected errors in gold"
      note="Words on which the systems give one answer, and gold another. These are leads, not verdicts: systems that learned from one training set share its mistakes."
    >
      {#snippet controls()}<Select label="Systems that must agree" {...quorum} />{/snippet}
      <Awaited load={() => ask('auditGold', atLeast)} stage="Checking the gold">
        {#snippet children(audit)}
          {const layers = $derived(SUSPECT_LAYERS.filter((layer) => layer in audit.counts))}
          {const tooFew = $derived(Object.keys(audit.voters).filter((layer) => !(layer in audit.counts)))}
          {#if tooFew.length > 0}<p class="note">
              Fewer than {quorum.value} systems predict {tooFew.join(', ')}.
            </p>{/if}
          {#if layers.length === 0}
            <p>
              Gold and {atLeast ?? 'two'} of these systems have no layer in common, so there is nothing to check.
            </p>
          {:else}
            {const choice = $derived(viewChoice(route, 'suspects', layers))}
            {const metric = $derived(choice.value)}
            <Numbers
              numbers={layers.map((layer) => ({
                label: layer,
                value: integer(audit.counts[layer] ?? 0),
                detail: `${audit.voters[layer]} systems vote`,
                open: () => onopen({ kind: 'suspect', metric: layer, atLeast }),
              }))}
            />
            <div class="row spread">
              <Segmented label="Layer" {...choice} />
              <DownloadButton
                text="All suspects with their lines (CSV)"
                onclick={() =>
                  download(`${slugOf(goldName, 'gold')}-suspects.csv`, suspectsCsv(audit, signature()))}
              />
            </div>
            <Awaited load={() => ask('suspectPatterns', metric, atLeast)}>
              {#snippet children(rows)}
                <DataTable
                  caption="Suspected {metric} errors by pattern"
                  {rows}
                  limit={15}
                  columns={[
                    { label: 'Gold', text: ({ pattern }) => pattern[0] },
                    { label: 'Systems', words: true, text: ({ pattern }) => pattern[1] },
                    { label: 'Commonest forms', words: true, text: ({ forms }) => forms.join(' · ') },
                    tallyColumn('Words', ({ pattern }: (typeof rows)[number]) =>
                      onopen({ kind: 'suspect', metric, atLeast, pattern }),
                    ),
                  ]}
                />
              {/snippet}
            </Awaited>
          {/if}
        {/snippet}
      </Awaited>
    </Section>
  {:else}
    <GroupChart {systems} {ask} view={route} {onopen}>
      {#snippet trainingPicker()}<TrainingPicker />{/snippet}
    </GroupChart>
    {#if systems.length > 1}
      <Section title="Shared errors" note="A count opens its sentences, with every system under gold.">
        {#snippet controls()}
          <Select label="Compared on" {...viewChoice(route, 'compared', metrics, metric)} />
        {/snippet}
        {#if ITEM_METRICS.some((each) => !metrics.includes(each) && systems.some( (system) => predicts(system, each) ))}
          <p class="note">
            Only the metrics that every chosen system has are offered. Untick a system to get the others.
          </p>
        {/if}
        <Awaited load={() => ask('sharedOutcomes', metric)}>
          {#snippet children({ gold, all, none, alone })}
            {const share = (count: number): string =>
              `${percent(ratio(count, gold))}% of gold ${itemsName(metric)}`}
            {const who = $derived(systems.length === 2 ? 'Both' : 'All')}
            <Numbers
              numbers={[
                {
                  label: `${who} wrong`,
                  value: integer(none),
                  detail: share(none),
                  open: () => show('none'),
                },
                { label: `${who} right`, value: integer(all), detail: share(all), open: () => show('all') },
              ]}
            />
            <DataTable
              caption="{metric}: right or wrong alone"
              rows={[...systems.keys()]}
              columns={[
                { label: 'System', text: (i) => markedName(systems[i], metric) },
                ...(['first', 'others'] as const).map((right) => ({
                  label: `The only one ${right === 'first' ? 'right' : 'wrong'}`,
                  text: (i: number) => integer(alone[i][right]),
                  open: (i: number) => () => show(right, i),
                })),
              ]}
            />
          {/snippet}
        </Awaited>
      </Section>
    {/if}
  {/if}
  <Examples
    names={['Gold', ...runs.flat().map(({ name }) => name)]}
    systemNames={explored.map(({ name }) => name)}
    ask={askExplored}
  >
    {#snippet controls()}
      {#if runs[0].length > 1 && !/"kind":"(shared|suspect)"/.test(route.get('show') ?? '')}
        <div class="row">
          <Segmented
            label="Run"
            options={scoredRuns(explored[0])}
            value={runs[0][0].id}
            onchange={(first) => route.set({ first, page: null }, { replace: true })}
          />
        </div>
      {/if}
    {/snippet}
  </Examples>
{/if}
