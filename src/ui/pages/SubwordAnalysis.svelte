<!-- @component What several tokenizers do to the words of one data set. -->
<script lang="ts">
  import type { Selection } from '../../engine/analysis/selection.ts';
  import { predicts } from '../../engine/experiment/choose-metrics.ts';
  import { type System } from '../../engine/experiment/ranking.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { EXPLORER_OPTIONS } from '../view-options.ts';
  import SubwordGroups from '../views/breakdowns/SubwordGroups.svelte';
  import { scoredRuns } from '../views/compare/options.ts';
  import Explorer from '../views/sentences/Explorer.svelte';

  let { systems }: { systems: System[] } = $props();

  const runs = $derived(systems.map(scoredRuns));
  const names = $derived(runs.flat().map(({ name }) => name));
  const ask = $derived(workspace.scoring.askAbout(runs));
  const shown = $derived(route.get('show'));

  const onopen = (selection: Selection): void =>
    route.set({ ...EXPLORER_OPTIONS, show: JSON.stringify(selection) });
</script>

{#if systems.every((system) => predicts(system, 'Fertility'))}
  <SubwordGroups {ask} view={route} {onopen} {names} />
{/if}
<div class="row">
  <button class="button" onclick={() => onopen({ kind: 'subwords', of: 'tokens' })}>Show the pieces</button>
</div>
{#if shown}
  <Explorer
    {shown}
    {ask}
    names={['Gold', ...names]}
    view={route}
    oncancel={() => workspace.cancel()}
    onclose={() => route.set(EXPLORER_OPTIONS)}
  />
{/if}
