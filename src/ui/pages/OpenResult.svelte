<script lang="ts">
  import { outputsOf } from '../../engine/experiment/experiment.ts';
  import { onDataset, type ScoredExperiment } from '../../engine/experiment/ranking.ts';
  import { hasSeveralPairs, outputIds, type Pair, type Setup } from '../../engine/experiment/setup.ts';
  import type { Outcome } from '../../engine/problems/refusal.ts';
  import type { Report } from '../../engine/scoring/report/report.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Answer } from '../../state/evaluate/answer.svelte.ts';
  import { TO_TABLE } from '../../state/evaluate/address.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { viewChoice } from '../view-options.ts';
  import Banner from '../widgets/Banner.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import OutputResult from './OutputResult.svelte';

  let { setup, experiment }: { setup: Setup; experiment: ScoredExperiment } = $props();

  const all = $derived(
    experiment.datasets.map((_, d) => experiment.systems.flatMap((system) => outputsOf(system, d))),
  );
  /** The address may name an output that has been left out since, and then shows no other's result. */
  const file = $derived(setup.systems[outputIds(setup.systems).indexOf(route.get('system') ?? '')]);
  const id = $derived(hasSeveralPairs(setup) || file ? route.get('system') : all.flat()[0]?.id);
  const dataset = $derived(all.findIndex((outputs) => outputs.some((each) => each.id === id)));
  const scored = $derived(all[dataset]?.filter(({ result }) => result !== undefined) ?? []);
  const pair = $derived(scored.find((each) => each.id === id)?.pair);
  const choices = $derived(
    scored.map(({ id, name, result }) => [id, name + (result ? '' : ' (refused)')] as const),
  );

  const opened = new Answer<{ pair: Pair; outcome: Outcome<Report> }>().follow(
    () => pair,
    'Opening',
    async () => ({ pair: pair as Pair, outcome: await workspace.scoring.outcomeOf(pair as Pair) }),
  );
  /** The last result stays, under its own name, until the next is there. */
  const output = $derived(
    pair && !opened.error ? scored.find((each) => each.pair === opened.last?.pair) : undefined,
  );
</script>

{#if hasSeveralPairs(setup) || (file && dataset < 0)}
  <div class="row">
    <button class="button" onclick={() => route.set(TO_TABLE)}>← All systems</button>
    {#if pair && id}
      {#if choices.length > 4}
        <Select label="System shown" {...viewChoice(route, 'system', choices)} />
      {:else}
        <Segmented label="System shown" {...viewChoice(route, 'system', choices)} />
      {/if}
      <p class="note">
        on <bdi>{pair.gold.name}</bdi> ·
        <button class="link" onclick={() => (dialogs.file = pair.system)}>How it is read</button>
      </p>
    {/if}
  </div>
{/if}

{#if output && opened.last}
  <OutputResult experiment={onDataset(experiment, dataset)} {output} outcome={opened.last.outcome} />
{:else if pair}
  <TaskStatus task={opened} />
{:else if file}
  <p class="note">
    <bdi>{file.name}</bdi>
    {dataset < 0 ? 'is left out, so it has no result.' : 'is not scored yet.'}
  </p>
{:else}
  <Banner>This address names an output that is not in the experiment.</Banner>
{/if}
