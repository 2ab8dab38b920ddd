<!-- @component What several tokenizers do to the words of one data set. -->
<script lang="ts">
  import { predicts } from '../../engine/experiment/choose-metrics.ts';
  import { type System } from '../../engine/experiment/ranking.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import SubwordGroups from '../views/breakdowns/SubwordGroups.svelte';
  import { scoredRuns } from '../views/compare/options.ts';
  import Examples, { onopen } from './Examples.svelte';

  let { systems }: { systems: System[] } = $props();

  const runs = $derived(systems.map(scoredRuns));
  const names = $derived(runs.flat().map(({ name }) => name));
  const ask = $derived(workspace.scoring.askAbout(runs));
</script>

{#if systems.every((system) => predicts(system, 'Fertility'))}
  <SubwordGroups {ask} view={route} {onopen} {names} />
{/if}
<div class="row">
  <button class="button" onclick={() => onopen({ kind: 'subwords', of: 'tokens' })}>Show the pieces</button>
</div>
<Examples {ask} names={['Gold', ...names]} />
