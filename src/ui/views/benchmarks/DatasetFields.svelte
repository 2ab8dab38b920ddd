<script lang="ts">
  import type { Draft } from '../../../engine/benchmark/draft.ts';
  import type { Catalog } from '../../../engine/catalog/catalog.ts';
  import { METRIC_NAMES } from '../../../engine/scoring/metrics/metric.ts';
  import Checkbox from '../../widgets/Checkbox.svelte';
  import DraftFlag from './DraftFlag.svelte';
  import DraftText from './DraftText.svelte';
  import GoldFields from './GoldFields.svelte';

  let { draft, catalog }: { draft: Draft; catalog: Catalog | null } = $props();

  const tasks = $derived(draft.at('tasks').items.map(({ text }) => text));

  function toggle(task: string, wanted: boolean): void {
    draft.at('tasks').set(METRIC_NAMES.filter((each) => (each === task ? wanted : tasks.includes(each))));
  }
</script>

<!-- Two at most, so that test and development gold stand side by side. -->
<div class="columns" style:--column="max(40%, 16rem)">
  <DraftText label="Data set id" draft={draft.at('id')} placeholder="Its file name in a submission" />
  <DraftText label="Data set name" draft={draft.at('name')} optional />
  <GoldFields draft={draft.at('test')} split="test" {catalog} />
  <GoldFields draft={draft.at('dev')} split="dev" {catalog} />
  <DraftText label="Licence" draft={draft.at('licence')} optional />
</div>
<div class="row" role="group" aria-label="Tasks">
  <span class="note">Tasks</span>
  {#each METRIC_NAMES as task (task)}
    <Checkbox label={task} checked={tasks.includes(task)} onchange={(wanted) => toggle(task, wanted)} />
  {/each}
</div>
<DraftFlag label="Optional: shown, but outside the ranked Average" draft={draft.at('optional')} />
